import { centreOf, centresOf, isStack, type Board } from '../geometry/board.ts';
import { RESTING_SHAPE } from '../geometry/surface.ts';
import { centroid, fromBearings, latitudeOf, longitudeOf, normalise, NORTH, type Vec3 } from '../geometry/vector.ts';

/** The direction from the board to the camera, and the way that is up on the screen. */
export interface Aim {
  readonly from: Vec3;
  readonly up: Vec3;
}

/** A stack is seen from low enough that no level lies over another, and a little aside so that no piece hides the next. */
const overTable = (board: Board, longitude: number): Vec3 =>
  isStack(board) ? fromBearings(longitude + 0.2, 0.35) : fromBearings(longitude, 0.92);

/** A band is seen from behind an army, so that its pieces stand upright and the twist shows below the near side. */
export const BAND_TILT = 0.62;

export const FROM_ABOVE: Aim = { from: NORTH, up: [0, 0, -1] };

/** From a direction, with north up unless that is the line of sight. */
export const uprightAim = (from: Vec3): Aim => ({ from, up: Math.abs(from[1]) > 0.999 ? [0, 0, -from[1]] : NORTH });

/** Through a cell, toward the middle of the board. */
export const aimAt = (board: Board, cell: number): Aim => uprightAim(normalise(centresOf(board)[cell]!));

/** From behind an army, facing the way it advances. `front` is the cell to have in the middle of the near side. */
export function homeAim(board: Board, army: readonly number[], front: number): Aim {
  const centres = centresOf(board);
  const middle = centroid(army.map((cell) => centres[cell]!));
  if (board.form === 'table') return { from: overTable(board, longitudeOf(middle)), up: NORTH };
  const end = Math.sign(middle[1]);
  const latitude = board.form === 'ball' ? 0.62 : board.graph.oneSided ? BAND_TILT : -0.28;
  return {
    from: fromBearings(longitudeOf(centres[front]!), end * latitude),
    up: [0, -end, 0],
  };
}

export function poleAim(board: Board, player: number): Aim {
  if (board.form === 'table') return { from: overTable(board, player * Math.PI), up: NORTH };
  if (board.graph.oneSided) return { from: fromBearings(0, (2 * player - 1) * BAND_TILT), up: [0, 1 - 2 * player, 0] };
  return player === 0
    ? { from: fromBearings(0, -0.62), up: NORTH }
    : { from: fromBearings(Math.PI, 0.62), up: [0, -1, 0] };
}

/** A view that shows a piece on this cell in profile, and the lines through it as curves. */
export function showcaseAim(board: Board, cell: number): Aim {
  const centre = centreOf(board.surface(RESTING_SHAPE), cell).normal;
  if (board.form === 'table') return { from: overTable(board, 0), up: NORTH };
  if (board.graph.oneSided) return poleAim(board, 0);
  const latitude =
    board.form === 'drum' ? 0.3 : Math.max(latitudeOf(centre) + (board.form === 'body' ? 0.25 : -0.5), -1.25);
  return { from: fromBearings(longitudeOf(centre) + 0.24, latitude), up: NORTH };
}
