import { range, sum } from '../../base/numbers.ts';
import type { SideSummary, Tally } from './table.ts';

/** Some positions with one side to move, and those of them in which it has no capture. */
export interface Count {
  readonly all: number;
  readonly quiet: number;
}

/** `plies` has the positions that are mate in 0, 1, 2 … plies. */
export function summarise(legal: Count, plies: readonly Count[]): SideSummary {
  const tally = (which: keyof Count): Tally => {
    const [losses, wins] = range(2).map((parity) =>
      sum(plies.map((count, ply) => (ply % 2 === parity ? count[which] : 0))),
    );
    return { wins: wins!, draws: legal[which] - wins! - losses!, losses: losses! };
  };
  const longestWin = (plies.findLastIndex(({ all }, ply) => ply % 2 === 1 && all > 0) + 1) / 2;
  return {
    legal: legal.all,
    ...tally('all'),
    mated: plies[0]!.all,
    longestWin,
    quiet: tally('quiet'),
    winsByLength: range(longestWin + 1).map((moves) => plies[2 * moves - 1]?.all ?? 0),
  };
}
