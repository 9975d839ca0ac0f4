import { InputError } from '../../base/errors.ts';
import type { Design, DesignedPiece, Game } from '../../games/definition.ts';
import { designOf } from '../../games/designs/design.ts';
import { LONGEST_NAME, NOT_IN_A_NAME } from '../../games/designs/id.ts';
import { mirrored, openingSetup } from '../../lab/design/mirror.ts';
import { arrayOf, makeSetup } from '../../notation/position.ts';
import { parseBetza } from '../../rules/betza/parse.ts';
import { without } from '../../rules/inspect.ts';
import { isKing, PIECE_KINDS, type PieceKind, type Placement } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';
import { arrayIn, redesigned, type Designing } from './designing.ts';
import { changesBetween } from './editing.ts';

// The ways from one state of a design to the next. Each throws an `InputError` if the result would be at fault.

/** The side that has no king to be mated, where that is the aim. */
export function kinglessSide(screen: Designing): number | undefined {
  const kings = [...arrayIn(screen).pieces.values()].filter(isKing);
  const { players, kings: role } = screen.bench;
  return [...players.keys()].find((side) => role !== 'common' && !kings.some(({ player }) => player === side));
}

/** Whether the first army is being placed for everyone. */
export function isMirrored(screen: Designing): boolean {
  const { pieces } = arrayIn(screen);
  const images = screen.apart ? undefined : mirrored(screen.bench, pieces).value;
  return images !== undefined && changesBetween(pieces, images.pieces) === 0;
}

/** An array as text, with whatever castling it allows. It may have letters that the rules do not have yet. */
export const arrayText = (rules: Rules, pieces: Placement, turn: number = 0): string =>
  makeSetup({ ...rules, kinds: PIECE_KINDS }, { ...openingSetup(rules, pieces), turn });

export function withArray(screen: Designing, pieces: Placement): Designing {
  if (changesBetween(pieces, arrayIn(screen).pieces) === 0) return screen;
  const usual = arrayOf(screen.game);
  const array = arrayText(screen.bench, pieces, arrayIn(screen).turn);
  const isUsual = usual ? array === makeSetup(screen.game, usual) : pieces.size === 0;
  return redesigned(screen, { ...screen.design, array: isUsual ? undefined : array });
}

export function withMirroredArray(screen: Designing, army: Placement): Designing {
  const { value, fault } = mirrored(screen.bench, army);
  if (!value) throw new InputError('invalid-position', fault);
  return { ...withArray(screen, value.pieces), apart: false };
}

export const withOptions = (screen: Designing, game: Game): Designing =>
  redesigned(screen, { ...screen.design, options: designOf(game).options });

export function withPiece(screen: Designing, kind: PieceKind, piece: DesignedPiece): Designing {
  // A design's id has room only for sound notation.
  parseBetza(piece.moves, (cause, at) => {
    throw new InputError('bad-option', `At character ${at + 1}, ${cause}.`);
  });
  return redesigned({ ...screen, kind }, { ...screen.design, pieces: { ...screen.design.pieces, [kind]: piece } });
}

const others = ({ pieces }: Design, kind: PieceKind): Design['pieces'] =>
  Object.fromEntries(Object.entries(pieces).filter(([letter]) => letter !== kind));

export const cellsOfKind = (screen: Designing, kind: PieceKind): number[] =>
  [...arrayIn(screen).pieces].flatMap(([cell, piece]) => (piece.kind === kind ? cell : []));

/** A piece of the board's own gets its move back. One that was added goes, from the array too. */
export function withoutPiece(screen: Designing, kind: PieceKind): Designing {
  const { design, game, bench } = screen;
  const { pieces, turn } = arrayIn(screen);
  const left = game.kinds.includes(kind) ? pieces : cellsOfKind(screen, kind).reduce<Placement>(without, pieces);
  const array = left === pieces ? design.array : arrayText(bench, left, turn);
  return redesigned(screen, { ...design, pieces: others(design, kind), array });
}

/** An added piece under another letter, in the array too. */
export function withLetter(screen: Designing, kind: PieceKind, letter: PieceKind): Designing {
  const { design, bench } = screen;
  const { pieces, turn } = arrayIn(screen);
  const relettered = [...pieces].map(
    ([cell, piece]) => [cell, piece.kind === kind ? { ...piece, kind: letter } : piece] as const,
  );
  return redesigned(
    { ...screen, kind: letter },
    {
      ...design,
      pieces: { ...others(design, kind), [letter]: design.pieces[kind]! },
      array: design.array && arrayText(bench, new Map(relettered), turn),
    },
  );
}

/** Typed text as a name: one line, with nothing that would turn the words around it. */
export const asName = (text: string, longest: number): string =>
  text.replaceAll(NOT_IN_A_NAME, ' ').trimStart().slice(0, longest).toWellFormed();

export const withName = (screen: Designing, text: string): Designing => ({
  ...screen,
  design: { ...screen.design, name: asName(text, LONGEST_NAME) },
});
