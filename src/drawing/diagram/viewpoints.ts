import { minBy } from '../../base/collections.ts';
import { mean, range } from '../../base/numbers.ts';
import { centreOf, type Board, type Cell } from '../../geometry/board.ts';
import { RESTING_SHAPE } from '../../geometry/surface.ts';
import { cross, dot, fromBearings, NORTH, ROUNDING, scale, type Vec3 } from '../../geometry/vector.ts';
import { uprightAim, type Aim } from '../aim.ts';

/** From how high each form of board is seen, in radians. */
const TILTS = { table: 0.64, drum: 0.3, body: 0.95 };
/** A table is seen a little from the side, so that no piece hides the next. */
const ASIDE = 0.14;
/** A cell that faces the viewer by this much gains nothing from more. */
const CLEAR = 0.6;

/** The view that shows what another hides. A drum is walked round, since from below it would show no more. */
export function oppositeOf({ form }: Board, { from, up }: Aim): Aim {
  const round = ([x, y, z]: Vec3): Vec3 => [-x, y, -z];
  return form === 'drum' ? { from: round(from), up: round(up) } : { from: scale(from, -1), up };
}

/** Square on to a cell, so a flat board is seen from above. */
export const aimFrom = (board: Board, cell: number): Aim =>
  uprightAim(centreOf(board.surface(RESTING_SHAPE), cell).normal);

/** The view in which some cells are furthest from the rim, with the first of them at the front. `turn` is the map's. */
export function clearestAim(board: Board, cells: readonly number[], turn: number): Aim {
  const { form, places } = board;
  if (form === 'table') return { from: fromBearings(ASIDE - turn, TILTS.table), up: NORTH };
  const surface = board.surface(RESTING_SHAPE);
  const normals = places.map(({ index }) => centreOf(surface, index).normal);
  const isUpright = ({ index, neighbours }: Cell): boolean =>
    neighbours.some((other) => Math.abs(dot(cross(normals[index]!, NORTH), normals[other]!)) < ROUNDING);
  // Other things being equal, a ball is seen from in front of a small cell that stands upright near its equator.
  const rankOf = (cell: Cell): number =>
    4 * cell.sides - 2 * Number(isUpright(cell)) + Math.abs(normals[cell.index]![1]);
  const choices =
    form === 'ball'
      ? places.toSorted((a, b) => rankOf(a) - rankOf(b)).map(({ index }) => aimFrom(board, index))
      : range(48).map((step) => ({
          from: fromBearings((step * Math.PI) / 24, TILTS[form]),
          up: NORTH,
        }));
  const merit = ({ from }: Aim): number => {
    const facings = cells.map((cell) => dot(normals[cell]!, from));
    const clarities = facings.map((facing) => Math.min(Math.abs(facing), CLEAR));
    const together = mean(facings.map((facing) => Number(facing > 0)));
    return Math.round(100 * (Math.min(...clarities) + mean(clarities) + 0.2 * together + 0.1 * facings[0]!));
  };
  return cells.length > 0 ? minBy(choices, (aim) => -merit(aim))! : choices[0]!;
}
