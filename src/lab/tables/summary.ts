import { range, sum } from '../../geometry/numbers.ts';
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

  const sideSummary = (side: number): SideSummary => {
    const all = new Float64Array(256 ** entries.BYTES_PER_ELEMENT);
    const quiet = all.slice();
    for (let entry = side * indexing.size; entry < (side + 1) * indexing.size; entry++) {
      const code = entries[entry]!;
      if (code === ILLEGAL) continue;
      cursor.seek(entry);
      const { weight } = cursor;
      all[code]! += weight;
      if (!canCapture(entry)) quiet[code]! += weight;
    }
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
