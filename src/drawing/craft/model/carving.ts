import { cyclic, minBy, unique } from '../../../base/collections.ts';
import { range, wrap } from '../../../base/numbers.ts';
import { bearingOf, sideOf, sidesOf, type Polygon } from '../../../geometry/polygon.ts';
import { centroid, type Vec2, type Vec3 } from '../../../geometry/vector.ts';
import type { Blank } from '../blank.ts';
import { insetCorners } from '../inset.ts';
import type { Hole } from './holes.ts';
import type { Tile } from './tiles.ts';

/** Its corners run anticlockwise, seen from outside. */
export type Triangle = readonly [Vec3, Vec3, Vec3];

/** What is carved on one face. */
export interface Carving {
  readonly bevels: readonly Triangle[];
  readonly top: readonly Triangle[];
  readonly hole: readonly Triangle[];
  /** The hole's rim. */
  readonly mouth: readonly Vec3[];
}

const HOLE_SIDES = 32;
/** A tile with no hole may be a sliver, and keeps at least this much of its width. */
const LEAST_TOP = 0.4;

const ringOf = ([x, y]: Vec2, radius: number): Polygon =>
  range(HOLE_SIDES)
    .map((corner) => (2 * Math.PI * corner) / HOLE_SIDES)
    .map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);

/** The wall between two rings with as many corners, of which the first is the outer or lower. Corners in a row may be one. */
function band(outer: readonly Vec3[], inner: readonly Vec3[]): Triangle[] {
  return outer
    .flatMap((corner, at): Triangle[] => [
      [corner, cyclic(outer, at + 1), cyclic(inner, at + 1)],
      [corner, cyclic(inner, at + 1), inner[at]!],
    ])
    .filter((triangle) => unique(triangle).length === 3);
}

const fan = (ring: readonly Vec3[]): Triangle[] => {
  const middle = centroid(ring);
  return ring.map((corner, at) => [corner, cyclic(ring, at + 1), middle]);
};

/**
 * The ground between two convex polygons, one inside the other. The sides of both are taken in the order of their
 * bearings, and each is joined to the corner that the other has reached, which is always one that it faces.
 */
function annulus(outer: Polygon, inner: Polygon, lift: Tile['lift']): Triangle[] {
  const start = bearingOf(sideOf(inner, 0));
  const turnsOf = (polygon: Polygon): number[] =>
    sidesOf(polygon).map((side) => wrap(bearingOf(side) - start + 1e-3, 2 * Math.PI));
  const [outerTurns, innerTurns] = [turnsOf(outer), turnsOf(inner)];
  // Of several sides in one straight line, it must be the first.
  const first = minBy(outer.keys(), (side) => outerTurns[side]! - cyclic(outerTurns, side - 1))!;
  let [a, b] = [0, 0];
  return range(outer.length + inner.length).map((): Triangle => {
    const [here, there] = [cyclic(outer, first + a), cyclic(inner, b)];
    const isOuter = b === inner.length || (a < outer.length && cyclic(outerTurns, first + a) < innerTurns[b]!);
    return [lift(here), lift(isOuter ? cyclic(outer, first + ++a) : cyclic(inner, ++b)), lift(there)];
  });
}

export function carve({ outline, room, inset, base, lift }: Tile, hole: Hole | undefined): Carving {
  const corners = insetCorners(outline, hole ? inset : Math.min(inset, (1 - LEAST_TOP) * room.radius));
  const top = unique(corners);
  const lifted = new Map(top.map((corner) => [corner, lift(corner)]));
  const bevels = band(
    base,
    corners.map((corner) => lifted.get(corner)!),
  );
  if (!hole) return { bevels, top: fan([...lifted.values()]), hole: [], mouth: [] };
  // The sides of the hole, and not its corners, are as far apart as it is wide.
  const ring = ringOf(room.centre, hole.width / 2 / Math.cos(Math.PI / HOLE_SIDES));
  const [mouth, floor] = [ring.map((point) => lift(point)), ring.map((point) => lift(point, hole.depth))];
  return { bevels, top: annulus(top, ring, lift), hole: [...band(mouth, floor), ...fan(floor)], mouth };
}

/** The sides and underside of a flat board, which go so far down from its core's top. */
export function underside({ graph }: Blank, tiles: readonly Tile[], depth: number): Triangle[] {
  return tiles.flatMap(({ base }, cell) => {
    const foot = base.map(([x, y, z]): Vec3 => [x, y - depth, z]);
    const walls = band(foot, base).filter((_, at) => !graph.twin({ cell, side: at >> 1 }));
    return [...walls, ...fan(foot.toReversed())];
  });
}
