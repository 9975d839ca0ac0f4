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

/** The tree with the line that a path ends in replaced. A variation left with no moves is dropped. */
function edited(line: MoveLine, [index, variation, ...rest]: Place, edit: (line: MoveLine) => MoveLine): MoveLine {
  if (variation === undefined) return edit(line);
  const { variations = [], ...entry } = line[index!]!;
  const changed = variations
    .with(variation, edited(variations[variation]!, rest, edit))
    .filter((other) => other.length > 0);
  return line.with(index!, changed.length > 0 ? { ...entry, variations: changed } : entry);
}

/** A result that was declared stands only while the main line ends with the same move. */
function withLine(record: GameRecord, line: MoveLine): GameRecord {
  if (line.at(-1)?.move === record.line.at(-1)?.move) return { ...record, line };
  const { outcome } = positionAt({ ...record, line }, [line.length]);
  return { ...record, line, result: outcome ? makeResult(record.game, outcome) : UNFINISHED };
}

export interface Placed {
  readonly record: GameRecord;
  readonly path: Place;
}

/** Plays a move at a place: along the tree if it is there already, and otherwise as a new last move or variation. */
export function withMove({ record, path }: Placed, move: Entry['move']): Placed {
  const onward = stepsOn(record.line, path);
  const known = onward.find((next) => entriesTo(record.line, next).at(-1)!.move.code === move.code);
  if (known) return { record, path: known };
  const count = path.at(-1)!;
  const line = edited(record.line, path, (old) =>
    onward.length === 0
      ? [...old, { move }]
      : old.with(count, { ...old[count]!, variations: [...(old[count]!.variations ?? []), [{ move }]] }),
  );
  return {
    record: withLine(record, line),
    path: onward.length === 0 ? path.with(-1, count + 1) : [...path, onward.length - 1, 1],
  };
}

/** Puts one of a move's variations in its place. Unless it is `dropped`, the rest of the line becomes that variation. */
function swapped(line: MoveLine, index: number, variation: number, dropped: boolean = false): MoveLine {
  const { variations = [], ...old } = line[index]!;
  const [{ preface, ...first }, ...rest] = variations[variation]! as [Entry, ...Entry[]];
  const others = dropped
    ? variations.toSpliced(variation, 1)
    : variations.with(variation, [old, ...line.slice(index + 1)]);
  // Only a variation can begin with a comment, so this one moves to after its move.
  const comment = [preface, first.comment].filter(Boolean).join(' ');
  return [
    ...line.slice(0, index),
    { ...first, ...(comment && { comment }), ...(others.length > 0 && { variations: others }) },
    ...rest,
  ];
}

/** Makes the variation that a place is in the line that it branched from. */
export function promoted({ record, path }: Placed): Placed {
  const [index, variation, count] = path.slice(-3) as [number, number, number];
  const parent = path.slice(0, -2);
  return {
    record: withLine(
      record,
      edited(record.line, parent, (line) => swapped(line, index, variation)),
    ),
    path: parent.with(-1, index + count),
  };
}

/** Deletes the move that leads to a place, and all after it. Its first variation, if it has one, takes its place. */
export function truncated({ record, path }: Placed): Placed {
  const index = path.at(-1)! - 1;
  const line = edited(record.line, path, (old) =>
    old[index]!.variations ? swapped(old, index, 0, true) : old.slice(0, index),
  );
  return { record: withLine(record, line), path: stepBack(path)! };
}

export const commentAt = ({ record, path }: Placed): string =>
  (path.at(-1) === 0 ? record.comment : entriesTo(record.line, path).at(-1)!.comment) ?? '';

/** The record with more said of the move that leads to a place. */
function withNotes({ record, path }: Placed, notes: Pick<Entry, 'comment' | 'nags'>): GameRecord {
  const index = path.at(-1)! - 1;
  // In Node 20, a literal that begins with a spread gives each entry a hidden class of its own, four times its size.
  const noted = ({ move, ...rest }: Entry): Entry => ({ move, ...rest, ...notes });
  return { ...record, line: edited(record.line, path, (line) => line.with(index, noted(line[index]!))) };
}

export const withComment = (placed: Placed, comment: string): GameRecord =>
  placed.path.at(-1) === 0 ? { ...placed.record, comment } : withNotes(placed, { comment });

export const nagsAt = ({ record, path }: Placed): readonly number[] => entriesTo(record.line, path).at(-1)?.nags ?? [];

/** Only a move can have glyphs, so at the start this changes nothing. */
export const withNags = (placed: Placed, nags: readonly number[]): GameRecord =>
  placed.path.at(-1) === 0 ? placed.record : withNotes(placed, { nags });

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
