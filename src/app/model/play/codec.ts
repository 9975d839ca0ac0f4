import { InputError } from '../../../base/errors.ts';
import { quoted } from '../../../base/words.ts';
import { LEVELS } from '../../../engine/levels.ts';
import type { Game } from '../../../games/definition.ts';
import { findGroup, makeGroup } from '../../../notation/groups.ts';
import { makeResult } from '../../../notation/outcome.ts';
import { moveNumberOf } from '../../../notation/pgn/read-moves.ts';
import { readPlay } from '../../../notation/pgn/read-play.ts';
import { tokensOf } from '../../../notation/pgn/tokens.ts';
import { isArray, makeTags } from '../../../notation/pgn/write.ts';
import { makePosition, parsePosition, startPosition } from '../../../notation/position.ts';
import { lineAt, UNFINISHED, type GameRecord } from '../../../notation/record.ts';
import { makeQuestions, parseQuestions } from '../../../notation/tries.ts';
import { groupsOf } from '../../../rules/groups.ts';
import { choicesOf, STEP_NAMES, stillOpen, type Revealed } from '../../../rules/synchronous.ts';
import { readChoice, readWhole, writeChoice, type Params } from '../../../base/params.ts';
import type { Codec, Posed } from '../posed.ts';
import { readReviewing, writeReviewing } from '../review/reviewing.ts';
import { readRoom, writeRoom } from '../rooms/room-params.ts';
import {
  GENTLEST,
  isBegun,
  isBlank,
  matchOf,
  movedTo,
  moveTextOf,
  offered,
  positionOf,
  type Match,
  type RoomAddress,
} from '../../../match/match.ts';
import { hasSecrets, isSecret, keptSecret } from '../../../match/secrecy.ts';
import { levelOf } from '../../../match/seating.ts';
import { controlOf, type Clock } from '../../../match/time-control.ts';

const resultsOf = (game: Game): string[] => [
  UNFINISHED,
  ...[undefined, ...game.players.keys()].map((winner) => makeResult(game, { winner })),
];

const damaged = (name: string, params: Params): InputError =>
  new InputError('bad-argument', `Its "${name}" is ${quoted(params[name] ?? '')}, which does not fit the game.`);

function readRecord(game: Game, params: Params): GameRecord {
  const given = params['position'] ? parsePosition(game, params['position']) : startPosition(game);
  const { start, line, comment, faults, end } = readPlay(given, tokensOf(params['moves'] ?? ''));
  if (faults[0])
    throw new InputError('unreadable-game', `At move ${faults[0].move ?? moveNumberOf(end)} ${faults[0].cause}`);
  const tags = tokensOf(params['tags'] ?? '').map((token) => {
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

function readNamed(match: Match, params: Params): number | undefined {
  if (params['cell'] === undefined) return undefined;
  const position = positionOf(match);
  const group = findGroup(position, params['cell']);
  if (group === undefined || groupsOf(position).get(group)!.length === 1) throw damaged('cell', params);
  return group;
}

export function readSeats(game: Game, params: Params): number[] | undefined {
  const seats = params['seats']?.split('.').map((seat) => (/^\d$/.test(seat) ? Number(seat) : Infinity));
  if (seats && (seats.length !== game.players.length || seats.some((seat) => seat > LEVELS.length)))
    throw damaged('seats', params);
  return seats;
}

export function readClock(record: GameRecord, params: Params): Clock | undefined {
  if (params['clock'] === undefined) return undefined;
  const [control, spent] = [controlOf(record), params['clock'].split('.')];
  if (!control || spent.length !== record.game.players.length || !spent.every((time) => /^\d{1,10}$/.test(time)))
    throw damaged('clock', params);
  return { control, spent: spent.map(Number) };
}

/** A match at the place, and in the state, that some params give. */
export function resumed(whole: Match, params: Params): Match {
  const { line } = whole.record;
  const path = params['ply']?.split('.').map(Number) ?? [line.length];
  if (!/^\d+(\.\d+\.\d+)*$/.test(params['ply'] ?? '0') || !lineAt(line, path)) throw damaged('ply', params);
  const match = movedTo(whole, path);
  return keptSecret({
    ...match,
    thread: /^[a-z\d]{1,7}$/.exec(params['thread'] ?? '')?.[0] ?? match.thread,
    revealed: readRevealed(match, params),
    named: readNamed(match, params),
    questions: match.game.traits.visible ? [] : parseQuestions(match.game, params['tries']),
    analysing: params['analysis'] === 'on',
    review: readReviewing(whole.record, params),
    paused: params['paused'] === 'on',
    clock: readClock(whole.record, params),
  });
}

/** The address of such a game offers an opponent, unless it names the seats. */
const isBare = (match: Match): boolean =>
  isBlank(match) && isArray(match.game, match.record.start) && Object.keys(match.record.tags).length === 0;

function readMatch({ game, view }: Posed, params: Params): Match {
  const match = resumed(matchOf(readRecord(game, params), view, readSeats(game, params)), params);
  if (params['secret'] === 'on' && isSecret(match) && !isBegun(match)) return { ...match, isWithheld: true };
  const level = readWhole(params, 'offer', GENTLEST, LEVELS.length);
  const offers = match.seating === 'assumed' && (level ? isBlank(match) : isBare(match));
  return offers ? offered(match, level) : match;
}

function writeSeating(match: Match): Params {
  const { seats, seating } = match;
  if (seating !== 'offered') return { seats: seating === 'chosen' || isBare(match) ? seats.join('.') : undefined };
  return { offer: isBare(match) && levelOf(match) === GENTLEST ? undefined : `${levelOf(match)}` };
}

/** The game in a room is the server's to tell, so its address has only a position to stand in meanwhile. */
const writeRoomGame = ({ game, record: { start } }: Match, room: RoomAddress): Params => ({
  ...writeRoom(room),
  position: isArray(game, start) ? undefined : makePosition(start),
});

function writeMatch(match: Match): Params {
  const { game, record, path, revealed, named, questions, analysing, paused, clock, thread, review } = match;
  return {
    thread: isBegun(match) ? thread : undefined,
    secret: hasSecrets(match) ? 'on' : undefined,
    ...writeSeating(match),
    position: isArray(game, record.start) ? undefined : makePosition(record.start),
    tags: makeTags(record.tags).replaceAll('\n', ''),
    result: writeChoice(record.result, resultsOf(game)),
    ply: path.length === 1 && path[0] === record.line.length ? undefined : path.join('.'),
    steps: revealed.map((pair) => pair.join()).join(' '),
    cell: named === undefined ? undefined : makeGroup(positionOf(match), named),
    tries: makeQuestions(game.board, questions),
    analysis: analysing ? 'on' : undefined,
    paused: paused ? 'on' : undefined,
    clock: clock?.spent.join('.'),
    ...writeReviewing(review),
    moves: moveTextOf(record),
  };
}

export const playCodec: Codec<Match> = {
  read: ({ game, view }, params) =>
    params['room'] === undefined
      ? readMatch({ game, view }, params)
      : { ...matchOf(readRecord(game, { position: params['position'] }), view), room: readRoom(params) },
  write: (match) => (match.room ? writeRoomGame(match, match.room) : writeMatch(match)),
};
