import { cyclic, minBy } from '../../base/collections.ts';
import { nearestCopy } from '../../base/numbers.ts';
import { bearingOf, leftOf, middleOf, sideOf, sidesOf, type Polygon } from '../../geometry/polygon.ts';
import type { Vec2 } from '../../geometry/vector.ts';

/** How far the outline turns left at a corner. */
export const turnAt = (polygon: Polygon, corner: number): number =>
  nearestCopy(bearingOf(sideOf(polygon, corner)) - bearingOf(sideOf(polygon, corner - 1)), 0, 2 * Math.PI);

/** How far a point inside a convex polygon is from its edge. It is negative outside. */
export const clearanceIn = (polygon: Polygon, point: Vec2): number =>
  Math.min(...sidesOf(polygon).map((side) => leftOf(side, point)));

/** A corner of a polygon whose sides all move inward at one speed. When a side has shrunk away, its two corners are one. */
interface Runner {
  readonly corners: readonly number[];
  /** Of the side that comes to it. */
  readonly bearing: number;
  readonly turn: number;
  at(inset: number): Vec2;
}

function runner(corners: readonly number[], bearing: number, turn: number, start: Vec2, since: number): Runner {
  const [heading, speed] = [bearing + (turn + Math.PI) / 2, 1 / Math.cos(turn / 2)];
  return {
    corners,
    bearing,
    turn,
    at: (inset) => [
      start[0] + (inset - since) * speed * Math.cos(heading),
      start[1] + (inset - since) * speed * Math.sin(heading),
    ],
  };
}

/** The inset at which the side between two runners is gone. */
function meeting(first: Runner, second: Runner): number {
  const [[ax, ay], [bx, by]] = [first.at(0), second.at(0)];
  const closing = Math.tan(first.turn / 2) + Math.tan(second.turn / 2);
  const length = (bx - ax) * Math.cos(second.bearing) + (by - ay) * Math.sin(second.bearing);
  return closing > 1e-9 ? length / closing : Infinity;
}

/** The corners that are left at some inset, or the point at which the whole convex polygon has gone before that. */
function shrunk(polygon: Polygon, limit: number): { runners: Runner[]; last?: Vec2 } {
  let runners = polygon.map((start, corner) =>
    runner([corner], bearingOf(sideOf(polygon, corner - 1)), turnAt(polygon, corner), start, 0),
  );
  for (;;) {
    const sides = runners.map((first, at) => [first, cyclic(runners, at + 1)] as const);
    const [first, second] = minBy(sides, (side) => meeting(...side))!;
    const [inset, turn] = [meeting(first, second), first.turn + second.turn];
    if (inset > limit) return { runners };
    if (turn > Math.PI - 1e-6) return { runners, last: first.at(inset) };
    const merged = runner([...first.corners, ...second.corners], first.bearing, turn, first.at(inset), inset);
    runners = runners.flatMap((other) => (other === first ? merged : other === second ? [] : other));
  }
}

/** Where each corner goes when the sides move inward. The two ends of a side that is gone, or nearly, are one object. */
export function insetCorners(polygon: Polygon, inset: number): Vec2[] {
  const moved: Vec2[] = [];
  for (const each of shrunk(polygon, 1.2 * inset).runners) {
    const point = each.at(inset);
    for (const corner of each.corners) moved[corner] = point;
  }
  return moved;
}

export interface Room {
  readonly centre: Vec2;
  readonly radius: number;
}

/** The largest circle in a convex polygon, or the one at its middle if that is nearly as large. */
export function roomIn(polygon: Polygon): Room {
  const [central, largest] = [middleOf(polygon), shrunk(polygon, Infinity).last!].map((centre) => ({
    centre,
    radius: clearanceIn(polygon, centre),
  }));
  return central!.radius > 0.9 * largest!.radius ? central! : largest!;
}
