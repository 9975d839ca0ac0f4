import { minBy } from '../../base/collections.ts';
import { capitalised, listed } from '../../base/words.ts';
import type { Estimate, Measure } from '../statistics.ts';
import { isQuiet, type Opening } from './opening.ts';

// A word is given only when the whole of an interval deserves it.

/** How far from an even share of the points a fair game's scores may be. */
export const FAIR_MARGIN = 0.1;
/** A drawish game has more draws than this. */
export const DRAWISH = 0.3;
/** A short game's median is under this many moves, and a long one's over the next. */
export const SHORT = 20;
export const LONG = 100;
/** The games are looked at as they come, and an early run of luck would otherwise make the headline. */
const FEWEST_GAMES = 10;

export type Balance = 'fair' | 'edge' | 'favours' | 'handicaps' | 'forced' | 'unwinnable' | 'unclear';
export type Trait = 'quiet' | 'wild' | 'drawish' | 'short' | 'long';

export interface Verdict {
  /** Such as "Fair but wild". */
  readonly headline: string;
  readonly balance: Balance;
  /** Who has the edge, is favoured or handicapped, or wins by force. */
  readonly player: string | null;
  readonly traits: readonly Trait[];
}

interface Evidence {
  readonly games: number;
  readonly scores: Readonly<Record<string, Estimate>>;
  readonly shares: Readonly<Record<string, Estimate>>;
  readonly length: Measure;
}

function balanceOf({ scores }: Evidence): Pick<Verdict, 'balance' | 'player'> {
  const all = Object.entries(scores);
  const even = 1 / all.length;
  const [best, { low }] = minBy(all, ([, { value }]) => -value)!;
  const [worst, { high }] = minBy(all, ([, { value }]) => value)!;
  if (all.every(([, score]) => score.low >= even - FAIR_MARGIN && score.high <= even + FAIR_MARGIN))
    return low > even ? { balance: 'edge', player: best } : { balance: 'fair', player: null };
  if (low > even) return { balance: 'favours', player: best };
  return high < even ? { balance: 'handicaps', player: worst } : { balance: 'unclear', player: null };
}

function traitsOf({ shares, length }: Evidence): Trait[] {
  const traits: Trait[] = shares['draw']!.low > DRAWISH ? ['drawish'] : [];
  if (length.low === null) return traits;
  return length.high < SHORT ? [...traits, 'short'] : length.low > LONG ? [...traits, 'long'] : traits;
}

const faultsAmong = (traits: readonly Trait[]): string => listed(traits.filter((trait) => trait !== 'quiet'));

/** "quiet but drawish", "wild and short" */
export function characterOf(traits: readonly Trait[]): string {
  const faults = faultsAmong(traits);
  return traits.includes('quiet') ? `quiet${faults && ` but ${faults}`}` : faults;
}

function headlineOf({ balance, player, traits }: Omit<Verdict, 'headline'>): string {
  const name = capitalised(player ?? '');
  const [faults, character] = [faultsAmong(traits), characterOf(traits)];
  const [isCalm, fair] = [traits.includes('quiet'), balance === 'fair' ? 'Fair' : 'Nearly fair'];
  switch (balance) {
    case 'unwinnable':
      return 'No one can win';
    case 'forced':
      return `${name} wins by force`;
    case 'fair':
    case 'edge':
      return isCalm ? `${fair} and quiet${faults && `, but ${faults}`}` : `${fair} but ${faults}`;
    case 'favours':
    case 'handicaps':
      return `${capitalised(balance)} ${name}; ${character}`;
    case 'unclear':
      return `${capitalised(character)}; too early to say if it is fair`;
  }
}

/** What can be said of a start, given who if anyone wins it by force, and any games played from it. */
export function verdictOn(opening: Opening, winner: string | undefined, games: Evidence | undefined): Verdict {
  const evidence = games && games.games >= FEWEST_GAMES ? games : undefined;
  const traits: Trait[] = [isQuiet(opening) ? 'quiet' : 'wild', ...(evidence ? traitsOf(evidence) : [])];
  const standing: Pick<Verdict, 'balance' | 'player'> = winner
    ? { balance: 'forced', player: winner }
    : opening.winnable && evidence
      ? balanceOf(evidence)
      : { balance: opening.winnable ? 'unclear' : 'unwinnable', player: null };
  return { headline: headlineOf({ ...standing, traits }), ...standing, traits };
}
