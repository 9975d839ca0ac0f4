import { PIECE, PIECE_BITS, pieceCode, pieceFromCode } from './core/codes.ts';
import type { State } from './core/state.ts';
import type { Piece, Placement } from './pieces.ts';

/** A number for each piece and its cell, in the cells' order. It is far quicker to make than a map, and smaller. */
export type Packed = readonly number[];

export const pack = (pieces: Placement): Packed =>
  Array.from(pieces, ([cell, piece]) => (cell << PIECE_BITS) | pieceCode(piece)).toSorted((a, b) => a - b);

const gathered: number[] = [];

export function packState({ cells }: State): Packed {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell]! & PIECE) gathered[count++] = (cell << PIECE_BITS) | (cells[cell]! & PIECE);
  return gathered.slice(0, count);
}

export function unpack(packed: Packed): Placement {
  const pieces = new Map<number, Piece>();
  for (const entry of packed) pieces.set(entry >> PIECE_BITS, pieceFromCode(entry & PIECE));
  return pieces;
}
