/** What a pawn may become in chess. A game with more pieces, or another aim, has `string` in its place. */
export type UsualPromotion = 'Q' | 'R' | 'B' | 'N';

export interface MoveInfo<Promotion extends string = UsualPromotion> {
  /** Castling is the king's move. */
  readonly from: string;
  readonly to: string;
  readonly promotion?: Promotion;
  readonly san: string;
}
