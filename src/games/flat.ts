import { CHESSBOARD } from '../geometry/boards/squares.ts';
import { tableBoard } from '../geometry/boards/table.ts';
import type { GameDefinition } from './definition.ts';
import { orthodoxArray, orthodoxRules } from './families/orthodox.ts';

export const flat: GameDefinition = {
  id: 'flat',
  name: 'Ordinary chess',
  otherNames: ['standard', 'chess', 'normal', 'classical', 'from position'],
  summary: 'The board you know, as the control for every experiment.',
  credit: 'The standard game.',
  board: () => tableBoard(CHESSBOARD.squares),
  rules: (board) => orthodoxRules(board),
  array: (board) => orthodoxArray(board),
  showcase: 'd4',
  card: [
    { title: 'Rook', describes: 'R', origin: 'source', diagram: 'white: Rd4', text: 'Moves along its rank or file.' },
    {
      title: 'Bishop',
      describes: 'B',
      origin: 'source',
      diagram: 'white: Bd4',
      text: 'Moves along a diagonal. The queen moves as a rook or a bishop.',
    },
    {
      title: 'Knight',
      describes: 'N',
      origin: 'source',
      diagram: 'white: Nd4',
      text: 'Leaps two squares one way and one square across.',
    },
    {
      title: 'King',
      describes: 'K',
      origin: 'source',
      diagram: 'white: Kd4',
      text: 'Steps to any touching square.',
      castling: 'He may castle.',
    },
    {
      title: 'Pawn',
      describes: 'P',
      origin: 'source',
      diagram: 'white: Pd2; black: Ne3',
      text: 'Steps ahead, twice from its second rank, and captures diagonally, en passant too. It promotes on the last rank.',
    },
  ],
};
