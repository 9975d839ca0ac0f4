import { minBy } from '../base/collections.ts';
import { range } from '../base/numbers.ts';
import { isAttackedWithout } from '../rules/core/attacks.ts';
import {
  destinationOf,
  EXCHANGE,
  KIND,
  KING,
  NO_CELL,
  originOf,
  ownerOf,
  PAWN,
  PIECE,
  PLAYER_SHIFT,
  playerSet,
  promotionOf,
} from '../rules/core/codes.ts';
import { MAX_PLIES, type State } from '../rules/core/state.ts';
import type { Weights } from './weights.ts';

// Moves are tried by rank: the remembered best, captures that gain, killers, quiet moves by history, captures that lose.
const REMEMBERED = 1 << 30;
const GAINING = 1 << 24;
export const KILLER = 1 << 20;
export const LOSING = -(1 << 20);
const HISTORY_LIMIT = 1 << 14;
/** What a king counts as, where he can be taken. */
const KING_VALUE = 5000;

/** Guesses which moves are best, so that alpha-beta can cut the rest short. */
export class Ordering {
  readonly #state: State;
  readonly #values: Int32Array;
  /** By player: the kind that is worth most of those that a pawn may become. */
  readonly #bestPromotions: readonly (number | undefined)[];
  /** Two for each ply: quiet moves that refuted a sibling. */
  readonly #killers = new Int32Array(2 * MAX_PLIES);
  /** By piece and destination. */
  readonly #history: Int32Array;

  constructor(state: State, { values }: Weights) {
    this.#state = state;
    const { kingsFall, players, promotions } = state.compiled;
    this.#values = values.map((value, piece) => (kingsFall && (piece & KIND) === KING ? KING_VALUE : value));
    this.#bestPromotions = range(players).map((player) =>
      minBy([...promotions], (kind) => -values[(player << PLAYER_SHIFT) | kind]!),
    );
    this.#history = new Int32Array((PIECE + 1) * state.compiled.size);
  }

  /** The material that a move wins at once. */
  gainOf(move: number): number {
    const state = this.#state;
    const victim = state.victimOf(move);
    const piece = state.pieceOn(originOf(move));
    const mover = this.#values[piece]!;
    const promotion = promotionOf(move) === 0 ? 0 : this.#values[(piece & ~KIND) | promotionOf(move)]! - mover;
    return (victim === NO_CELL ? 0 : this.#values[state.pieceOn(victim)]!) + promotion - (move & EXCHANGE ? mover : 0);
  }

  rank(moves: Int32Array, ranks: Int32Array, count: number, remembered: number, ply: number): void {
    for (let index = 0; index < count; index++) {
      const move = moves[index]!;
      if (move === remembered) ranks[index] = REMEMBERED;
      else if (this.isNoisy(move)) ranks[index] = this.#rankNoisy(move);
      else if (move === this.#killers[2 * ply]) ranks[index] = KILLER + 1;
      else ranks[index] = move === this.#killers[2 * ply + 1] ? KILLER : this.#history[this.#keyOf(move)]!;
    }
  }

  isNoisy(move: number): boolean {
    return promotionOf(move) !== 0 || this.#state.victimOf(move) !== NO_CELL;
  }

  /** Whether a move puts a piece where it can be taken for more than it took. */
  hangs(move: number): boolean {
    const state = this.#state;
    const piece = state.pieceOn(originOf(move));
    if (move & EXCHANGE && state.compiled.players === 2) return this.gainOf(move) < 0;
    if ((piece & KIND) === PAWN || this.#values[piece]! <= this.gainOf(move) + 60) return false;
    return isAttackedWithout(state, originOf(move), destinationOf(move), ~playerSet(ownerOf(piece)));
  }

  /** Credits the quiet move at `index` with a cutoff, and debits the quiet ones tried before it. */
  reward(moves: Int32Array, index: number, depth: number, ply: number): void {
    const move = moves[index]!;
    if (this.isNoisy(move)) return;
    if (this.#killers[2 * ply] !== move) this.#killers[2 * ply + 1] = this.#killers[2 * ply]!;
    this.#killers[2 * ply] = move;

    const bonus = Math.min(24 * depth * depth, HISTORY_LIMIT >> 2);
    for (let tried = 0; tried <= index; tried++) {
      if (this.isNoisy(moves[tried]!)) continue;
      const key = this.#keyOf(moves[tried]!);
      this.#history[key]! += (tried === index ? bonus : -bonus) - (((this.#history[key]! * bonus) / HISTORY_LIMIT) | 0);
    }
  }

  #rankNoisy(move: number): number {
    const piece = this.#state.pieceOn(originOf(move));
    const order = 16 * this.gainOf(move) - (this.#values[piece]! >> 4);
    return (
      order +
      ((promotionOf(move) !== 0 && promotionOf(move) !== this.#bestPromotions[ownerOf(piece)]) || this.hangs(move)
        ? 2 * LOSING
        : GAINING)
    );
  }

  #keyOf(move: number): number {
    return this.#state.pieceOn(originOf(move)) * this.#state.compiled.size + destinationOf(move);
  }
}

/** Swaps the best of the moves from `first` on into that place, and returns it. Most nodes need only the first few. */
export function takeBest(moves: Int32Array, ranks: Int32Array, first: number, count: number): number {
  let best = first;
  for (let index = first + 1; index < count; index++) if (ranks[index]! > ranks[best]!) best = index;
  const move = moves[best]!;
  const rank = ranks[best]!;
  moves[best] = moves[first]!;
  ranks[best] = ranks[first]!;
  moves[first] = move;
  ranks[first] = rank;
  return move;
}
