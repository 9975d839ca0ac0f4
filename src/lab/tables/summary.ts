import { range, sum } from '../../base/numbers.ts';
import { ILLEGAL, MATED, movesToMate, resultOf, type Result } from './codes.ts';
import { Cursor, type Sheet, type SideSummary, type TableData, type Tally } from './table.ts';

function tally(byCode: Float64Array): Tally {
  const count = (result: Result): number =>
    byCode.reduce((total, positions, code) => total + (resultOf(code) === result ? positions : 0), 0);
  return { wins: count('win'), draws: count('draw'), losses: count('loss') };
}

export function summarise(sheet: Sheet, canCapture: (entry: number) => boolean): TableData['summary'] {
  const { entries, indexing } = sheet;
  const cursor = new Cursor(sheet);
  const byCode = (): Float64Array => new Float64Array(256 ** entries.BYTES_PER_ELEMENT);
  const sides = range(2).map(() => ({ all: byCode(), quiet: byCode() }));
  for (let index = 0; index < indexing.size; index++) {
    if (entries[index] === ILLEGAL && entries[indexing.size + index] === ILLEGAL) continue;
    cursor.seek(index);
    const { weight } = cursor;
    for (let side = 0, entry = index; side < 2; side++, entry += indexing.size) {
      if (entries[entry] === ILLEGAL) continue;
      sides[side]!.all[entries[entry]!]! += weight;
      if (!canCapture(entry)) sides[side]!.quiet[entries[entry]!]! += weight;
    }
  }

  const sideSummary = (side: number): SideSummary => {
    const { all, quiet } = sides[side]!;
    const longestWin = movesToMate(
      Math.max(
        MATED,
        all.findLastIndex((positions, code) => positions > 0 && resultOf(code) === 'win'),
      ),
    );
    return {
      legal: sum(Object.values(tally(all)) as number[]),
      ...tally(all),
      mated: all[MATED]!,
      longestWin,
      quiet: tally(quiet),
      winsByLength: range(longestWin + 1).map((moves) => (moves === 0 ? 0 : all[MATED + 2 * moves - 1]!)),
    };
  };
  return [sideSummary(0), sideSummary(1)];
}
