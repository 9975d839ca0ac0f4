import type { Placement } from './pieces.ts';

/** Pieces on a board and the state of play, which nobody has yet checked. */
export interface Setup {
  readonly pieces: Placement;
  readonly turn: number;
  /** The cells of the rooks that may still castle. */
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
