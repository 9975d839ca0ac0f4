import { seeded } from '../../../base/random.ts';
import { CASTLING, NO_CELL, originOf, ownerOf } from '../../../rules/core/codes.ts';
import type { State } from '../../../rules/core/state.ts';
import { NO_POST, type Distances } from './distances.ts';
import type { Guide, Meter } from './line-search.ts';
import { AWAY, MOST_PLANS, PLAN_SHIFT, SPARE, SPARE_BITS, type Plans } from './plans.ts';
import type { Sketch } from './sketch.ts';

/** This many plans can be gone through in one unit of work. */
const PLANS_PER_UNIT = 32;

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
  count = 0;
}

/** Allows a move only if the men could still carry out one of the plans. */
export class PlanGuide implements Guide {
  /** Like men may have changed places, and then other plans of the batch are alive. */
  signature = 0;
  readonly #state: State;
  readonly #distances: Distances;
  readonly #plans: Plans;
  readonly #spend: Meter;
  /** The man who stands on each occupied cell. */
  readonly #men: Int32Array;
  readonly #homes: Int32Array;
  /** Each man's post. The first player's men come first, and each army begins and ends at these. */
  readonly #posts: Int32Array;
  readonly #bounds: readonly number[];
  /** The moves that each player has left. */
  readonly #left: Int32Array;
  readonly #keys: Int32Array;
  readonly #steps = [new Step()];
  #depth = 0;

