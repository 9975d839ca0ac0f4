// A worth is two whole numbers in one double, so that one addition serves both: what a thing is worth with full armies,
// and what it is worth with none.

/** Each is kept in this many parts of a hundredth of a pawn. */
const FINE = 64;
const SPLIT = 2 ** 26;

/** From two amounts in hundredths of a pawn. */
export const worthOf = (early: number, late: number): number =>
  Math.round(FINE * early) + SPLIT * Math.round(FINE * late);

/** In hundredths of a pawn, with a share of the armies left. */
export function pointsOf(worth: number, phase: number): number {
  const late = Math.round(worth / SPLIT);
  return (late + (worth - SPLIT * late - late) * phase) / FINE;
}

/** Adds up the worth of terms. The weights are fitted with one that also notes what it is told. */
export class Ledger {
  total = 0;
  /** The player whose terms these are. */
  side = 0;
  /** By term. */
  readonly worths: Float64Array;

  constructor(worths: Float64Array) {
    this.worths = worths;
  }

  open(side: number): void {
    this.side = side;
    this.total = 0;
  }

  /** Any longer, and V8 would not always inline it. */
  add(term: number, count: number): void {
    this.total += count * this.worths[term]!;
  }
}
