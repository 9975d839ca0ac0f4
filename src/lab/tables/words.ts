import type { Verdict } from './probe.ts';
import type { SideSummary, TableData, Tally } from './table.ts';

export const totalOf = ({ wins, draws, losses }: Tally): number => wins + draws + losses;

/** Never rounds some to none, nor most to all. */
export function percent(part: number, whole: number): string {
  const share = whole === 0 ? 0 : (100 * part) / whole;
  if (part === 0 || part === whole) return `${share}%`;
  return share < 0.05 ? '<0.1%' : share >= 99.95 ? '>99.9%' : `${share.toFixed(1)}%`;
}

export type Prospect = 'always' | 'usually' | 'sometimes' | 'rarely' | 'never';

const oftenOf = (share: number): Prospect => (share >= 0.9 ? 'usually' : share >= 0.1 ? 'sometimes' : 'rarely');

/** How a side fares with the move, leaving aside the positions where it can capture at once. */
export function prospectOf(summary: TableData['summary'], side: number): Prospect {
  const { wins, legal, quiet } = summary[side]!;
  if (wins === 0 || wins === legal) return wins === 0 ? 'never' : 'always';
  return oftenOf(quiet.wins / totalOf(quiet));
}

const adverbOf = (prospect: Prospect): string => (prospect === 'usually' ? 'nearly always' : prospect);

/** "sometimes wins (55.0%), but rarely (8.6%) when it has no capture". Each word goes with its own figure. */
function describeShares({ wins, legal, quiet }: SideSummary): string {
  if (wins === legal) return 'always wins';
  const [overall, calm] = [oftenOf(wins / legal), oftenOf(quiet.wins / totalOf(quiet))];
  const said = `${adverbOf(overall)} wins (${percent(wins, legal)})`;
  if (calm === overall || totalOf(quiet) === 0) return said;
  if (quiet.wins === 0) return `${said}, but only when it has a capture`;
  const often = quiet.wins === totalOf(quiet) ? 'always' : `${adverbOf(calm)} (${percent(quiet.wins, totalOf(quiet))})`;
  return `${said}, but ${often} when it has no capture`;
}

/** "always wins; mate in 2 at most" */
export function describeProspect(summary: TableData['summary'], side: number): string {
  const { wins, longestWin } = summary[side]!;
  if (wins === 0) return summary[1 - side]!.mated === 0 ? 'has no mate at all' : 'can never force mate';
  return `${describeShares(summary[side]!)}; mate in ${longestWin}${longestWin > 1 ? ' at most' : ''}`;
}

/** "mates in 3", for the side to move. */
export function describeVerdict({ result, mateIn }: Verdict): string {
  if (mateIn === null) return 'draws';
  return result === 'win' ? `mates in ${mateIn}` : mateIn === 0 ? 'is mated' : `is mated in ${mateIn}`;
}
