import type { Verdict } from './probe.ts';
import type { TableData, Tally } from './table.ts';

export const totalOf = ({ wins, draws, losses }: Tally): number => wins + draws + losses;

/** Never rounds some to none, nor most to all. */
export function percent(part: number, whole: number): string {
  const share = whole === 0 ? 0 : (100 * part) / whole;
  if (part === 0 || part === whole) return `${share}%`;
  return share < 0.05 ? '<0.1%' : share >= 99.95 ? '>99.9%' : `${share.toFixed(1)}%`;
}

export type Prospect = 'always' | 'usually' | 'sometimes' | 'rarely' | 'never';

/** How a side fares with the move, leaving aside the positions where it can capture at once. */
export function prospectOf(summary: TableData['summary'], side: number): Prospect {
  const { wins, legal, quiet } = summary[side]!;
  if (wins === 0 || wins === legal) return wins === 0 ? 'never' : 'always';
  const share = quiet.wins / totalOf(quiet);
  return share >= 0.9 ? 'usually' : share >= 0.1 ? 'sometimes' : 'rarely';
}

/** "always wins; mate in 2 at most" */
export function describeProspect(summary: TableData['summary'], side: number): string {
  const { wins, legal, longestWin } = summary[side]!;
  const prospect = prospectOf(summary, side);
  if (prospect === 'never') return summary[1 - side]!.mated === 0 ? 'has no mate at all' : 'can never force mate';
  const share = prospect === 'always' ? '' : ` (${percent(wins, legal)})`;
  return `${prospect === 'usually' ? 'nearly always' : prospect} wins${share}; mate in ${longestWin}${longestWin > 1 ? ' at most' : ''}`;
}

/** "mates in 3", for the side to move. */
export function describeVerdict({ result, mateIn }: Verdict): string {
  if (mateIn === null) return 'draws';
  return result === 'win' ? `mates in ${mateIn}` : mateIn === 0 ? 'is mated' : `is mated in ${mateIn}`;
}
