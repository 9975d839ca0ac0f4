import type { Game } from '../../games/definition.ts';
import { readWhole } from '../../base/params.ts';
import { posed, type Codec, type Posed } from './posed.ts';

/** Stands for the name of the first lesson, which is not known until the course is made. */
export const FIRST_LESSON = 'first';
export const LAST_SET = 9999;

/** A place in a game's lessons. They are made in a worker, so here they are only named. */
export interface Learning extends Posed {
  readonly mode: 'tour';
  readonly lesson: string;
  /** The seed of the positions, from 1. */
  readonly set: number;
  /** The right moves made so far, with spaces between. */
  readonly moves: string;
}

export const lessonCodec: Codec<Learning> = {
  read: ({ game, view }, params) => ({
    mode: 'tour',
    game,
    view,
    lesson: params['lesson'] || FIRST_LESSON,
    set: readWhole(params, 'set', 1, LAST_SET) ?? 1,
    moves: params['moves'] ?? '',
  }),
  write: ({ lesson, set, moves }) => ({ lesson, set: set > 1 ? `${set}` : undefined, moves }),
};

/** The first lesson of a game, with its rules and pieces. */
export const learningOf = (game: Game): Learning => lessonCodec.read(posed(game), {});
