import { PIECE_KINDS, type Piece, type PieceKind } from '../pieces.ts';

/** A cell's number fits in these bits, wherever one is packed. */
export const CELL = 0x3ff;
export const NO_CELL = -1;

// What stands on a cell is one number: the kind, then the player, then how many shadows fall there.

export const KING = 1;
export const QUEEN = 2;
export const KNIGHT = 5;
export const JESTER = 6;
export const PAWN = 7;
export const KIND = 7;
export const PIECE = 31;
export const ONE_SHADOW = 32;

const kindCode = (kind: PieceKind): number => PIECE_KINDS.indexOf(kind) + 1;

export const pieceCode = ({ kind, player }: Piece): number => (player << 3) | kindCode(kind);
export const ownerOf = (piece: number): number => piece >> 3;

const PIECES = Array.from({ length: PIECE + 1 }, (_, code): Piece => ({
  kind: PIECE_KINDS[(code & KIND) - 1]!,
  player: ownerOf(code),
}));
export const pieceFromCode = (code: number): Piece => PIECES[code]!;

/** A set of pieces has the bit `1 << code` for each. This is the set of all that a player can own. */
export const piecesOf = (player: number): number => 0xfe << (player << 3);

// A move is one number: origin, destination, the kind promoted to, and at most one of these flags.

export const DOUBLE_STEP = 1 << 23;
export const EN_PASSANT = 1 << 24;
export const CASTLING = 1 << 25;
/** The capture of a jester, which costs the capturer too. */
export const EXCHANGE = 1 << 26;

export const moveCode = (from: number, to: number): number => from | (to << 10);
export const promoting = (move: number, kind: number): number => move | (kind << 20);
export const originOf = (move: number): number => move & CELL;
export const destinationOf = (move: number): number => (move >> 10) & CELL;
export const promotionOf = (move: number): number => (move >> 20) & KIND;

// A node of a route tree is one number: its cell, these flags, and the size of its subtree.

export const QUIET = 1 << 10;
export const CAPTURES = 1 << 11;
export const PROMOTES = 1 << 12;
export const STEPS_TWICE = 1 << 13;
export const GUARDED = 1 << 14;
export const LAP = 1 << 15;
export const UNSHADED = 1 << 16;
export const SUBTREE_SHIFT = 17;
