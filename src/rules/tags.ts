import { BEYOND, kindsIn } from './core/codes.ts';
import type { Piece, PieceKind } from './pieces.ts';

// What rules have noted on a piece.

/** Whether a piece is on the second of a rule's `layers`. */
export const isBeyond = (piece: Piece | undefined): boolean => ((piece?.tags ?? 0) & BEYOND) !== 0;

/** The kinds whose moves a piece has gained for good. */
export const gainsOf = ({ tags = 0 }: Piece): PieceKind[] => kindsIn(tags);
