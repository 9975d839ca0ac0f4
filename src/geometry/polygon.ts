import { cyclic, groupBy } from '../base/collections.ts';
import { mean, sum } from '../base/numbers.ts';
import { gap } from './plane.ts';
import { pointKey, type Vec2 } from './vector.ts';

/** Its corners run anticlockwise. */
export type Polygon = readonly Vec2[];

export type Segment = readonly [from: Vec2, to: Vec2];

export const sideOf = (polygon: Polygon, side: number): Segment => [cyclic(polygon, side), cyclic(polygon, side + 1)];

export const sidesOf = (polygon: Polygon): Segment[] => polygon.map((_, side) => sideOf(polygon, side));

/** The sides that no two of some polygons share, which are the outline of them all. */
export const outerSides = (polygons: readonly Polygon[]): Segment[] =>
  [...groupBy(polygons.flatMap(sidesOf), (side) => side.map(pointKey).toSorted().join()).values()]
    .filter((alike) => alike.length === 1)
    .flat();

export const bearingOf = ([from, to]: Segment): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

export const middleOf = (points: readonly Vec2[]): Vec2 => [
  mean(points.map(([x]) => x)),
  mean(points.map(([, y]) => y)),
];

/** It is negative if the corners run clockwise. */
export const areaOf = (polygon: Polygon): number =>
  sum(sidesOf(polygon).map(([a, b]) => a[0] * b[1] - a[1] * b[0])) / 2;

/** How far a point is to the left of a line. The inside of a polygon is to the left of each side. */
export const leftOf = ([a, b]: Segment, point: Vec2): number =>
  ((b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])) / gap(a, b);

/** Turns points anticlockwise about `pivot`, and then carries that to `goal`. */
export function motion(angle: number, pivot: Vec2, goal: Vec2): (point: Vec2) => Vec2 {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (point) => {
    const [x, y] = [point[0] - pivot[0], point[1] - pivot[1]];
    return [goal[0] + x * cos - y * sin, goal[1] + x * sin + y * cos];
  };
}

/** The motion that lays one segment along another, from its start. */
export const laying = (segment: Segment, along: Segment): ((point: Vec2) => Vec2) =>
  motion(bearingOf(along) - bearingOf(segment), segment[0], along[0]);

const isBeyondASide = (polygon: Polygon, other: Polygon, slack: number): boolean =>
  sidesOf(polygon).some(
    (side) =>
      other.every((corner) => leftOf(side, corner) < slack) && polygon.every((corner) => leftOf(side, corner) > -slack),
  );

/** Whether two convex polygons reach more than `slack` into each other. A hollow counts as filled. */
export const overlap = (a: Polygon, b: Polygon, slack: number): boolean =>
  !isBeyondASide(a, b, slack) && !isBeyondASide(b, a, slack);
