import { InputError } from '../../../base/errors.ts';
import { quoted } from '../../../base/words.ts';
import type { GameRecord } from '../../../notation/record.ts';
import type { Params } from '../params.ts';

/** A turn of the main line being tried again. Nothing of it goes into the game. */
export interface Retry {
  /** How many moves come before the turn. */
  readonly index: number;
  /** The moves tried so far, as `makePlies` writes them. */
  readonly tried: string;
}

/** How a game is being reviewed. It is a way of looking at the game, and is not saved with it. */
export interface Reviewing {
  /** The better moves are shown. */
  readonly showsAnswer: boolean;
  readonly retry?: Retry;
}

export function readReviewing({ game, line }: GameRecord, params: Params): Reviewing | undefined {
  const { review, retry, tried = '', answer } = params;
  if (review !== 'on' || game.traits.simultaneous) return undefined;
  const showsAnswer = answer === 'on';
  if (retry === undefined) return { showsAnswer };
  if (!/^\d+$/.test(retry) || Number(retry) >= line.length)
    throw new InputError('bad-argument', `Its "retry" is ${quoted(retry)}, and the game has no such move.`);
  return { showsAnswer, retry: { index: Number(retry), tried } };
}

export const writeReviewing = (review: Reviewing | undefined): Params => ({
  review: review && 'on',
  retry: review?.retry?.index.toString(),
  tried: review?.retry?.tried,
  answer: review?.showsAnswer ? 'on' : undefined,
});
