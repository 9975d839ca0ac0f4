import type { Placement } from './pieces.ts';

/** Pieces on a board and the state of play, which nobody has yet checked. */
export interface Setup {
  readonly pieces: Placement;
  readonly turn: number;
  /** The cells of the rooks that may still castle. */
  readonly castling: readonly number[];
  /** The cell behind a pawn that has just made a double step. */
  readonly enPassant: number | undefined;
  /** Moves, by anyone, since the last capture or pawn move. */
  readonly clock: number;
  /** The move number, which covers one move by each player. */
  readonly round: number;
}

export const setupOf = (pieces: Placement, turn: number = 0): Setup => ({
  pieces,
  turn,
  castling: [],
  enPassant: undefined,
  clock: 0,
  round: 1,
});
