import { attempt } from '../base/attempt.ts';
import { groupBy, oncePer, unique } from '../base/collections.ts';
import { InputError } from '../base/errors.ts';
import { listed, quoted } from '../base/words.ts';
import type { Game } from '../games/definition.ts';
import { NO_PAWNS, whyExploreOnly } from '../games/starting.ts';
import { nameOf } from '../geometry/board.ts';
import { BEYOND, kindCode, kindSet, pieceCode } from '../rules/core/codes.ts';
import { PAWN_KIND, withTags, type Piece, type PieceKind } from '../rules/pieces.ts';
import { Position } from '../rules/position.ts';
import { pieceName, type Rules } from '../rules/rules.ts';
import { isUnmovedHome, type Setup } from '../rules/setup.ts';
import { gainsOf, isBeyond } from '../rules/tags.ts';
import { kindOfLetter, parseFen } from './fen.ts';
import { inFieldForm } from './problemists.ts';
import { parseCells, parseCounter, plainText, refuseIfLonger } from './tokens.ts';

const LONGEST_POSITION = 10_000;

const STATE_FIELDS = ['turn', 'castling', 'ep', 'clock', 'move', 'series', 'made'];

/** The parts that a position has only under some rules. */
const rareFieldsOf = ({ unmoved, layers, lending, hooks }: Rules): string[] =>
  Object.entries({
    unmoved: unmoved[0],
    beyond: layers,
    gained: lending?.kept,
    touched: hooks.some(({ touches }) => touches),
  }).flatMap(([name, isUsed]) => (isUsed ? name : []));

const unreadable = (message: string): InputError => new InputError('unreadable-position', message);

/** Splits `name: words; name: words`. A cell such as `e4:2` has a digit before its colon, so it is never taken for a name. */
function parseFields(rules: Rules, text: string): Map<string, string[]> {
  const wordsOf = (part: string): string[] => part.split(/[\s,;]+/).filter((word) => word !== '' && word !== '-');
  const [lead = '', ...parts] = text.split(/(?<![^\s,;])([a-z]+)\s*:/i);
  const [stray] = wordsOf(lead);
  if (stray !== undefined || parts.length === 0) {
    throw unreadable(
      `A position begins with a side, as in "${rules.players[0]}: K${rules.board.cells[0]!.name}", ${stray ? `not ${quoted(stray)}` : 'and this is empty'}.`,
    );
  }
  const known = [...rules.players, ...STATE_FIELDS, ...rareFieldsOf(rules)];
  const fields = new Map<string, string[]>();
  for (let index = 0; index < parts.length; index += 2) {
    const name = parts[index]!.toLowerCase();
    if (!known.includes(name))
      throw unreadable(`A position of this game has no part called ${quoted(name)}. Its parts are ${listed(known)}.`);
    if (fields.has(name)) throw unreadable(`The position gives "${name}:" twice.`);
    fields.set(name, wordsOf(parts[index + 1]!));
  }
  return fields;
}

/** Reads a letter and one cell or more, such as `Ra1h1`. Cells with no letter are pawns. */
export function parsePiece(rules: Rules, word: string): { kind: PieceKind; cells: number[] } {
  const where = ` in ${quoted(word)}`;
  const bare = rules.board.find(word) !== undefined || /^[a-z]\d/i.test(word);
  const letter = bare ? PAWN_KIND : word[0]!.toUpperCase();
  const kind = kindOfLetter(rules, letter);
  if (!kind && letter === PAWN_KIND) throw unreadable(`There can be no pawn ${quoted(word)}. ${NO_PAWNS}`);
  if (!kind) throw unreadable(`Unknown piece ${quoted(word[0]!)}${where}: the pieces are ${listed(rules.kinds)}.`);
  if (bare) return { kind, cells: parseCells(rules.board, word) };
  if (word.length === 1)
    throw unreadable(`The ${pieceName(rules, kind)} ${quoted(word)} needs a cell straight after its letter.`);
  return { kind, cells: parseCells(rules.board, word.slice(1), where) };
}

function parsePieces(rules: Rules, fields: ReadonlyMap<string, string[]>): Map<number, Piece> {
  const pieces = new Map<number, Piece>();
  const describe = ({ kind, player }: Piece): string => `a ${rules.players[player]} ${pieceName(rules, kind)}`;
  rules.players.forEach((name, player) => {
    const army = (fields.get(name) ?? []).map((word) => parsePiece(rules, word));
    for (const [kind, cell] of army.flatMap((alike) => alike.cells.map((at) => [alike.kind, at] as const))) {
      const other = pieces.get(cell);
      if (other)
        throw new InputError(
          'invalid-position',
          `Two pieces stand on ${nameOf(rules.board, cell)}: ${describe(other)} and ${describe({ kind, player })}.`,
        );
      pieces.set(cell, { kind, player });
    }
  });
  const tag = (name: string, cell: number, tags: number): void => {
    const piece = pieces.get(cell);
    if (!piece)
      throw new InputError(
        'invalid-position',
        `"${name}:" gives ${nameOf(rules.board, cell)}, where there is no piece.`,
      );
    pieces.set(cell, withTags(piece, (piece.tags ?? 0) | tags));
  };
  for (const word of fields.get('beyond') ?? [])
    for (const cell of parseCells(rules.board, word, ' after "beyond:"')) tag('beyond', cell, BEYOND);
  for (const { kind, cells } of (fields.get('gained') ?? []).map((word) => parsePiece(rules, word)))
    for (const cell of cells) tag('gained', cell, kindSet(kindCode(kind)));
  return pieces;
}

