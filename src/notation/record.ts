import type { Game } from '../games/definition.ts';
import { PASS, type Position } from '../rules/position.ts';
import type { Outcome } from '../rules/rule.ts';
import { makeResult } from './outcome.ts';

/** A move as it is recorded. It holds no position, so that a long game stays small. */
export interface Entry {
  readonly move: { readonly code: number; readonly san: string };
  /** Numeric annotation glyphs: 1 is "!", 2 is "?", and so on. */
  readonly nags?: readonly number[];
  /** A comment before the move, which only the first of a variation has. */
  readonly preface?: string;
  readonly comment?: string;
  /** Lines played in place of this move. */
  readonly variations?: readonly MoveLine[];
}

export type MoveLine = readonly Entry[];

/** A pass has no piece and no cells, so it is not to be found among a position's moves. */
export const isPass = ({ code }: { readonly code: number }): boolean => code === PASS;

export const UNFINISHED = '*';

/** PGN's tags, by name. */
export type Tags = Readonly<Record<string, string>>;

/** A game as a tree of moves. */
export interface GameRecord {
  readonly game: Game;
  readonly start: Position;
  /** Those that do not describe the game, its start or its result. */
  readonly tags: Tags;
  /** A comment before the first move. */
  readonly comment?: string | undefined;
  readonly line: MoveLine;
  /** Of the main line, as PGN writes it. */
  readonly result: string;
}

/**
 * A place in the tree: pairs of a move's index and one of its variations' indexes, and last the
 * number of moves played along the line so reached. That is at least 1 in a variation.
 */
export type Place = readonly number[];

export const newRecord = (game: Game, start: Position): GameRecord => ({
  game,
  start,
  tags: {},
  line: [],
  result: UNFINISHED,
});

/** The line that a path ends in, if the path is a real one. */
export function lineAt(line: MoveLine, path: Place): MoveLine | undefined {
  if (path.length === 1) return path[0]! <= line.length ? line : undefined;
  const variation = line[path[0]!]?.variations?.[path[1]!];
  return variation && path.at(-1)! > 0 && path.length > 2 ? lineAt(variation, path.slice(2)) : undefined;
}

/** The moves from the start to a place. */
export function entriesTo(line: MoveLine, [count = 0, variation, ...rest]: Place): Entry[] {
  return line
    .slice(0, count)
    .concat(variation === undefined ? [] : entriesTo(line[count]!.variations![variation]!, rest));
}

const positions = new WeakMap<Entry['move'], Position>();

/** The position that a recorded move leads to, which is kept for as long as the move is. */
export function positionAfter(before: Position, { move }: Entry): Position {
  if (positions.get(move)?.previous !== before) positions.set(move, before.play(move));
  return positions.get(move)!;
}

export const positionAt = ({ start, line }: GameRecord, path: Place): Position =>
  entriesTo(line, path).reduce(positionAfter, start);

export function stepBack(path: Place): Place | undefined {
  const count = path.at(-1)!;
  if (count > 1 || path.length === 1) return count === 0 ? undefined : path.with(-1, count - 1);
  return path.at(-3) === 0 && path.length > 3 ? stepBack([...path.slice(0, -3), 1]) : path.slice(0, -2);
}

/** The places one move on: along the same line first, and then into each variation. */
export function stepsOn(line: MoveLine, path: Place): Place[] {
  const count = path.at(-1)!;
  const next = lineAt(line, path)![count];
  return next
    ? [path.with(-1, count + 1), ...(next.variations ?? []).map((_, variation) => [...path, variation, 1])]
    : [];
}

export const endOf = (line: MoveLine, path: Place): Place => path.with(-1, lineAt(line, path)!.length);

export interface Placed {
  readonly record: GameRecord;
  readonly path: Place;
}

export const commentAt = ({ record, path }: Placed): string =>
  (path.at(-1) === 0 ? record.comment : entriesTo(record.line, path).at(-1)!.comment) ?? '';

export const nagsAt = ({ record, path }: Placed): readonly number[] => entriesTo(record.line, path).at(-1)?.nags ?? [];

/** A `Termination` may begin with the winner's name, as in "NormalGuy won on time". */
const RESIGNED = /^\s*normal\W*$|\bresign(?:s|ed|ation)?\b(?!\S* won\b)/i;

/** How the main line ended. A win that the board does not show is a resignation, unless a tag gives another cause. */
export function outcomeOf({ game, result, tags }: GameRecord, end: Position): Outcome | undefined {
  const winner = game.players.findIndex((_, player) => makeResult(game, { winner: player }) === result);
  if (end.outcome && (winner < 0 || !end.hasMove)) return end.outcome;
  return winner >= 0 && RESIGNED.test(tags['Termination'] ?? 'normal') ? { winner, reason: 'resignation' } : undefined;
}

/** The players' names that some tags give, under their sides' names. The game need not be known yet. */
export const playersIn = (tags: Tags): string[] =>
  ['White', 'Black', 'Yellow', 'Red', 'Blue'].map((side) => tags[side] ?? '').filter((name) => !/^\??$/.test(name));
