import { InputError } from '../../../base/errors.ts';
import { quoted } from '../../../base/words.ts';
import { LEVELS } from '../../../engine/levels.ts';
import type { Game } from '../../../games/definition.ts';
import { makeResult } from '../../../notation/outcome.ts';
import { moveNumberOf } from '../../../notation/pgn/read-moves.ts';
import { readPlay } from '../../../notation/pgn/read-play.ts';
import { tokensOf } from '../../../notation/pgn/tokens.ts';
import { isArray, makeTags } from '../../../notation/pgn/write.ts';
import { makePosition, parsePosition, startPosition } from '../../../notation/position.ts';
import { lineAt, UNFINISHED, type GameRecord } from '../../../notation/record.ts';
import { choicesOf, STEP_NAMES, stillOpen, type Revealed } from '../../../rules/synchronous.ts';
import { readChoice, writeChoice, type Params } from '../params.ts';
import type { Codec } from '../posed.ts';
import { readReviewing, writeReviewing } from '../review/reviewing.ts';
import { hasComputer, matchOf, movedTo, moveTextOf, positionOf, type Match } from './match.ts';

const resultsOf = (game: Game): string[] => [
  UNFINISHED,
  ...[undefined, ...game.players.keys()].map((winner) => makeResult(game, { winner })),
];

const damaged = (name: string, params: Params): InputError =>
  new InputError('bad-argument', `Its "${name}" is ${quoted(params[name] ?? '')}, which does not fit the game.`);

function readRecord(game: Game, params: Params): GameRecord {
  const given = params['position'] ? parsePosition(game, params['position']) : startPosition(game);
  const { start, line, comment, faults, end } = readPlay(given, [...tokensOf(params['moves'] ?? '')]);
  if (faults[0])
    throw new InputError('unreadable-game', `At move ${faults[0].move ?? moveNumberOf(end)} ${faults[0].cause}`);
  const tags = [...tokensOf(params['tags'] ?? '')].map((token) => {
    if (token.kind !== 'tag' || token.name === '') throw damaged('tags', params);
    return [token.name, token.text] as const;
  });
  return {
    game,
    start,
    line,
    comment,
    tags: Object.fromEntries(tags),
    result: readChoice(params, 'result', resultsOf(game)),
  };
}

function readRevealed(match: Match, params: Params): Revealed {
  const revealed = params['steps']?.split(' ').map((pair) => pair.split(',')) ?? [];
  const fits = (player: number): boolean =>
    stillOpen(choicesOf(positionOf(match), player), revealed, player).length > 0;
  if (
    revealed.length > 0 &&
    !(match.game.traits.simultaneous && revealed.length < STEP_NAMES.length && fits(0) && fits(1))
  )
    throw damaged('steps', params);
  return revealed;
}

export function readSeats(game: Game, params: Params): number[] | undefined {
  const seats = params['seats']?.split('.').map((seat) => (/^\d$/.test(seat) ? Number(seat) : Infinity));
  if (seats && (seats.length !== game.players.length || seats.some((seat) => seat > LEVELS.length)))
    throw damaged('seats', params);
  return seats;
}

/** A match at the place, and in the state, that some params give. */
export function resumed(whole: Match, params: Params): Match {
  const { line } = whole.record;
  const path = params['ply']?.split('.').map(Number) ?? [line.length];
  if (!/^\d+(\.\d+\.\d+)*$/.test(params['ply'] ?? '0') || !lineAt(line, path)) throw damaged('ply', params);
  const match = movedTo(whole, path);
  return {
    ...match,
    thread: /^[a-z\d]{1,7}$/.exec(params['thread'] ?? '')?.[0] ?? match.thread,
    revealed: readRevealed(match, params),
    analysing: params['analysis'] === 'on',
    review: readReviewing(whole.record, params),
    paused: params['paused'] === 'on',
  };
}

export const playCodec: Codec<Match> = {
  read: ({ game, view }, params) => resumed(matchOf(readRecord(game, params), view, readSeats(game, params)), params),
  write: ({ game, record, path, seats, revealed, analysing, paused, thread, review }) => ({
    thread: record.line.length + revealed.length > 0 ? thread : undefined,
    seats: hasComputer(seats) ? seats.join('.') : undefined,
    position: isArray(game, record.start) ? undefined : makePosition(record.start),
    tags: makeTags(record.tags).replaceAll('\n', ''),
    result: writeChoice(record.result, resultsOf(game)),
    ply: path.length === 1 && path[0] === record.line.length ? undefined : path.join('.'),
    steps: revealed.map((pair) => pair.join()).join(' '),
    analysis: analysing ? 'on' : undefined,
    paused: paused ? 'on' : undefined,
    ...writeReviewing(review),
    moves: moveTextOf(record),
  }),
};
