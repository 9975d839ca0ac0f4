import { InputError } from '../../base/errors.ts';
import { quoted } from '../../base/words.ts';
import { LEVELS } from '../../engine/levels.ts';
import type { Game } from '../../games/definition.ts';
import { makeResult } from '../../notation/outcome.ts';
import { moveNumberOf, readMoves } from '../../notation/pgn/read-moves.ts';
import { tokensOf } from '../../notation/pgn/tokens.ts';
import { isArray, makeMoveText, makeTags } from '../../notation/pgn/write.ts';
import { plyOf } from '../../notation/plies.ts';
import { makePosition, parsePosition, startPosition } from '../../notation/position.ts';
import {
  lineAt,
  newRecord,
  outcomeOf,
  positionAt,
  promoted,
  stepBack,
  stepsOn,
  UNFINISHED,
  withMove,
  type GameRecord,
  type Place,
  type Placed,
} from '../../notation/record.ts';
import { playable } from '../../rules/playable.ts';
import { moveWith, type Move, type Outcome, type Position } from '../../rules/position.ts';
import { choicesOf, STEP_NAMES, stillOpen, type Revealed } from '../../rules/synchronous.ts';
import { readChoice, writeChoice, type Params } from './params.ts';
import type { Codec, Posed } from './posed.ts';

export const PERSON = 0;

export const hasComputer = (seats: readonly number[]): boolean => seats.some((seat) => seat !== PERSON);

/** A game being played or read, and the place in it that is on the board. */
export interface Match extends Posed, Placed {
  readonly mode: 'play';
  /** For each player, PERSON or the computer's level. */
  readonly seats: readonly number[];
  /** The steps of a synchronous turn that is under way. */
  readonly revealed: Revealed;
  readonly analysing: boolean;
  /** Tells this game from others with the same moves, wherever its links travel. It also seeds the computer. */
  readonly thread: string;
}

export const positionOf = ({ record, path }: Placed): Position => positionAt(record, path);

export const isAtEnd = ({ record, path }: Placed): boolean => stepsOn(record.line, path).length === 0;

/** How the game stands at this place. A declared result counts only at the end of the main line. */
export function outcomeAt(match: Match): Outcome | undefined {
  const position = positionOf(match);
  return (
    position.outcome ?? (match.path.length === 1 && isAtEnd(match) ? outcomeOf(match.record, position) : undefined)
  );
}

/** Goes to a place. A synchronous turn is never shown half made, so this goes on to its end, or back if it has none. */
export function movedTo(match: Match, path: Place, record: GameRecord = match.record): Match {
  const half = positionAt(record, path).chosen !== undefined;
  return { ...match, record, path: half ? (stepsOn(record.line, path)[0] ?? stepBack(path)!) : path, revealed: [] };
}

/** The place one move back, or in synchronous play one turn. */
export function turnBack({ game, path }: Pick<Match, 'game' | 'path'>): Place | undefined {
  const before = stepBack(path);
  return before && game.synchronous ? stepBack(before) : before;
}

export function matchOf(
  record: GameRecord,
  view: Posed['view'],
  seats: readonly number[] = record.game.players.map(() => PERSON),
): Match {
  const thread = crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
  return movedTo(
    { mode: 'play', game: record.game, view, record, path: [0], seats, revealed: [], analysing: false, thread },
    [record.line.length],
  );
}

/** Throws an `InputError` unless every side has its king. */
export const newMatch = (
  { game, view }: Posed,
  start: Position = startPosition(game),
  seats?: readonly number[],
): Match => matchOf(newRecord(game, playable(start)), view, seats);

/** Plays some moves. If they branch from the game, they make a variation, or `replace` what was there, which becomes one. */
export function withMoves(match: Match, moves: readonly Pick<Move, 'code'>[], replace: boolean): Match {
  let placed: Placed = match;
  for (const { code } of moves) {
    const position = positionOf(placed);
    const depth = placed.path.length;
    placed = withMove(placed, { code, san: plyOf(position, moveWith(position, code)).san });
    if (replace && placed.path.length > depth) placed = promoted(placed);
  }
  return movedTo(match, placed.path, placed.record);
}

const resultsOf = (game: Game): string[] => [
  UNFINISHED,
  ...[undefined, ...game.players.keys()].map((winner) => makeResult(game, { winner })),
];

const damaged = (name: string, params: Params): InputError =>
  new InputError('bad-argument', `Its "${name}" is ${quoted(params[name] ?? '')}, which does not fit the game.`);

function readRecord(game: Game, params: Params): GameRecord {
  const start = params['position'] ? parsePosition(game, params['position']) : startPosition(game);
  const { line, comment, faults, end } = readMoves(start, tokensOf(params['moves'] ?? ''));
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
  if (revealed.length > 0 && !(match.game.synchronous && revealed.length < STEP_NAMES.length && fits(0) && fits(1)))
    throw damaged('steps', params);
  return revealed;
}

export const playCodec: Codec<Match> = {
  read({ game, view }, params) {
    const record = readRecord(game, params);
    const seats = params['seats']?.split('.').map((seat) => (/^\d$/.test(seat) ? Number(seat) : Infinity));
    if (seats && (seats.length !== game.players.length || seats.some((seat) => seat > LEVELS.length)))
      throw damaged('seats', params);
    const path = params['ply']?.split('.').map(Number) ?? [record.line.length];
    if (!/^\d+(\.\d+\.\d+)*$/.test(params['ply'] ?? '0') || !lineAt(record.line, path)) throw damaged('ply', params);

    const match = movedTo(matchOf(record, view, seats), path);
    const thread = /^[a-z\d]{1,7}$/.exec(params['thread'] ?? '')?.[0] ?? match.thread;
    return { ...match, thread, revealed: readRevealed(match, params), analysing: params['analysis'] === 'on' };
  },

  write: ({ game, record, path, seats, revealed, analysing, thread }) => ({
    thread: record.line.length + revealed.length > 0 ? thread : undefined,
    seats: hasComputer(seats) ? seats.join('.') : undefined,
    position: isArray(game, record.start) ? undefined : makePosition(record.start),
    tags: makeTags(record.tags).replaceAll('\n', ''),
    result: writeChoice(record.result, resultsOf(game)),
    ply: path.length === 1 && path[0] === record.line.length ? undefined : path.join('.'),
    steps: revealed.map((pair) => pair.join()).join(' '),
    analysis: analysing ? 'on' : undefined,
    moves: makeMoveText(record),
  }),
};
