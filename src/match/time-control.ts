import type { GameRecord } from '../notation/record.ts';

/** Each player's time for the whole game, and what each move adds to it, in seconds. */
export interface TimeControl {
  readonly base: number;
  readonly increment: number;
}

/** The most that can be chosen for a game here. */
export const LONGEST_CONTROL: TimeControl = { base: 36_000, increment: 600 };

/** The clocks of a game played here. What each move left is in the record, so this is only the move being thought about. */
export interface Clock {
  readonly control: TimeControl;
  /** For each player, the milliseconds used since their last move of the main line. */
  readonly spent: readonly number[];
  /** The time up to which that is counted. It is undefined while the clocks stand, and goes into no address. */
  readonly since?: number | undefined;
  /** The players who cannot see the board, whose clocks wait for them. */
  readonly away?: readonly number[] | undefined;
}

/** `300+2`, as PGN's `TimeControl` has it. */
export const makeControl = ({ base, increment }: TimeControl): string =>
  increment > 0 ? `${base}+${increment}` : `${base}`;

/** `5+2`, as players say it: minutes and then seconds. */
export const describeControl = ({ base, increment }: TimeControl): string =>
  `${Number((base / 60).toFixed(2))}+${increment}`;

/** Undefined for a game with none, or one of PGN's other kinds. */
export function controlOf({ tags }: GameRecord): TimeControl | undefined {
  const [, base, increment = 0] = /^([1-9]\d{0,5})(?:\+(\d{1,4}))?$/.exec(tags['TimeControl'] ?? '') ?? [];
  return base ? { base: Number(base), increment: Number(increment) } : undefined;
}

/** Two readings of the clocks at one move, as one. Time once used stays used. */
export const laterOf = (clock: Clock, other: Pick<Clock, 'spent'> | undefined): Clock => ({
  ...clock,
  spent: clock.spent.map((spent, player) => Math.max(spent, other?.spent[player] ?? 0)),
});
