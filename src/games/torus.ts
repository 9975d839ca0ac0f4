import { CHESSBOARD } from '../geometry/boards/squares.ts';
import { torusBoard } from '../geometry/boards/torus.ts';
import type { GameDefinition } from './definition.ts';
import { pawnlessRules } from './families/pawnless.ts';
import { squareCompass } from './families/square-compass.ts';

export const torus: GameDefinition = {
  id: 'torus',
  name: 'Torus',
  summary: 'Files and ranks both join, so there is no edge and every cell is like every other.',
  credit: 'A traditional board of problemists.',
  board: () => torusBoard(CHESSBOARD),
  rules: (board) => ({ ...pawnlessRules(board), compass: squareCompass(board) }),
  showcase: 'e5',
  card: [
    {
      title: 'Rook',
      describes: 'R',
      origin: 'source',
      diagram: 'white: Rb4 Nd4',
      text: 'Goes either way round its rank or its file.',
    },
    {
      title: 'Bishop',
      describes: 'B',
      origin: 'source',
      diagram: 'white: Bc2',
      text: 'Each diagonal winds round the ring and comes home. The queen moves as a rook or a bishop.',
    },
    {
      title: 'Knight and king',
      describes: 'NK',
      origin: 'source',
      diagram: 'white: Na1',
      text: 'Both cross the seams like any other line between cells.',
    },
  ],
};
