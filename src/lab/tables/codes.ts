// An entry of a table is one number, for the side to move. From MATED up it counts the plies to
// mate, so losses are even and wins are odd.

export const DRAW = 0;
/** No position. */
export const ILLEGAL = 1;
export const MATED = 4;

export type Result = 'win' | 'draw' | 'loss';

export const resultOf = (code: number): Result => (code < MATED ? 'draw' : code & 1 ? 'win' : 'loss');

/** The winner's moves until mate. */
export const movesToMate = (code: number): number => (code - MATED + 1) >> 1;

/** What a move is worth to the side that makes it, given the entry for the position after it. */
export const backedUp = (code: number): number => (code < MATED ? DRAW : code + 1);

/** Higher is better: quick wins, slow wins, draws, slow losses, quick losses. */
export const meritOf = (code: number): number => (code < MATED ? 0 : code & 1 ? 1e5 - code : code - 1e5);
