import { seeded } from '../../../base/random.ts';
import {
  CASTLING,
  destinationOf,
  NO_CELL,
  originOf,
  ownerOf,
  KIND,
  EXCHANGE,
  promotionOf,
} from '../../../rules/core/codes.ts';
import type { State } from '../../../rules/core/state.ts';
import { NO_POST, type Distances } from './distances.ts';
import type { Guide, Meter } from './line-search.ts';
import type { Sketch } from './sketch.ts';

// A live plan is one number: from the lowest bit, each player's spare moves, and then which plan it is.
const SPARE_BITS = 7;
const SPARE = (1 << SPARE_BITS) - 1;
const PLAN_SHIFT = 2 * SPARE_BITS;
export const MOST_PLANS: number = 1 << 16;
/** This many plans can be gone through in one unit of work. */
const PLANS_PER_UNIT = 32;

/** A batch of finished sketches, each kept as a target for every man. */
export class Plans {
  count = 0;
  readonly room: number;
  /** For each man, his target in each plan. */
  readonly targets: readonly Int32Array[];
  readonly live: Int32Array;
  readonly #sketch: Sketch;

  constructor(sketch: Sketch, room: number) {
    this.#sketch = sketch;
    this.room = room;
    this.targets = sketch.men.map(() => new Int32Array(room));
    this.live = new Int32Array(room);
  }

  /** Adds the sketch as it now is. */
  add(): void {
    const { men, spare } = this.#sketch;
    let live = (this.count << PLAN_SHIFT) | (spare[1]! << SPARE_BITS) | spare[0]!;
    for (let index = 0; index < men.length; index++) {
      const { fixed, post, cost, player } = men[index]!;
      if (fixed && post !== NO_POST) this.targets[index]![this.count] = post;
      else live += cost << (player * SPARE_BITS);
    }
    this.live[this.count++] = live;
  }
}

/** What one move did, and the plans that outlive it. */
class Step {
  mover = 0;
  from = NO_POST;
  to = NO_POST;
  /** The man who was taken or castled with, or -1. */
  other = -1;
  otherFrom = NO_POST;
  otherTo = NO_POST;
  live = new Int32Array(0);
  /** It is -1 until they are wanted, as most positions have been seen before. */
  count = -1;
}

/** Allows a move only if the men could still carry out one of the plans. */
export class PlanGuide implements Guide {
  /** Like men may have changed places, and then other plans of the batch are alive. */
  signature = 0;
  readonly #state: State;
  readonly #distances: Distances;
  readonly #targets: readonly Int32Array[];
  readonly #spend: Meter;
  /** The man who stands on each occupied cell. */
  readonly #men: Int32Array;
  readonly #keys: Int32Array;
  readonly #steps = [new Step()];
  #depth = 0;

  constructor(state: State, { men, distances }: Sketch, plans: Plans, spend: Meter) {
    const random = seeded(men.length);
    this.#state = state;
    this.#distances = distances;
    this.#targets = plans.targets;
    this.#spend = spend;
    this.#men = new Int32Array(state.compiled.size);
    men.forEach(({ home }, man) => (this.#men[distances.cells[home]!] = man));
    this.#keys = Int32Array.from({ length: men.length * state.compiled.size }, () => random() * 2 ** 32);
    Object.assign(this.#steps[0]!, { live: plans.live, count: plans.count });
  }

  enter(move: number): boolean {
    const state = this.#state;
    const distances = this.#distances;
    const piece = state.pieceOn(originOf(move));
    const arrival = promotionOf(move) === 0 ? piece : (piece & ~KIND) | promotionOf(move);
    const mover = this.#men[originOf(move)]!;
    const from = distances.postOf(piece, originOf(move));
    const to = move & EXCHANGE ? NO_POST : distances.postOf(arrival, destinationOf(move));
    const step = (this.#steps[this.#depth + 1] ??= new Step());
    if (this.#sift(this.#current(), step, mover, from, to, 1, 1) === 0) return false;

    const castling = move & CASTLING ? state.compiled.castlings.find((way) => way.move === move) : undefined;
    const cell = castling ? castling.rookFrom : state.victimOf(move);
    step.mover = mover;
    step.from = from;
    step.to = to;
    step.count = -1;
    step.other = cell === NO_CELL ? -1 : this.#men[cell]!;
    if (cell !== NO_CELL) {
      step.otherFrom = distances.postOf(state.pieceOn(cell), cell);
      step.otherTo = castling ? distances.postOf(state.pieceOn(cell), castling.rookTo) : NO_POST;
      this.#shift(step.other, step.otherFrom, step.otherTo);
    }
    this.#shift(mover, from, to);
    this.#depth++;
    return true;
  }

  leave(): void {
    const { mover, from, to, other, otherFrom, otherTo } = this.#steps[this.#depth--]!;
    this.#shift(mover, to, from);
    if (other >= 0) this.#shift(other, otherTo, otherFrom);
  }

  #shift(man: number, from: number, to: number): void {
    const { cells } = this.#distances;
    const keys = man * this.#men.length;
    if (from !== NO_POST) this.signature ^= this.#keys[keys + cells[from]!]!;
    if (to === NO_POST) return;
    this.signature ^= this.#keys[keys + cells[to]!]!;
    this.#men[cells[to]!] = man;
  }

  #current(): Step {
    const step = this.#steps[this.#depth]!;
    if (step.count >= 0) return step;
    step.count = this.#sift(this.#steps[this.#depth - 1]!, step, step.mover, step.from, step.to, 1, MOST_PLANS);
    if (step.other >= 0) step.count = this.#sift(step, step, step.other, step.otherFrom, step.otherTo, 0, MOST_PLANS);
    return step;
  }

  /** Copies up to `most` of the plans that outlive a man's change of post, which took some moves. Returns how many. */
  #sift(source: Step, step: Step, man: number, from: number, to: number, moves: number, most: number): number {
    const { live, count } = source;
    if (step.live.length < count) step.live = new Int32Array(Math.min(2 * count, MOST_PLANS));
    const kept = step.live;
    const targets = this.#targets[man]!;
    const before = this.#distances.from(from).moves;
    const after = this.#distances.from(to).moves;
    const shift = ownerOf(this.#distances.pieces[from]!) * SPARE_BITS;
    let found = 0;
    let index = 0;
    for (; index < count; index++) {
      const plan = live[index]!;
      const target = targets[plan >> PLAN_SHIFT]!;
      const lost = moves + after[target]! - before[target]!;
      if (lost > ((plan >> shift) & SPARE)) continue;
      kept[found++] = plan - (lost << shift);
      if (found === most) break;
    }
    if (index >= PLANS_PER_UNIT) this.#spend(Math.trunc(index / PLANS_PER_UNIT));
    return found;
  }
}
