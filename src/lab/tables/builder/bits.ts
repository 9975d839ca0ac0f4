import { wordsFor } from '../../../base/bits.ts';

// A row is a set of cells, 32 to a word. A shift counts only five bits, so `1 << cell` is a cell's bit in its word.

export function rowWhere(cells: number, test: (cell: number) => boolean): Int32Array {
  const row = new Int32Array(wordsFor(cells));
  for (let cell = 0; cell < cells; cell++) if (test(cell)) row[cell >> 5]! |= 1 << cell;
  return row;
}

// A row is a few words, for which a loop is far quicker than a call to `fill` or `set`.

export function clearRow(row: Int32Array): void {
  for (let word = 0; word < row.length; word++) row[word] = 0;
}

/** Copies a row out of a table's set. */
export function readRow(set: Int32Array, at: number, row: Int32Array): void {
  for (let word = 0; word < row.length; word++) row[word] = set[at + word]!;
}
