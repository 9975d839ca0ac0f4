import { NO_POST } from './distances.ts';
import type { Sketch } from './sketch.ts';

// A live plan is one number: from the lowest bit, each player's spare moves, and then which plan it is.
export const SPARE_BITS = 7;
export const SPARE: number = (1 << SPARE_BITS) - 1;
export const PLAN_SHIFT: number = 2 * SPARE_BITS;
export const MOST_PLANS: number = 1 << 16;
/** The target of a man who may end anywhere but at home, and has been charged a move for it. */
export const AWAY = -1;

/** A batch of finished sketches, each kept as a target for every man. */
export class Plans {
  count = 0;
  readonly room: number;
  /** For each man, his target in each plan. */
  readonly targets: readonly Int32Array[];
  /** For each plan, the men who must be taken, if there are any. */
  readonly doomed: (number[] | undefined)[] = [];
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
    const { men, spare, state } = this.#sketch;
    let live = (this.count << PLAN_SHIFT) | (spare[1]! << SPARE_BITS) | spare[0]!;
    let doomed: number[] | undefined;
    for (let index = 0; index < men.length; index++) {
      const { fixed, post, cost, player } = men[index]!;
      if (fixed) this.targets[index]![this.count] = post;
      else if (cost > 0) this.targets[index]![this.count] = AWAY;
      if (!fixed || post !== NO_POST) continue;
      (doomed ??= []).push(index);
      live += cost << (player * SPARE_BITS);
    }
    this.doomed.push(state.compiled.traits.plainCaptures ? doomed : undefined);
    this.live[this.count++] = live;
  }
}
