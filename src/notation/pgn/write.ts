import { capitalised } from '../../base/words.ts';
import type { Game } from '../../games/definition.ts';
import { flat } from '../../games/flat.ts';
import { makeOptions } from '../../games/options.ts';
import { makePieces } from '../../games/pieces.ts';
import type { Position } from '../../rules/position.ts';
import { isSequel, isWaiver } from '../../rules/sequel.ts';
import type { Setup } from '../../rules/setup.ts';
import { makeFen } from '../fen.ts';
import { makePosition, makeSetup, startIfAny } from '../position.ts';
import type { Entry, GameRecord, MoveLine, Tags } from '../record.ts';
import { counterAt, type Counter } from '../turns.ts';
import { folded, FOLDED, isPlain, WIDTH } from './folding.ts';
import { isOwnTag } from './header.ts';
import { tagParts } from './long-tags.ts';

/** The tags that every game has, in their order, and what each is when it is not known. */
const ROSTER = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?', Result: '*' };

/** A move with its number, a glyph or a bracket, or else a comment, whose writing depends on where it goes. */
type Item = string | { readonly comment: string };

function commentItems(written: string | undefined): Item[] {
  const comment = written?.trim().replaceAll(/\r\n?/g, '\n');
  return comment ? [{ comment }] : [];
}

/** Adds a line to some items. With no `first`, the moves have no numbers. */
function withLine(items: Item[], line: MoveLine, first?: Counter): Item[] {
  let [counter, interrupted] = [first, true];
  for (const [index, entry] of line.entries()) {
    const { move, nags = [], preface, comment, variations = [] } = entry;
    const isJoined = isSequel(move.code) && !interrupted;
    // The reader puts back a waiver that has a move after it.
    const isImplied =
      isJoined && isWaiver(move.code) && index < line.length - 1 && !comment && nags.length + variations.length === 0;
    const number = counter && (counter.opens || interrupted) ? `${counter.number}${counter.opens ? '.' : '...'} ` : '';
    if (preface) items.push(...commentItems(preface));
    const afterMove = isImplied
      ? items.length
      : items.push(`${isJoined ? `${items.pop() as string}/` : number}${move.san}`);
    for (const nag of nags) items.push(`$${nag}`);
    if (comment) items.push(...commentItems(comment));
    for (const variation of variations) {
      items.push('(');
      withLine(items, variation, counter).push(')');
    }
    interrupted = items.length > afterMove;
    counter = counter?.after(entry);
  }
  return items;
}

const itemsOf = ({ start, line, comment }: GameRecord, numbered: boolean): Item[] =>
  withLine(commentItems(comment), line, numbered ? counterAt(start) : undefined);

/** Some moves with their numbers, on one line. */
export const makeNumberedMoves = (start: Position, moves: readonly Entry['move'][]): string =>
  withLine(
    [],
    moves.map((move) => ({ move })),
    counterAt(start),
  )
    .filter((item) => typeof item === 'string')
    .join(' ');

/** Braces cannot hold a brace, so a comment with one goes after semicolons. */
const linkComment = (comment: string): string =>
  /[{}]/.test(comment)
    ? comment
        .split('\n')
        .map((line) => `; ${line}\n`)
        .join(' ')
    : `{${comment}}`;

/** The tree of moves with no numbers and no wrapping, as a link holds it. */
export const makeMoveText = (record: GameRecord): string =>
  itemsOf(record, false)
    .map((item) => (typeof item === 'string' ? item : linkComment(item.comment)))
    .join(' ');

function braced(words: readonly string[]): string[] {
  return words.map((word, index) => `${index === 0 ? '{' : ''}${word}${index === words.length - 1 ? '}' : ''}`);
}

/** Fills lines with words, some of which have line breaks of their own. */
function wrapped(words: readonly string[]): string {
  const lines = [''];
  let inComment = false;
  words.forEach((word, index) => {
    const [line, [first = '', ...rest]] = [lines.pop()!, word.split('\n')];
    const gap = line === '' || (!inComment && (word === ')' || words[index - 1] === '(')) ? '' : ' ';
    inComment = (inComment || word.startsWith('{')) && !word.endsWith('}');
    if (line !== '' && line.length + gap.length + first.length > WIDTH) lines.push(line, first);
    else lines.push(`${line}${gap}${first}`);
    for (const further of rest) lines.push(further);
  });
  return lines.join('\n');
}

const escaped = (value: string): string => value.replaceAll(/["\\]/g, '\\$&').replaceAll(/[\n\r\u2028\u2029]/g, ' ');

/** Some tags, whole and in their own order, as a link holds them. */
export const makeTags = (tags: Tags): string =>
  Object.entries(tags)
    .map(([name, value]) => `[${name} "${escaped(value)}"]\n`)
    .join('');

/** The tags that say which game is played, and from where. Only chess itself goes without a `Variant`. */
function boardTags(game: Game, setup: Setup | undefined): Tags {
  const [options, pieces] = [makeOptions(game).join(' '), makePieces(game).join(' ')];
  const fen = setup && makeFen(game, setup);
  return {
    ...((game.definition.id !== flat.id || options || pieces) && { Variant: game.definition.id }),
    ...(options && { Options: options }),
    ...(pieces && { Pieces: pieces }),
    ...(setup && { SetUp: '1', ...(fen ? { FEN: fen } : { Position: makeSetup(game, setup) }) }),
  };
}

export function isArray(game: Game, start: Position): boolean {
  const array = startIfAny(game);
  return array !== undefined && (start === array || makePosition(start) === makePosition(array));
}

/** The roster, and then the other tags in ASCII order. A `given` tag cannot overrule those that come from the game itself. */
function header(game: Game, given: Tags, own: Tags): string {
  const players = Object.fromEntries(game.players.map((name) => [capitalised(name), '?']));
  const others = Object.fromEntries(Object.entries(given).filter(([name]) => !isOwnTag(name)));
  const parts = Object.entries<string>({ ...ROSTER, ...players, ...others, ...own }).flatMap(([name, value]) =>
    tagParts({ name, text: escaped(value) }),
  );
  const texts = new Map(parts.map(({ name, text }) => [name, text]));
  const names = new Set([...Object.keys(ROSTER), ...[...texts.keys()].toSorted()]);
  return Array.from(names, (name) => `[${name} "${texts.get(name)}"]\n`).join('');
}

/** A game's header and moves. Its comments are folded if any of them must be. */
function written(game: Game, setup: Setup | undefined, tags: Tags, items: Item[], result: string): string {
  const plain = items.every((item) => typeof item === 'string' || isPlain(item.comment));
  const words = items.flatMap((item) =>
    typeof item === 'string' ? item : braced(plain ? [item.comment] : folded(item.comment)),
  );
  const own = { ...boardTags(game, setup), ...(!plain && { [FOLDED.name]: FOLDED.text }), Result: result };
  return `${header(game, tags, own)}\n${wrapped([...words, result])}\n`;
}

/** A game in the standard's export format. */
export function makePgn(record: GameRecord): string {
  const { game, start, tags, result } = record;
  return written(game, isArray(game, start) ? undefined : start.setup, tags, itemsOf(record, true), result);
}

/** A board, or a set-up on it, with no moves. The set-up need not be a valid position. */
export const makeSetupPgn = (game: Game, setup: Setup | undefined, tags: Tags, comment?: string): string =>
  written(game, setup, tags, commentItems(comment), ROSTER.Result);
