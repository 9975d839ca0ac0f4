import { oncePer, unique } from '../../base/collections.ts';
import { range, wrap } from '../../base/numbers.ts';
import { fileLetter, type Board } from '../board.ts';
import type { Tile } from './table.ts';

/** A rectangle of squares. Every board made from one numbers its first cells a1, b1 and so on. Files and ranks count from 0. */
export class Grid {
  readonly files: number;
  readonly ranks: number;
  readonly size: number;
  readonly squares: readonly Tile[];

  constructor(files: number, ranks: number) {
    this.files = files;
    this.ranks = ranks;
    this.size = files * ranks;
    this.squares = range(this.size).map((square) => {
      const [x, y] = [this.fileOf(square), this.rankOf(square)];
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
  }

  /** Files wrap. */
  squareAt(file: number, rank: number): number {
    return rank * this.files + wrap(file, this.files);
  }

  fileOf(square: number): number {
    return square % this.files;
  }

  rankOf(square: number): number {
    return Math.floor(square / this.files) % this.ranks;
  }
}

export const CHESSBOARD: Grid = new Grid(8, 8);

/** The rectangle that a board of squares was made from. */
export const gridOf: (board: Board) => Grid = oncePer(({ cells }) => {
  const count = (part: 'file' | 'rank'): number => unique(cells.flatMap((cell) => cell[part] ?? [])).length;
  return new Grid(count('file'), count('rank'));
});
