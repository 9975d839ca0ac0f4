import { makePosition, parsePosition, startPosition } from '../../notation/position.ts';
import { parseMove } from '../../notation/read-move.ts';
import { makeLongMove, makeSan } from '../../notation/write-move.ts';
import { InputError } from '../../rules/errors.ts';
import { kingOf } from '../../rules/inspect.ts';
import type { Move, Position } from '../../rules/position.ts';
import { playerName } from '../../rules/validate.ts';
import { readNumber } from '../state/params.ts';
import type { Codec, Screen } from '../state/screen.ts';

export interface Ply {
  readonly move: Move;
  readonly san: string;
  readonly after: Position;
}

/** A game being played. Undone moves stay in `plies` until another is made in their place. */
export interface Match extends Screen {
  readonly mode: 'play';
  readonly start: Position;
  readonly plies: readonly Ply[];
  /** How many of the plies are on the board. */
  readonly shown: number;
}

export const positionOf = ({ start, plies, shown }: Match): Position => plies[shown - 1]?.after ?? start;

const plyOf = (position: Position, move: Move): Ply => ({
  move,
  san: makeSan(position, move),
  after: position.play(move),
});

/** Throws an `InputError` unless every side has its king. */
export function newMatch({ game, view }: Screen, start: Position = startPosition(game)): Match {
  const kingless = game.players.findIndex((_, player) => kingOf(start.setup.pieces, player) === undefined);
  if (kingless >= 0) throw new InputError('invalid-position', `${playerName(game, kingless)} needs a king to play.`);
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
    const plies: Ply[] = [];
    for (const text of (params['moves'] ?? '').split(' ').filter(Boolean)) {
      const position = plies.at(-1)?.after ?? match.start;
      plies.push(plyOf(position, parseMove(position, text)));
    }
    return { ...match, plies, shown: Math.floor(readNumber(params, 'ply', 0, plies.length) ?? plies.length) };
  },
  write: ({ game, start, plies, shown }) => ({
    position: start === startPosition(game) ? undefined : makePosition(start),
    moves: plies.map(({ move }) => makeLongMove(game.board, move)).join(' '),
    ply: shown < plies.length ? `${shown}` : undefined,
  }),
};
