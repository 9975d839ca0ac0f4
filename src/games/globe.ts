import { unique } from '../base/collections.ts';
import type { Board } from '../geometry/board.ts';
import { globeBoard, isPole, polesOf } from '../geometry/boards/globe.ts';
import { CHESSBOARD, gridOf } from '../geometry/boards/squares.ts';
import { isKing } from '../rules/pieces.ts';
import { leap, peaceful, type Route } from '../rules/routes.ts';
import type { RuleSet } from '../rules/rules.ts';
import { cylinder } from './cylinder.ts';
import type { GameDefinition, Options, RuleNote } from './definition.ts';
import { orthodoxArray, orthodoxRules } from './families/orthodox.ts';
import { acrossPole, polarMovement } from './families/polar.ts';

const CREDIT = 'Invented by János Boholy, and described by David Pritchard in Variant Chess 49 (2005).';

const halfWayRound = (board: Board): number => Math.floor(gridOf(board).files / 2);

const turnedArray = (board: Board): string | undefined => orthodoxArray(board, halfWayRound(board));

const rulesWithPoles = (board: Board, poles: readonly number[]): RuleSet =>
  orthodoxRules(board, { movement: polarMovement(board, poles), blackTurned: halfWayRound(board) });

/** Version 2 is version 3 with no stopping on a pole. A route to one is kept as an attack, which bars the king's crossing. */
function crossingRules(board: Board, options: Options): RuleSet {
  const grid = gridOf(board);
  const isPolar = (cell: number): boolean => isPole(grid, cell);
  const rules = rulesWithPoles(board, polesOf(grid).slice(0, options['poles'] === 'south' ? 1 : 2));
  const restrict = (route: Route): Route => {
    const crosses = (route.over ?? route.via).some(isPolar);
    const limited = crosses && options['polar-capture'] === 'off' ? peaceful(route) : route;
    return isPolar(route.to) ? { ...limited, quiet: false, captures: false } : limited;
  };
  return {
    ...rules,
    adapt: (piece) => ({
      ...piece,
      routes(from, player) {
        const routes = piece.routes(from, player);
        const poles = isKing(piece)
          ? unique(routes.filter(({ via, over = via }) => over.length === 0).map(({ to }) => to)).filter(isPolar)
          : [];
        const crossings = poles.map((pole): Route => ({
          ...leap(acrossPole(grid, from), [pole]),
          attacks: false,
          guarded: true,
        }));
        return [...routes, ...crossings].map(restrict);
      },
    }),
  };
}

const ARRAY_NOTE: RuleNote = {
  title: 'Array and pawns',
  origin: 'source',
  text: 'Files a and h join. Pawns move as in chess and never enter a pole.',
  array: 'Black’s back rank is turned by four files.',
  castling: 'Black castles from a8 to c8 or g8.',
};

export const globe1: GameDefinition = {
  ...cylinder,
  id: 'globe-1',
  name: 'Globe Chess 1',
  summary: 'The beginner’s globe: files a and h join, and the poles are ignored.',
  credit: CREDIT,
  board: () => globeBoard(CHESSBOARD, 'landmarks'),
  rules: (board) => orthodoxRules(board, { movement: polarMovement(board, []) }),
};

export const globe2: GameDefinition = {
  id: 'globe-2',
  name: 'Globe Chess 2',
  summary: 'Pieces cross the poles, but never stop on one.',
  credit: `${CREDIT} Its options give Yaspan’s Globe Chess (1970) and a version of Gramlot’s Chessball (1998).`,
  board: () => globeBoard(CHESSBOARD, 'landmarks'),
  rules: crossingRules,
  array: turnedArray,
  showcase: 'e6',
  options: [
    {
      name: 'polar-capture',
      label: 'Capture across a pole',
      values: [
        { value: 'on', label: 'On', meaning: 'A route across a pole captures and checks like any other.' },
        { value: 'off', label: 'Off', meaning: 'No capture or check across a pole, as in Yaspan’s game.' },
      ],
    },
    {
      name: 'poles',
      label: 'Open poles',
      values: [
        { value: 'both', label: 'Both', meaning: 'Pieces cross X and Y.' },
        { value: 'south', label: 'South', meaning: 'Y is closed, as in a version of Chessball.' },
      ],
    },
  ],
  card: [
    {
      title: 'Rook',
      describes: 'R',
      origin: 'source',
      diagram: 'white: Rg3',
      text: 'Crosses a pole and comes out on the opposite file.',
    },
    {
      title: 'Bishop',
      describes: 'B',
      origin: 'source',
      diagram: 'white: Bc2',
      text: 'Comes out on the opposite file with both parts of its direction reversed.',
    },
    {
      title: 'Knight',
      describes: 'N',
      origin: 'source',
      diagram: 'white: Ng1',
      text: 'The pole counts as one cell of its leap.',
    },
    {
      title: 'King',
      describes: 'K',
      origin: 'mixed',
      diagram: 'white: Kg1',
      text: 'May cross a pole that no opponent attacks. The details are ours: attacks are judged by version 3’s moves, and a crossing may capture but never gives check.',
    },
    ARRAY_NOTE,
  ],
};

export const globe3: GameDefinition = {
  id: 'globe-3',
  name: 'Globe Chess 3',
  summary: 'The poles are cells, and a piece on one sees the whole globe.',
  credit: CREDIT,
  board: () => globeBoard(CHESSBOARD, 'cells'),
  rules: (board) => rulesWithPoles(board, polesOf(gridOf(board))),
  array: turnedArray,
  showcase: 'e6',
  card: [
    {
      title: 'Rook',
      describes: 'R',
      origin: 'source',
      diagram: 'white: Rg3',
      text: 'Stops on a pole, or passes an empty one to the opposite file. From a pole it goes down all eight files.',
    },
    {
      title: 'Bishop',
      describes: 'B',
      origin: 'mixed',
      diagram: 'white: Bc2',
      text: 'From a pole it goes down all sixteen diagonals, so it can change colour. Its exact path through a pole is ours.',
    },
    {
      title: 'Knight',
      describes: 'N',
      origin: 'ours',
      diagram: 'white: Ng2',
      text: 'Leaps as in version 2, and between a pole and every cell of the second rank from it.',
    },
    {
      title: 'King',
      describes: 'K',
      origin: 'ours',
      diagram: 'white: KX',
      text: 'Steps between a pole and the eight cells round it.',
    },
    ARRAY_NOTE,
  ],
};
