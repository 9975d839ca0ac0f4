import { range } from '../../../base/numbers.ts';
import { makeMaterial } from '../material.ts';
import type { TableData } from '../table.ts';
import type { Draft } from './draft.ts';
import type { Order } from './follower.ts';
import { gateFor, open, remove, shut, type Gate } from './gate.ts';

/** Another thread, as the one that leads a build sees it. */
export interface Hand {
  /** It need not have started yet. */
  give(order: Order): void;
  dismiss(): void;
}

/** The threads that a build may have, its own included, and how to start another. They must be able to share memory. */
export interface Threads {
  readonly count: number;
  hire(onFailure: (error: Error) => void): Hand;
}

/** The leader waits only so long at a time, so that it hears of a failure or is cancelled. */
const WAIT_MILLISECONDS = 10;

/** Some hands, each of which joins in once it has started, even in mid-step. One that cannot leaves its share to the others. */
export class Crew {
  readonly #hands: readonly Hand[];
  /** By thread. */
  readonly #failures = new Map<number, Error>();
  readonly #given = new Set<TableData>();
  #draft: Draft | undefined;
  #gate: Gate | undefined;

  constructor(hands: number, threads: Threads) {
    this.#hands = range(hands).map((index) => threads.hire((error) => this.#failures.set(index + 1, error)));
  }

  /** Has them help with a step. `smaller` are the tables that the draft rests on. */
  open(draft: Draft, step: number, smaller: readonly TableData[]): void {
    if (draft !== this.#draft) this.#moveTo(draft, smaller);
    open(this.#gate!, step);
  }

  /** Whether one is still at the step, once the leader has found no task left. Throws if it has failed there. */
  isAtWork(): boolean {
    const thread = shut(this.#gate!, WAIT_MILLISECONDS);
    if (thread === undefined) return false;
    const failure = this.#failures.get(thread);
    if (failure) throw failure;
    return true;
  }

  dismiss(): void {
    if (this.#gate) remove(this.#gate);
    for (const hand of this.#hands) hand.dismiss();
  }

  #moveTo(draft: Draft, smaller: readonly TableData[]): void {
    if (this.#gate) remove(this.#gate);
    const gate = gateFor(this.#hands.length + 1);
    const tables = new Map<string, TableData>();
    for (const table of smaller) {
      const { material, entries, summary } = table;
      if (!this.#given.has(table)) tables.set(makeMaterial(material), { material, entries, summary });
      this.#given.add(table);
    }
    for (const [index, hand] of this.#hands.entries()) hand.give({ draft, gate, thread: index + 1, tables });
    [this.#draft, this.#gate] = [draft, gate];
  }
}
