import { InputError } from '../base/errors.ts';
import { quoted } from '../base/words.ts';
import { notationOf, pieceFromNotation } from '../rules/betza/ready-made.ts';
import { budgetOn } from '../rules/betza/routes.ts';
import { byListOrder, isLike, isPawn, PIECE_KINDS, type PieceType, type Placement } from '../rules/pieces.ts';
import type { RuleSet } from '../rules/rules.ts';
import type { Design, Game, Options } from './definition.ts';
import { NO_PAWNS } from './starting.ts';

// Pieces that a user adds or changes. They travel among a game's options, each under its capital letter.

const isLetter = (name: string): boolean => /^[A-Z]$/.test(name);

/** Splits a game's options into those that define pieces and the rest. */
export function splitOptions(options: Options): { pieces: Options; rules: Options } {
  const entries = Object.entries(options);
  return {
    pieces: Object.fromEntries(entries.filter(([name]) => isLetter(name)).toSorted(([a], [b]) => byListOrder(a, b))),
    rules: Object.fromEntries(entries.filter(([name]) => !isLetter(name))),
  };
}

/** Reads settings of the form `G=gQ`. A ready-made piece may be given by its name. */
export function parsePieces(settings: readonly string[]): Options {
  const pieces = new Map<string, string>();
  for (const setting of settings.flatMap((text) => text.replaceAll(/\s*=\s*/g, '=').split(/[\s,;]+/)).filter(Boolean)) {
    const [, letter, move] = /^([a-z])=([^=]*)$/i.exec(setting) ?? [];
    if (!letter || move === undefined)
      throw new InputError(
        'bad-option',
        `A piece is written as a letter and its move, such as G=gQ, not ${quoted(setting)}.`,
      );
    const [kind, notation] = [letter.toUpperCase(), notationOf(move)];
    if ((pieces.get(kind) ?? notation) !== notation)
      throw new InputError('bad-option', `The piece ${kind} is given two different moves.`);
    pieces.set(kind, notation);
  }
  return Object.fromEntries(pieces);
}

/** A game's own pieces, as `G=gQ`. */
export const makePieces = ({ options }: Pick<Game, 'options'>): string[] =>
  Object.entries(splitOptions(options).pieces).map(([kind, notation]) => `${kind}=${notation}`);

/** Every piece that is not as its board has it: those of a design, and then those of the options. */
export function changedPieces({ definition, options }: Pick<Game, 'definition' | 'options'>): Design['pieces'] {
  const given = Object.entries(splitOptions(options).pieces).map(([kind, moves]) => [kind, { moves }] as const);
  return { ...definition.design?.pieces, ...Object.fromEntries(given) };
}

/** The pieces of an array, which is always in the one spelling. */
export function piecesOfArray({ board, players }: RuleSet, array: string | undefined): Placement | undefined {
  if (array === undefined) return undefined;
  const pieces = players.flatMap((side, player) =>
    (new RegExp(`${side}:([^;]*)`).exec(array)?.[1]?.split(' ') ?? []).flatMap((word) => {
      const cell = board.find(word.slice(1));
      return cell ? [[cell.index, { kind: word[0]!, player }] as const] : [];
    }),
  );
  return new Map(pieces);
}

/** Throws an `InputError` if a letter is no piece's, or its notation is at fault. */
export function piecesFrom(ruleSet: RuleSet, pieces: Design['pieces']): PieceType[] {
  const { board, movement, compass, players, array } = ruleSet;
  const ground = {
    movement,
    compass,
    cells: [...board.cells.keys()],
    players: players.length,
    budget: budgetOn(board),
  };
  return Object.entries(pieces).map(([kind, { moves, name }]) => {
    if (!PIECE_KINDS.includes(kind))
      throw new InputError('bad-option', `${kind} is the name of a pole, so it cannot be a piece’s letter.`);
    const old = ruleSet.pieces.find((piece) => piece.kind === kind);
    if (isPawn({ kind }) && !old) throw new InputError('bad-option', `There can be no piece ${kind}. ${NO_PAWNS}`);
    const startsOn = array && ((player: number, cell: number): boolean => isLike(array.get(cell), { kind, player }));
    return { ...pieceFromNotation(kind, moves, { ...ground, startsOn }, old), ...(name && { name }) };
  });
}

/** The same rules with more pieces. Each takes the place of any that had its letter. */
export const withPieces = (rules: RuleSet, ...added: PieceType[]): RuleSet => ({
  ...rules,
  pieces: rules.pieces
    .map((old) => added.find(({ kind }) => kind === old.kind) ?? old)
    .concat(added.filter(({ kind }) => !rules.pieces.some((old) => old.kind === kind))),
});
