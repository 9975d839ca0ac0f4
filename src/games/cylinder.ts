import { cylinderBoard } from '../geometry/boards/cylinder.ts';
import { CHESSBOARD } from '../geometry/boards/squares.ts';
import type { GameDefinition } from './definition.ts';
import { orthodoxArray, orthodoxRules } from './families/orthodox.ts';

export const cylinder: GameDefinition = {
  id: 'cylinder',
  name: 'Cylinder chess',
  summary: 'Files a and h join, so ranks are rings and diagonals spiral.',
  credit: 'A traditional variant, long loved by problemists.',
  board: () => cylinderBoard(CHESSBOARD),
  rules: (board) => orthodoxRules(board),
  array: (board) => orthodoxArray(board),
  showcase: 'e4',
  card: [
    {
      title: 'Rook',
      describes: 'R',
      origin: 'source',
      diagram: 'white: Rb4 Pd4',
      text: 'Files a and h join, so a rook can go either way round its rank.',
    },
    {
      title: 'Bishop',
      describes: 'B',
      origin: 'source',
      diagram: 'white: Bc1',
      text: 'Its diagonals carry on over the seam, and can reach one cell by two routes.',
    },
    {
      title: 'Knight and king',
      describes: 'NK',
      origin: 'source',
      diagram: 'white: Na4',
      text: 'Both cross the seam like any other line between files.',
      castling: 'Castling is as usual.',
    },
    {
      title: 'Pawn',
      describes: 'P',
      origin: 'source',
      diagram: 'white: Pa2; black: Nh3',
      text: 'Moves as in chess, and captures over the seam, en passant too.',
    },
  ],
};
