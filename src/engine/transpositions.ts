import { INFINITE, SURE } from './scores.ts';

export const AT_LEAST = 1;
export const AT_MOST = 2;
const EXACT = AT_LEAST | AT_MOST;
/** In place of a standing that has not been judged. */
export const UNJUDGED: number = -INFINITE;

/** What a node's best score says, given the move that raised alpha, or 0. */
export const boundOf = (best: number, beta: number, bestMove: number): number =>
  best >= beta ? AT_LEAST : bestMove === 0 ? AT_MOST : EXACT;

/** The table starts small, since a short search would spend much of its time on touching fresh memory. */
const FIRST_BITS = 15;
const MOST_BITS = 20;
const FIELDS = 4;

/** What earlier searches found out about positions. `find` leaves one position's entry in the public fields. */
export class Transpositions {
  move = 0;
  score = 0;
  depth = 0;
  bound = 0;
  standing: number = UNJUDGED;

  /** For each slot: the high half of the hash, the best move, the score, depth and bound in one, and the standing. */
  #slots = new Int32Array(FIELDS << FIRST_BITS);
  #bits = FIRST_BITS;
  #written = 0;

  find(low: number, high: number, ply: number): void {
    const slots = this.#slots;
    const at = FIELDS * (low >>> (32 - this.#bits));
    const packed = slots[at] === high ? slots[at + 2]! : 0;
    const score = packed >> 16;
    this.move = packed === 0 ? 0 : slots[at + 1]!;
    this.standing = packed === 0 ? UNJUDGED : slots[at + 3]!;
    this.bound = packed & EXACT;
    this.depth = (packed >> 2) & 0xff;
    this.score = score >= SURE ? score - ply : score <= -SURE ? score + ply : score;
  }

  /** Whether the entry found says on which side of a narrow window the score lies. */
  decides(beta: number): boolean {
    return (this.bound & (this.score >= beta ? AT_LEAST : AT_MOST)) !== 0;
  }

  /** A mate is kept as its distance from the position, and not from the root. */
  keep(
    low: number,
    high: number,
    ply: number,
    move: number,
    score: number,
    depth: number,
    bound: number,
    standing: number = UNJUDGED,
  ): void {
    if (this.#bits < MOST_BITS && ++this.#written >> this.#bits !== 0) this.#grow();
    const slots = this.#slots;
    const at = FIELDS * (low >>> (32 - this.#bits));
    const same = slots[at] === high;
    const oldDepth = (slots[at + 2]! >> 2) & 0xff;
    if (same ? bound !== EXACT && oldDepth > depth + 2 : depth === 0 && oldDepth > 3) return;
    slots[at] = high;
    if (move !== 0 || !same) slots[at + 1] = move;
    slots[at + 2] = ((score >= SURE ? score + ply : score <= -SURE ? score - ply : score) << 16) | (depth << 2) | bound;
    slots[at + 3] = standing;
  }

  /** Each entry goes to both slots that might now be its own. */
  #grow(): void {
    const old = this.#slots;
    const slots = (this.#slots = new Int32Array(FIELDS << ++this.#bits));
    for (let at = 0; at < old.length; at += FIELDS)
      for (let field = 0; field < FIELDS; field++)
        slots[2 * at + field] = slots[2 * at + FIELDS + field] = old[at + field]!;
  }
}
