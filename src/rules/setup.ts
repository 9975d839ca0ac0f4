import { BEYOND, setOfKinds } from './core/codes.ts';
import { CASTLER_KIND, isLike, KING_KIND, withTags, type Piece, type PieceKind, type Placement } from './pieces.ts';
import type { Castling, Rules } from './rules.ts';
import { isBeyond } from './tags.ts';

/** Pieces on a board and the state of play, which nobody has yet checked. */
export interface Setup {
  readonly pieces: Placement;
  readonly turn: number;
  /** The cells of the rooks that may still castle, and of the pieces that still have an unmoved piece's routes. */
  readonly castling: readonly number[];
  /** The cells behind pawns that made a double step in the last turn, or have made one in this. */
  readonly enPassant: readonly number[];
  /** Moves, by anyone, since the last capture or pawn move. */
  readonly clock: number;
  /** The move number, which covers one turn by each player. */
  readonly round: number;
  /** The number of this turn, where turns are counted, and how many of its moves have been made. */
  readonly series: number;
  readonly made: number;
  /** The cells that a rule remembers from the last move, in its own order. It is never empty. */
  readonly touched?: readonly number[] | undefined;
}

export const setupOf = (pieces: Placement, turn: number = 0): Setup => ({
  pieces,
  turn,
  castling: [],
  enPassant: [],
  clock: 0,
  round: 1,
  series: 1,
  made: 0,
});

/** A setup without the tags and the memory that only other rules have. */
export function fittedTo({ layers, lending, kinds, hooks }: Rules, { touched, ...setup }: Setup): Setup {
  const gains = lending?.kept ? setOfKinds(kinds) : 0;
  const keptOf = ({ kind, tags = 0 }: Piece): number => tags & ((layers ? BEYOND : 0) | gains) & ~setOfKinds([kind]);
  const strays = [...setup.pieces].filter(([, piece]) => piece.tags && keptOf(piece) !== piece.tags);
  const mended = strays.map(([cell, piece]) => [cell, withTags(piece, keptOf(piece))] as const);
  return {
    ...setup,
    ...(mended.length > 0 && { pieces: new Map([...setup.pieces, ...mended]) }),
    ...(touched?.length && hooks.some(({ touches }) => touches) && { touched }),
  };
}

/** The cells of the pieces that stand where they could have an unmoved piece's routes. */
export const possiblyUnmoved = ({ unmoved }: Rules, pieces: Placement): number[] =>
  unmoved.filter(({ cell, piece }) => isLike(pieces.get(cell), piece)).map(({ cell }) => cell);

export const isUnmovedHome = ({ unmoved }: Rules, cell: number): boolean => unmoved.some((one) => one.cell === cell);

/** The castlings that the rules allow, and whose king and rook are at home. */
export function possibleCastlings(rules: Rules, pieces: Placement): Castling[] {
  return rules.castlings.filter(({ player, king, rook, barredBy }) => {
    const stands = (kind: PieceKind, cell: number): boolean =>
      isLike(pieces.get(cell), { kind, player }) && !isBeyond(pieces.get(cell));
    return !barredBy && stands(KING_KIND, king[0]!) && stands(CASTLER_KIND, rook[0]!);
  });
}
