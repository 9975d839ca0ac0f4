export interface MoveInfo {
  /** Castling is the king's move. */
  readonly from: string;
  readonly to: string;
  readonly promotion?: 'Q' | 'R' | 'B' | 'N';
  readonly san: string;
}
