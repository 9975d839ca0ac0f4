import { sum } from '../../base/numbers.ts';
import { counted } from '../../base/words.ts';
import type { KeyFacts } from '../keys.ts';

/** One reason why a problem ranks where it does. A flaw has negative points. */
export interface Merit {
  readonly points: number;
  readonly reason: string;
}

/** Some merits, of which those that do not apply are given as `false`. */
export const merits = (...all: (readonly [points: number, reason: string] | false)[]): Merit[] =>
  all.flatMap((merit) => (merit && merit[0] !== 0 ? { points: merit[0], reason: merit[1] } : []));

export const scoreOf = (all: readonly Merit[]): number => sum(all.map(({ points }) => points));

/** A checking or capturing key costs this much or more, and so does a lack of variations. */
const GRAVE = -6;

export const isGrave = ({ points }: Merit): boolean => points <= GRAVE;

/** "+2.5", "−1" */
export const signed = (points: number): string => `${points < 0 ? '−' : '+'}${Math.abs(points)}`;

export const several = (count: number, noun: string): string => (count === 1 ? `a ${noun}` : counted(count, noun));

/** A good key looks as if it helped the defence. */
export const keyMerits = ({ checks, captures, given, taken, offered }: KeyFacts): Merit[] =>
  merits(
    !checks && !captures && [2, 'The key is quiet: it neither checks nor captures'],
    checks && [-8, 'The key checks'],
    captures && [-8, 'The key captures'],
    given > 0 && [1.5 + Math.min(given, 3), `The key gives the king ${several(given, 'flight')}`],
    taken > 0 && [-1.5 - Math.min(taken, 3), `The key takes ${several(taken, 'flight')} from the king`],
    offered && [2.5, 'The key is a sacrifice'],
  );

/** Problemists' names for the most pieces in a light problem, and in a very light one. */
const MEREDITH = 12;
const MINIATURE = 7;

export const economyMerits = (pieces: number): Merit[] =>
  merits([
    (MINIATURE + 1 - Math.min(pieces, MEREDITH)) / 2,
    pieces <= MINIATURE ? `A miniature, of ${pieces} pieces` : `It needs ${pieces} pieces`,
  ]);
