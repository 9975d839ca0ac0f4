import { seeded } from '../base/random.ts';
import { PAWN, PLAYER_SHIFT } from '../rules/core/codes.ts';
import type { State } from '../rules/core/state.ts';
import { GUARDS_THE_WAY, IN_THE_WAY, type Weights } from './weights.ts';

const DOUBLED = 14;
const BITS = 14;

/** Judges passed and doubled pawns. Pawns seldom move, so each arrangement is remembered by its hash. */
export class PawnStructure {
  /** The caller lists each player's pawns here, from `player * size`, and hashes them with `keys`. */
  readonly pawns: Int32Array;
  readonly counts: Int32Array;
  readonly keys: Int32Array;

  readonly #state: State;
  readonly #weights: Weights;
  /** For each slot: the hash, and the score of each of up to three players. */
  readonly #known = new Int32Array(4 << BITS);

  constructor(state: State, weights: Weights) {
    const { players, size } = state.compiled;
    const random = seeded(size);
    this.#state = state;
    this.#weights = weights;
    this.pawns = new Int32Array(players * size);
    this.counts = new Int32Array(players);
    this.keys = this.pawns.map(() => random() * 2 ** 32);
  }

  of(player: number, hash: number): number {
    const at = 4 * (hash >>> (32 - BITS));
    if (this.#known[at] !== hash) {
      this.#known[at] = hash;
      for (let side = 0; side < this.counts.length; side++) this.#known[at + 1 + side] = this.#judge(side);
    }
    return this.#known[at + 1 + player]!;
  }

  #judge(side: number): number {
    const { size } = this.#state.compiled;
    let score = 0;
    for (let index = 0; index < this.counts[side]!; index++) {
      const cell = this.pawns[side * size + index]!;
      const row = (side * size + cell) * size;
      if (this.#hindrance(row, side) & IN_THE_WAY) score -= DOUBLED;
      else if (!(this.#hindrance(row, this.#state.playerAfter(side)) & (IN_THE_WAY | GUARDS_THE_WAY)))
        score += this.#weights.passed[((side << PLAYER_SHIFT) | PAWN) * size + cell]!;
    }
    return score;
  }

  /** What a player's pawns do to the way ahead of one pawn. */
  #hindrance(row: number, player: number): number {
    const first = player * this.#state.compiled.size;
    let flags = 0;
    for (let slot = first; slot < first + this.counts[player]!; slot++)
      flags |= this.#weights.ahead[row + this.pawns[slot]!]!;
    return flags;
  }
}
