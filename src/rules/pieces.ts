import type { Line } from '../geometry/lines.ts';
import type { Route } from './routes.ts';

/** A piece's letter. X and Y name the poles, which leaves 24. */
export type PieceKind = string;

/** Whatever has one of these letters plays that part, however it moves. */
export const KING_KIND = 'K';
export const PAWN_KIND = 'P';
export const CASTLER_KIND = 'R';

/** Every letter, in the order in which a position lists its pieces. */
export const PIECE_KINDS: readonly PieceKind[] = Array.from('KQRBNJACDEFGHILMOSTUVWZP');

export const byListOrder = (a: PieceKind, b: PieceKind): number => PIECE_KINDS.indexOf(a) - PIECE_KINDS.indexOf(b);

/** A drawing that a game brings for a piece of its own, as paths in a box of 100. */
export interface Emblem {
  /** What stands on its base, written with M, L and C alone. With none, the piece is a disc. */
  readonly outline?: string;
  readonly lines: string;
  readonly colours?: { readonly body?: string; readonly detail?: string };
}

/** All that there is to say of one kind of piece in one game. */
export interface PieceType {
  readonly kind: PieceKind;
  readonly name: string;
  /** The name of the figure that draws it, or each player's emblem. With neither, it is drawn as its letter. */
  readonly look?: string | readonly Emblem[] | undefined;
  /** A capital that other people write for it, which is read too. */
  readonly otherLetter?: string;
  /** Its move in Betza's notation, if it was given so. */
  readonly notation?: string;
  /** The lines that it slides or rides along. */
  readonly lines: readonly Line[];
  /** It moves differently for each player. */
  readonly sided: boolean;
  /** Some route of it needs a piece to hop over. */
  readonly hops?: boolean;
  /** A pawn may become one. */
  readonly promotable: boolean;
  /** Like a pawn, it promotes, takes and is taken en passant, and restarts the count of fifty moves. */
  readonly pawnlike?: boolean;
  /** Where it may stand, if it is kept to part of the board. */
  readonly mayStand?: (cell: number, player: number) => boolean;
  readonly routes: (from: number, player: number) => readonly Route[];
}

export interface Piece {
  readonly kind: PieceKind;
  /** An index into the game's players, who are listed in order of play. */
  readonly player: number;
  /** What a rule has done to this very piece, as the bits `BEYOND` and `GAINED`. It is never 0. */
  readonly tags?: number;
}

export const withTags = ({ kind, player }: Piece, tags: number): Piece =>
  tags === 0 ? { kind, player } : { kind, player, tags };

/** Whether a piece is there, and is of another's kind and side. */
export const isLike = (piece: Piece | undefined, { kind, player }: Piece): boolean =>
  piece?.kind === kind && piece.player === player;

/** The pieces on a board, by cell. */
export type Placement = ReadonlyMap<number, Piece>;

/** The kind that a capital stands for in a game: its own, or one that other people write so. */
export const kindWritten = (
  { types }: { readonly types: Readonly<Record<PieceKind, PieceType>> },
  capital: string,
): PieceKind | undefined =>
  Object.hasOwn(types, capital)
    ? capital
    : Object.values(types).find(({ otherLetter }) => otherLetter === capital)?.kind;

export const isKing = (piece: Pick<Piece, 'kind'> | undefined): boolean => piece?.kind === KING_KIND;

export const isPawn = (piece: Pick<Piece, 'kind'> | undefined): boolean => piece?.kind === PAWN_KIND;

export const isPawnlike = (
  { types }: { readonly types: Readonly<Record<PieceKind, PieceType>> },
  piece: Pick<Piece, 'kind'> | undefined,
): boolean => piece !== undefined && (isPawn(piece) || types[piece.kind]?.pawnlike === true);

/** The kinds that are neither king nor pawn, as a position lists them. A game may have some that no pawn becomes. */
export const officerKinds = (rules: Parameters<typeof isPawnlike>[0]): PieceKind[] =>
  Object.keys(rules.types).filter((kind) => !isKing({ kind }) && !isPawnlike(rules, { kind }));
