import { cyclic, minBy, oncePer } from '../../base/collections.ts';
import { fractions, mean } from '../../base/numbers.ts';
import { centreOf, type Board } from '../board.ts';
import type { Detour } from '../lines.ts';
import { RESTING_SHAPE, type Spot } from '../surface.ts';
import { flatten, mix, normalise, NORTH, type Vec3 } from '../vector.ts';

const EDGE_STEPS = 4;

/** A ball as directions from its centre, which is all that a projection needs of it. */
export interface Sphere {
  readonly centres: readonly Vec3[];
  readonly outlines: readonly (readonly Vec3[])[];
  readonly track: (from: number, to: number, detour?: Detour) => readonly Spot[];
  /** The length on a map of one radian, which makes a typical cell about 1 across. */
  readonly radian: number;
  /** Where the file in the middle of the chart meets the equator. */
  readonly front: Vec3;
}

export const sphereOf: (board: Board) => Sphere = oncePer((board) => {
  // Evened-out cells leave room for a piece on the smallest, and keep their centres on the same great circles.
  const surface = board.surface({ ...RESTING_SHAPE, roundness: 1, equality: 1 });
  const directionOf = (spot: Spot): Vec3 => normalise(surface.pose(spot).point);
  const centres = board.places.map(({ index }) => normalise(centreOf(surface, index).point));

  const filed = board.cells.filter(({ file }) => file).map(({ index }) => ({ index, at: board.chart.centre(index) }));
  const middle = mean(filed.map(({ at }) => at[0]));
  const lowest = Math.min(...filed.map(({ at }) => at[1]));
  const foremost = minBy(filed, ({ at }) => Math.abs(at[0] - middle - 0.01) + (at[1] - lowest) / 2)!;

  const tracks = new Map<string, Spot[]>();
  return {
    centres,
    outlines: board.places.map(({ index: cell }) =>
      surface.corners(cell).flatMap((corner, side, corners) =>
        fractions(EDGE_STEPS)
          .slice(0, -1)
          .map((share) => directionOf({ cell, at: mix(corner, cyclic(corners, side + 1), share) })),
      ),
    ),
    track(...step) {
      const key = JSON.stringify(step);
      if (!tracks.has(key))
        tracks.set(
          key,
          surface.track(...step).map((spot) => ({ cell: spot.cell, at: directionOf(spot) })),
        );
      return tracks.get(key)!;
    },
    radian: Math.sqrt(board.places.length / (4 * Math.PI)),
    front: normalise(flatten(centres[foremost.index]!, NORTH)),
  };
});
