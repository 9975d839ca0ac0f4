import { cyclic, pairs } from '../base/collections.ts';
import { fractions, sum } from '../base/numbers.ts';
import type { Board } from './board.ts';
import type { Shape } from './surface.ts';
import { centroid, cross, length, mix, subtract, type Vec3 } from './vector.ts';

/** Enough to measure a curved cell to a part in a thousand. */
const CURVE_STEPS = 6;

const quadArea = (a: Vec3, b: Vec3, c: Vec3, d: Vec3): number => length(cross(subtract(c, a), subtract(d, b))) / 2;

/** The area of every cell, as the board is posed. */
export function cellAreas(board: Board, shape: Shape): number[] {
  const surface = board.surface(shape);
  const shares = fractions(surface.curved ? CURVE_STEPS : 1);
  return board.cells.map(({ index: cell }) => {
    const corners = surface.corners(cell);
    const centre = centroid(corners);
    const edge = corners.flatMap((corner, side) =>
      shares.slice(1).map((share) => mix(corner, cyclic(corners, side + 1), share)),
    );
    const rings = shares.map((share) => edge.map((at) => surface.pose({ cell, at: mix(centre, at, share) }).point));
    return sum(
      pairs(rings).flatMap(([inner, outer]) =>
        inner.map((point, step) => quadArea(point, outer[step]!, cyclic(outer, step + 1), cyclic(inner, step + 1))),
      ),
    );
  });
}

/** The largest area over the smallest. */
export const areaRatio = (areas: readonly number[]): number => Math.max(...areas) / Math.min(...areas);