function parsePlayer(rules: Rules, word: string): number {
  const turn = rules.players.findIndex((name) => name === word.toLowerCase() || name[0] === word.toLowerCase());
  if (turn < 0) throw unreadable(`The turn is ${listed(rules.players, 'or')}, not ${quoted(word)}.`);
  return turn;
}

/** Reads the position form, a problemist's list of pieces, or FEN, without asking whether the result could arise in play. */
export function parseSetup(rules: Rules, typed: string): Setup {
  refuseIfLonger(typed, LONGEST_POSITION, 'unreadable-position', 'A position');
  const text = plainText(typed);
  if (/^[^\s:]*\//.test(text)) return parseFen(rules, text);

  const fields = parseFields(rules, inFieldForm(rules.players, text));
  const single = (name: string): string | undefined => {
    const [word, extra] = fields.get(name) ?? [];
    if (extra !== undefined)
      throw unreadable(`"${name}:" takes one value, but ${quoted(extra)} follows ${quoted(word!)}.`);
    return word;
  };
  const cellsAfter = (name: string): number[] =>
    unique((fields.get(name) ?? []).flatMap((word) => parseCells(rules.board, word, ` after "${name}:"`)));
  const turn = single('turn');
  const touched = (fields.get('touched') ?? []).flatMap((word) => parseCells(rules.board, word, ' after "touched:"'));
  return {
    pieces: parsePieces(rules, fields),
    turn: turn === undefined ? 0 : parsePlayer(rules, turn),
    castling: unique([...cellsAfter('castling'), ...cellsAfter('unmoved')]),
    enPassant: cellsAfter('ep'),
    clock: parseCounter(single('clock') ?? '0', 0, 'The clock'),
    round: parseCounter(single('move') ?? '1', 1, 'The move number'),
    series: parseCounter(single('series') ?? '1', 1, 'The series'),
    made: parseCounter(single('made') ?? '0', 0, 'The number of moves made'),
    ...(touched.length > 0 && { touched }),
  };
}

export const parsePosition = (rules: Rules, text: string): Position => Position.from(rules, parseSetup(rules, text));

/** A board's array, if it has one. A game's own pieces may give check in it, so it need not be a valid position. */
export const arrayOf: (game: Game) => Setup | undefined = oncePer((game) => {
  const text = game.definition.array?.(game.board, game.options);
  return text === undefined ? undefined : parseSetup(game, text);
});

/** Throws an `InputError` if the board has no array, or the game's pieces give check in it. */
export const startPosition: (game: Game) => Position = oncePer((game) => {
  const array = arrayOf(game);
  if (!array)
    throw new InputError(
      'unsupported',
      whyExploreOnly(game) ?? `${game.definition.name} has no array of its own, so it needs a position to start from.`,
    );
  const { value, fault } = attempt(() => Position.from(game, array));
  if (value) return value;
  throw new InputError('invalid-position', `These pieces cannot start from the array, so give a position. ${fault}`);
});

export const startIfAny = (game: Game): Position | undefined => attempt(() => startPosition(game)).value;

/** The one spelling of a setup: pieces by kind and then by name, and counters only where they are not at their start. */
export function makeSetup(rules: Rules, setup: Setup): string {
  const names = (cells: readonly number[]): string[] => cells.map((cell) => nameOf(rules.board, cell)).toSorted();
  const armies = groupBy(setup.pieces.keys(), (cell) => pieceCode(setup.pieces.get(cell)!));
  const army = (player: number): string[] =>
    rules.kinds.flatMap((kind) => names(armies.get(pieceCode({ kind, player })) ?? []).map((name) => `${kind}${name}`));
  const tagged = [...setup.pieces].filter(([, { tags }]) => tags);
  const cellsWhere = (test: (piece: Piece) => boolean): number[] =>
    tagged.flatMap(([cell, piece]) => (test(piece) ? cell : []));
  const fields: [string, (string | number)[]][] = [
    ...rules.players.map((name, player): [string, string[]] => [name, army(player)]),
    ['beyond', names(cellsWhere(isBeyond))],
    [
      'gained',
      rules.kinds.flatMap((kind) =>
        names(cellsWhere((piece) => gainsOf(piece).includes(kind))).map((name) => `${kind}${name}`),
      ),
    ],
    ['turn', [rules.players[setup.turn]!]],
    ['castling', names(setup.castling.filter((cell) => !isUnmovedHome(rules, cell)))],
    ['unmoved', names(setup.castling.filter((cell) => isUnmovedHome(rules, cell)))],
    ['ep', names(setup.enPassant)],
    ['clock', setup.clock > 0 ? [setup.clock] : []],
    ['move', setup.round > 1 ? [setup.round] : []],
    ['series', setup.series > 1 ? [setup.series] : []],
    ['made', setup.made > 0 ? [setup.made] : []],
    ['touched', (setup.touched ?? []).map((cell) => nameOf(rules.board, cell))],
  ];
  return fields
    .filter(([, words]) => words.length > 0)
    .map(([name, words]) => `${name}: ${words.join(' ')}`)
    .join('; ');
}

export const makePosition = ({ rules, setup }: Position): string => makeSetup(rules, setup);
