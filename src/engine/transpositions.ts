import { SURE } from './scores.ts';

export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = AT_LEAST | AT_MOST;

const BITS = 20;
const FIELDS = 3;

/** What earlier searches found out about positions. `find` leaves one position's entry in the public fields. */
export class Transpositions {
  move = 0;
  score = 0;
  depth = 0;
  bound = 0;

  /** For each slot: the high half of the hash, the best move, and the score, depth and bound in one number. */
  readonly #slots = new Int32Array(FIELDS << BITS);

  find(low: number, high: number, ply: number): void {
    const at = FIELDS * (low >>> (32 - BITS));
    const packed = this.#slots[at] === high ? this.#slots[at + 2]! : 0;
    const score = packed >> 16;
    this.move = packed === 0 ? 0 : this.#slots[at + 1]!;
    this.bound = packed & EXACT;
    this.depth = (packed >> 2) & 0xff;
    this.score = score >= SURE ? score - ply : score <= -SURE ? score + ply : score;
  }

  /** A mate is kept as its distance from the position, and not from the root. */
  keep(low: number, high: number, ply: number, move: number, score: number, depth: number, bound: number): void {
    const at = FIELDS * (low >>> (32 - BITS));
    const same = this.#slots[at] === high;
    if (same && bound !== EXACT && ((this.#slots[at + 2]! >> 2) & 0xff) > depth + 2) return;
    this.#slots[at] = high;
    if (move !== 0 || !same) this.#slots[at + 1] = move;
    this.#slots[at + 2] =
      ((score >= SURE ? score + ply : score <= -SURE ? score - ply : score) << 16) | (depth << 2) | bound;
  }
}
