// A row is a set of cells, 32 to a word. A shift counts only five bits, so `1 << cell` is a cell's bit in its word.

export const wordsFor = (bits: number): number => (bits + 31) >> 5;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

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
