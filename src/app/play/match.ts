import { makePosition, parsePosition, startPosition } from '../../notation/position.ts';
import { makePlies, parsePlies, plyOf, type Ply } from '../../notation/plies.ts';

import type { Move, Position } from '../../rules/position.ts';
import { refuseUnlessPlayable } from '../../rules/validate.ts';
import { readNumber } from '../state/params.ts';
import type { Codec, Screen } from '../state/screen.ts';

/** A game being played. Undone moves stay in `plies` until another is made in their place. */
export interface Match extends Screen {
  readonly mode: 'play';
  readonly start: Position;
  readonly plies: readonly Ply[];
  /** How many of the plies are on the board. */
  readonly shown: number;
}

export const positionOf = ({ start, plies, shown }: Match): Position => plies[shown - 1]?.after ?? start;

/** Throws an `InputError` unless every side has its king. */
export function newMatch({ game, view }: Screen, start: Position = startPosition(game)): Match {
  refuseUnlessPlayable(start);
  return { mode: 'play', game, view, start, plies: [], shown: 0 };
}

export function withMove(match: Match, move: Move): Match {
  const { plies, shown } = match;
  const isRedo = plies[shown]?.move.code === move.code;
  return {
    ...match,
    plies: isRedo ? plies : [...plies.slice(0, shown), plyOf(positionOf(match), move)],
    shown: shown + 1,
  };
}

export const playCodec: Codec<Match> = {
  read(screen, params) {
    const match = newMatch(screen, params['position'] ? parsePosition(screen.game, params['position']) : undefined);
    const plies = parsePlies(match.start, params['moves'] ?? '');
    return { ...match, plies, shown: Math.floor(readNumber(params, 'ply', 0, plies.length) ?? plies.length) };
  },
  write: ({ game, start, plies, shown }) => ({
    position: start === startPosition(game) ? undefined : makePosition(start),
    moves: makePlies(plies),
    ply: shown < plies.length ? `${shown}` : undefined,
  }),
};
