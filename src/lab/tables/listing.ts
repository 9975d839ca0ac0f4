import { ILLEGAL, MATED, meritOf } from './codes.ts';
import { Cursor, type Table } from './table.ts';

export const LISTS = ['longest', 'zugzwangs', 'mates'] as const;
export type ListName = (typeof LISTS)[number];

/** The counted entries with a code, one for each set of symmetrical positions. */
export function* entriesWith(table: Table, code: number, start: number = 0): Generator<number> {
  const cursor = new Cursor(table);
  for (let entry = table.entries.indexOf(code, start); entry >= 0; entry = table.entries.indexOf(code, entry + 1)) {
    cursor.seek(entry);
    if (cursor.weight > 0) yield entry;
  }
}

export const winCode = (moves: number): number => MATED + 2 * moves - 1;

/** Placements in which each side would rather it were the other's turn, with White to move. */
function* zugzwangs(table: Table): Generator<number> {
  const { entries, indexing } = table;
  const cursor = new Cursor(table);
  for (let index = 0; index < indexing.size; index++) {
    const [white, black] = [entries[index]!, entries[index + indexing.size]!];
    if (white === ILLEGAL || black === ILLEGAL || Math.sign(meritOf(white)) + Math.sign(meritOf(black)) >= 0) continue;
    cursor.seek(index);
    if (cursor.weight > 0) yield index;
  }
}

export function listEntries(table: Table, list: ListName): Iterable<number> {
  const longest = Math.max(...table.summary.map(({ longestWin }) => longestWin));
  if (list === 'longest') return longest === 0 ? [] : entriesWith(table, winCode(longest));
  return list === 'mates' ? entriesWith(table, MATED) : zugzwangs(table);
}

/** The first few of some entries, and how many there are in all. */
export function sampleOf(entries: Iterable<number>, most: number): { entries: number[]; count: number } {
  const sample = { entries: [] as number[], count: 0 };
  for (const entry of entries) if (sample.count++ < most) sample.entries.push(entry);
  return sample;
}
