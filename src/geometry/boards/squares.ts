import { range, wrap } from '../../base/numbers.ts';
import { fileLetter } from '../board.ts';
import type { Tile } from './table.ts';

/** The files, and the ranks, of an ordinary chessboard. */
export const SIZE = 8;

/** Every board made from the ordinary one numbers its first 64 cells a1, b1, … h8. Files and ranks count from 0, and files wrap. */
export const squareAt = (file: number, rank: number): number => rank * SIZE + wrap(file, SIZE);

export const fileOf = (square: number): number => square % SIZE;

export const rankOf = (square: number): number => Math.floor(square / SIZE) % SIZE;

export const SQUARES: readonly Tile[] = range(SIZE * SIZE).map((square) => {
  const [x, y] = [fileOf(square), rankOf(square)];
  return {
    label: {
      name: `${fileLetter(x)}${y + 1}`,
      file: fileLetter(x),
      rank: y + 1,
      chequer: (x + y) % 2 === 0 ? 'dark' : 'light',
    },
    corners: [
      [x, y],
      [x + 1, y],
      [x + 1, y + 1],
      [x, y + 1],
    ],
  };
});
