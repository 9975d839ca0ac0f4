import type { Limits } from '../rooms/limits.ts';
import { RoomError } from '../rooms/room-error.ts';
import type { ComputerTask, Decision, THINKING_JOBS } from './thinking.ts';
import { Thread } from './thread.ts';

type Thinker = Thread<typeof THINKING_JOBS>;

/** The longest that a computer means to think, beyond what its game may cost. */
const THINKING_SECONDS = 10;

/** A thread with nothing to do for this long gives its memory back. */
const IDLE_MS = 60_000;

/** The threads in which every room's computers think, each in its turn. */
export class Computers {
  readonly #limits: Limits;
  readonly #idle = new Map<Thinker, NodeJS.Timeout>();
  readonly #waiting: (() => void)[] = [];
  #busy = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  async decide(task: ComputerTask): Promise<Decision> {
    if (this.#busy < this.#limits.computers) this.#busy++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    const thread = this.#take();
    try {
      const decision = await thread.call('decide', task);
      this.#idle.set(
        thread,
        setTimeout(() => thread.end(new Error('It was idle.')), IDLE_MS),
      );
      return decision;
    } catch (error) {
      thread.end(error as Error);
      // It may only be that the machine was busy, so the players' pages try again.
      throw error instanceof RoomError
        ? new RoomError('failed', `The computer could not move. ${error.message}`)
        : error;
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#busy--;
    }
  }

  #take(): Thinker {
    const seconds = this.#limits['game-seconds'] + THINKING_SECONDS;
    const thread: Thinker =
      [...this.#idle.keys()].at(-1) ??
      new Thread('computer-worker.js', seconds, this.#limits, () => this.#forget(thread));
    this.#forget(thread);
    return thread;
  }

  #forget(thread: Thinker): void {
    clearTimeout(this.#idle.get(thread));
    this.#idle.delete(thread);
  }
}
