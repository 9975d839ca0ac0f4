import { centresOf, type Board } from '../../../geometry/board.ts';
import { RESTING_SHAPE } from '../../../geometry/surface.ts';
import { cross, distance, dot, flatten, normalise, ROUNDING, type Vec3 } from '../../../geometry/vector.ts';
import type { PieceType } from '../../../rules/pieces.ts';
import { hostile, leap, peaceful } from '../../../rules/routes.ts';
import type { RuleSet } from '../../../rules/rules.ts';
import type { Rivals } from './rival.ts';

export interface Pawn extends Pick<PieceType, 'routes'>, Pick<RuleSet, 'promotes'> {}

interface Pole {
  readonly direction: Vec3;
  /** The cell that it lies in, or those whose corner it is. */
  readonly on: readonly number[];
  /** Those, and any that touch a cell that it lies in. */
  readonly near: readonly number[];
}

/** A pole is a named cell, or else a corner on the axis. */
function poleOf(board: Board, name: string, axis: Vec3): Pole {
  const pole = board.find(name)?.index;
  if (pole !== undefined)
    return { direction: normalise(centresOf(board)[pole]!), on: [pole], near: [pole, ...board.graph.touching(pole)] };
  const surface = board.surface(RESTING_SHAPE);
  const on = [...board.cells.keys()].filter((cell) =>
    surface.corners(cell).some((at) => distance(normalise(at), axis) < ROUNDING),
  );
  return { direction: axis, on, near: on };
}

/** The pole that each player heads for. */
export const goalsOf = (board: Board): Pole[] => [poleOf(board, 'Y', [0, 1, 0]), poleOf(board, 'X', [0, -1, 0])];

/** A touching cell that is nearer the far pole. */
interface Way {
  readonly to: number;
  readonly straightness: number;
  readonly isRight: boolean;
}

const isStraightest = (way: Way, ways: readonly Way[]): boolean =>
  ways.every(({ straightness }) => way.straightness > straightness - ROUNDING);

/** It steps the straightest way, and `takes` says on which of the others it captures. */
function pawnOf(board: Board, promotion: 'on' | 'near', takes: (way: Way, others: Way[]) => boolean): Pawn {
  const [directions, goals] = [centresOf(board).map(normalise), goalsOf(board)];
  return {
    promotes: (player, cell) => goals[player]![promotion].includes(cell),
    routes(from, player) {
      const [here, goal] = [directions[from]!, goals[player]!.direction];
      const ways = board.graph
        .touching(from)
        .filter((to) => dot(directions[to]!, goal) > dot(here, goal) + ROUNDING)
        .map((to) => ({
          to,
          straightness: dot(normalise(flatten(directions[to]!, here)), flatten(goal, here)),
          isRight: dot(directions[to]!, cross(goal, here)) > 0,
        }));
      const others = ways.filter((way) => !isStraightest(way, ways));
      return ways.flatMap((way) =>
        others.includes(way) ? (takes(way, others) ? hostile(leap(way.to)) : []) : peaceful(leap(way.to)),
      );
    },
  };
}

export const usualPawn = (board: Board): Pawn => pawnOf(board, 'near', () => true);

const narrowPawn = (board: Board): Pawn =>
  pawnOf(board, 'near', (way, others) =>
    isStraightest(
      way,
      others.filter(({ isRight }) => isRight === way.isRight),
    ),
  );

export const PAWNS: Rivals<Pawn> = {
  name: 'pawn',
  label: 'Pawn',
  describes: 'P',
  values: [
    {
      value: 'usual',
      label: 'Usual',
      meaning: 'It captures on every other cell ahead, and promotes beside the far pole.',
      moves: usualPawn,
    },
    {
      value: 'narrow',
      label: 'Narrow',
      meaning:
        'Steps to the touching cell most nearly toward the far pole, and captures only on the next cell to each side of that, if it is nearer the pole too. It promotes on the pole or a cell touching it.',
      moves: narrowPawn,
      suits(board) {
        const [usual, narrow] = [usualPawn(board), narrowPawn(board)];
        return board.cells.some(({ index }) => narrow.routes(index, 0).length < usual.routes(index, 0).length);
      },
    },
    {
      value: 'polar',
      label: 'Polar',
      meaning:
        'Steps to the touching cell most nearly toward the far pole, and captures on any other touching cell that is nearer that pole. It promotes only on the pole itself.',
      moves: (board) => pawnOf(board, 'on', () => true),
      suits: (board) => board.find('Y') !== undefined,
    },
  ],
};
