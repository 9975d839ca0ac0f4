import { cyclic, groupBy } from '../../base/collections.ts';
import { range } from '../../base/numbers.ts';
import type { Surface } from '../../geometry/surface.ts';
import { centroid, distance, length, mix, type Vec3 } from '../../geometry/vector.ts';

/** A cell as flat facets, each a list of indexes of its points, running the same way round as the cell. */
export interface Skin {
  readonly points: readonly Vec3[];
  readonly facets: readonly (readonly number[])[];
}

/** As a share of the board's radius, the longest straight piece of a curve. */
const FINENESS = 0.055;
const MOST_STEPS = 16;

/** Into how many straight pieces to cut the way between two points of a cell. */
export type Steps = (cell: number, from: Vec3, to: Vec3) => number;

export function stepsOn(surface: Surface, radius: number): Steps {
  return (cell, from, to) => {
    if (!surface.curved) return 1;
    const [start, middle, end] = [from, mix(from, to, 0.5), to].map((at) => surface.pose({ cell, at }).point);
    const way = distance(start!, middle!) + distance(middle!, end!);
    return Math.min(Math.ceil(way / radius / FINENESS + 1e-6), MOST_STEPS);
  };
}

export const radiusOf = (corners: readonly (readonly Vec3[])[]): number => Math.max(...corners.flat().map(length));

/** Rings of triangles round a curved cell's centre. */
export function skinOf(surface: Surface, cell: number, steps: Steps): Skin {
  const corners = surface.corners(cell);
  const pointAt = (at: Vec3): Vec3 => surface.pose({ cell, at }).point;
  if (!surface.curved) return { points: corners.map(pointAt), facets: [range(corners.length)] };

  const centre = centroid(corners);
  const rim = corners.flatMap((corner, side) => {
    const count = steps(cell, corner, cyclic(corners, side + 1));
    return range(count).map((step) => mix(corner, cyclic(corners, side + 1), step / count));
  });
  const rings = Math.max(...corners.map((corner) => steps(cell, centre, corner)));
  const index = (ring: number, spoke: number): number =>
    ring === 0 ? 0 : 1 + (ring - 1) * rim.length + (spoke % rim.length);
  return {
    points: [centre, ...range(rings).flatMap((ring) => rim.map((at) => mix(centre, at, (ring + 1) / rings)))].map(
      pointAt,
    ),
    facets: range(rings).flatMap((ring) =>
      rim.flatMap((_, spoke) => [
        [index(ring, spoke), index(ring + 1, spoke), index(ring + 1, spoke + 1)],
        ...(ring > 0 ? [[index(ring, spoke), index(ring + 1, spoke + 1), index(ring, spoke + 1)]] : []),
      ]),
    ),
  };
}

/** The loops that go round some facets. */
export function boundaryOf(facets: Skin['facets']): number[][] {
  const sides = facets.flatMap((facet) => facet.map((from, side) => [from, cyclic(facet, side + 1)] as const));
  const known = new Set(sides.map((side) => side.join()));
  const onward = groupBy(
    sides.filter(([from, to]) => !known.has(`${to},${from}`)),
    ([from]) => from,
  );
  const loops: number[][] = [];
  for (const start of onward.keys()) {
    const loop: number[] = [];
    for (let side = onward.get(start)!.pop(); side; side = onward.get(side[1])!.pop()) loop.push(side[0]);
    if (loop.length > 0) loops.push(loop);
  }
  return loops;
}
