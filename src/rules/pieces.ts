/** In the order in which a position lists them. */
export const PIECE_KINDS = ['K', 'Q', 'R', 'B', 'N', 'J', 'P'] as const;

export type PieceKind = (typeof PIECE_KINDS)[number];

export const PROMOTIONS = ['Q', 'R', 'B', 'N'] as const;

export type Promotion = (typeof PROMOTIONS)[number];

export const PIECE_NAMES: Readonly<Record<PieceKind, string>> = {
  K: 'king',
  Q: 'queen',
  R: 'rook',
  B: 'bishop',
  N: 'knight',
  J: 'jester',
  P: 'pawn',
};

export interface Piece {
  readonly kind: PieceKind;
  /** An index into the game's players, who are listed in order of play. */
  readonly player: number;
}

/** The pieces on a board, by cell. */
export type Placement = ReadonlyMap<number, Piece>;
