import { lowestBit, wordsFor } from '../../base/bits.ts';

// A set of cells is a row of 32-bit words in a larger array, and is named by the index of its first word.

/** 1 if the set at `row` has the cell, and otherwise 0. */
export const has = (sets: Int32Array, row: number, cell: number): number => (sets[row + (cell >> 5)]! >>> cell) & 1;

export function include(sets: Int32Array, row: number, cell: number): void {
  sets[row + (cell >> 5)]! |= 1 << cell;
}

export function meets(sets: Int32Array, row: number, others: Int32Array, otherRow: number, words: number): boolean {
  for (let word = 0; word < words; word++) if (sets[row + word]! & others[otherRow + word]!) return true;
  return false;
}

/** The first cell among the bits of a set's word. */
export const firstCell = (word: number, bits: number): number => (word << 5) | lowestBit(bits);

/** One row for each list of cells. */
export function setsOf(lists: readonly Iterable<number>[], size: number): Int32Array {
  const words = wordsFor(size);
  const sets = new Int32Array(lists.length * words);
  for (const [index, cells] of lists.entries()) for (const cell of cells) include(sets, index * words, cell);
  return sets;
}
