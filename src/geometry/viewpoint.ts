import { centreOf, type Board } from './board.ts';
import { RESTING_SHAPE } from './surface.ts';
import { cross, dot, flatten, normalise, ROUNDING } from './vector.ts';

/** The cells of a ball, as they are seen from straight in front of one of them. */
export interface Viewpoint {
  readonly near: readonly number[];
  readonly edgeOn: readonly number[];
  readonly far: readonly number[];
  /** The cells that the plane halfway to the antipode cuts, in order round it. */
  readonly equator: readonly number[];
}

export function viewpointOf(board: Board, pole: number): Viewpoint {
  const surface = board.surface({ ...RESTING_SHAPE, roundness: 0 });
  const axis = centreOf(surface, pole).normal;
  const cells = board.cells.map(({ index }) => index);
  const facing = (cell: number): number => dot(centreOf(surface, cell).normal, axis);

  const cut = cells.filter((cell) => {
    const heights = surface.corners(cell).map((at) => dot(surface.pose({ cell, at }).point, axis));
    return Math.min(...heights) < -ROUNDING && Math.max(...heights) > ROUNDING;
  });
  const east = normalise(flatten(centreOf(surface, cut[0] ?? pole).point, axis));
  const bearing = (cell: number): number => {
    const { point } = centreOf(surface, cell);
    return Math.atan2(dot(point, cross(axis, east)), dot(point, east));
  };

  return {
    near: cells.filter((cell) => facing(cell) > ROUNDING),
    edgeOn: cells.filter((cell) => Math.abs(facing(cell)) <= ROUNDING),
    far: cells.filter((cell) => facing(cell) < -ROUNDING),
    equator: cut.toSorted((a, b) => bearing(a) - bearing(b)),
  };
}