  constructor(state: State, { men, armies, budgets, distances }: Sketch, plans: Plans, spend: Meter) {
    const random = seeded(men.length);
    this.#state = state;
    this.#distances = distances;
    this.#plans = plans;
    this.#spend = spend;
    this.#men = new Int32Array(state.compiled.size);
    men.forEach(({ home }, man) => (this.#men[distances.cells[home]!] = man));
    this.#homes = Int32Array.from(men, ({ home }) => home);
    this.#posts = this.#homes.slice();
    this.#bounds = [0, armies[0]!.length, men.length];
    this.#left = Int32Array.from(budgets);
    this.#keys = Int32Array.from({ length: men.length * state.compiled.size }, () => random() * 2 ** 32);
    Object.assign(this.#steps[0]!, { live: plans.live, count: plans.count });
  }

  enter(move: number): boolean {
    const state = this.#state;
    const distances = this.#distances;
    const piece = state.pieceOn(originOf(move));
    const mover = this.#men[originOf(move)]!;
    const from = distances.postOf(piece, originOf(move));
    const to = distances.arrivalOf(from, move);
    const step = (this.#steps[this.#depth + 1] ??= new Step());
    if (this.#sift(this.#steps[this.#depth]!, step, mover, from, to, 1, 1) === 0) return false;

    const castling = move & CASTLING ? state.castlingOf(move) : undefined;
    const cell = castling ? castling.rookFrom : state.victimOf(move);
    step.mover = mover;
    step.from = from;
    step.to = to;
    step.other = cell === NO_CELL ? -1 : this.#men[cell]!;
    if (cell !== NO_CELL) {
      step.otherFrom = distances.postOf(state.pieceOn(cell), cell);
      step.otherTo = castling ? distances.postOf(state.pieceOn(cell), castling.rookTo) : NO_POST;
      this.#shift(step.other, step.otherFrom, step.otherTo);
    }
    this.#shift(mover, from, to);
    this.#left[ownerOf(piece)]!--;
    this.#depth++;
    return true;
  }

  leave(): void {
    const { mover, from, to, other, otherFrom, otherTo } = this.#steps[this.#depth--]!;
    this.#left[ownerOf(this.#distances.pieces[from]!)]!++;
    this.#shift(mover, to, from);
    if (other >= 0) this.#shift(other, otherTo, otherFrom);
  }

  isHopeless(): boolean {
    const step = this.#steps[this.#depth]!;
    step.count = this.#sift(this.#steps[this.#depth - 1]!, step, step.mover, step.from, step.to, 1, MOST_PLANS);
    if (step.other >= 0) step.count = this.#sift(step, step, step.other, step.otherFrom, step.otherTo, 0, MOST_PLANS);

    // Captures are slow to judge, so the plans after the first that passes are left for later.
    const { live, count } = step;
    let first = 0;
    for (; first < count; first++) {
      const doomed = this.#plans.doomed[live[first]! >> PLAN_SHIFT];
      if (!doomed || this.#mayTake(doomed, live[first]!)) break;
    }
    if (first > 0) {
      this.#spend(first);
      live.copyWithin(0, first, count);
    }
    return (step.count -= first) === 0;
  }

  #shift(man: number, from: number, to: number): void {
    const { cells } = this.#distances;
    const keys = man * this.#men.length;
    this.#posts[man] = to;
    if (from !== NO_POST) this.signature ^= this.#keys[keys + cells[from]!]!;
    if (to === NO_POST) return;
    this.signature ^= this.#keys[keys + cells[to]!]!;
    this.#men[cells[to]!] = man;
  }

  /** Whether the men whom a plan has no room for could still be taken. */
  #mayTake(doomed: readonly number[], plan: number): boolean {
    const bounds = this.#bounds;
    for (let player = 0; player < 2; player++) {
      let spare = (plan >> (player * SPARE_BITS)) & SPARE;
      let captures = this.#left[1 - player]!;
      for (const man of doomed) {
        if (man < bounds[player]! || man >= bounds[player + 1]! || this.#posts[man] === NO_POST) continue;
        if (--captures < 0 || (spare -= this.#sacrificeOf(man, spare, 1 - player, plan)) < 0) return false;
      }
    }
    return true;
  }

  /** The fewest moves in which a man could come where the enemy could take him, if they are `within` some. */
  #sacrificeOf(man: number, within: number, enemy: number, plan: number): number {
    const distances = this.#distances;
    const perils = distances.perilsOf(this.#posts[man]!);
    const spare = (plan >> (enemy * SPARE_BITS)) & SPARE;
    let least = within + 1;
    for (let captor = this.#bounds[enemy]!; captor < this.#bounds[enemy + 1]! && least > 0; captor++) {
      const post = this.#posts[captor]!;
      const aim = this.#plans.targets[captor]![plan >> PLAN_SHIFT]!;
      const target = aim === AWAY ? NO_POST : aim;
      const { moves, strikes } = distances.from(post);
      const allowance = spare + (aim === AWAY ? Number(post === this.#homes[captor]) : moves[target]!);
      for (let index = 0; allowance > 0 && index < perils.length && perils[index]!.moves < least; index++) {
        const { cell, moves: needed } = perils[index]!;
        if (strikes[cell]! <= allowance && distances.viaCapture(post, cell, target) <= allowance) least = needed;
      }
    }
    return least;
  }

  /** Copies up to `most` of the plans that outlive a man's change of post, which took some moves. Returns how many. */
  #sift(source: Step, step: Step, man: number, from: number, to: number, moves: number, most: number): number {
    const { live, count } = source;
    if (step.live.length < count) step.live = new Int32Array(Math.min(2 * count, MOST_PLANS));
    const kept = step.live;
    const targets = this.#plans.targets[man]!;
    const before = this.#distances.from(from).moves;
    const after = this.#distances.from(to).moves;
    const shift = ownerOf(this.#distances.pieces[from]!) * SPARE_BITS;
    const homeward = Number(to === this.#homes[man]) - Number(from === this.#homes[man]);
    let found = 0;
    let index = 0;
    for (; index < count; index++) {
      const plan = live[index]!;
      const target = targets[plan >> PLAN_SHIFT]!;
      const lost = moves + (target === AWAY ? homeward : after[target]! - before[target]!);
      if (lost > ((plan >> shift) & SPARE)) continue;
      kept[found++] = plan - (lost << shift);
      if (found === most) break;
    }
    if (index >= PLANS_PER_UNIT) this.#spend(Math.trunc(index / PLANS_PER_UNIT));
    return found;
  }
}
