import { setTimeout as pause } from 'node:timers/promises';
import { delayUntil } from '../match/clock.ts';
import type { Entry, Opening } from '../rooms/entries.ts';
import { MOST_ENTRIES } from '../rooms/limits.ts';
import type { RequestOf } from '../rooms/protocol.ts';
import { forbid, RESTARTED, RoomError } from '../rooms/room-error.ts';
import type { Computers } from './computers.ts';
import type { GameThread } from './game-threads.ts';
import type { Guest } from './guest.ts';
import { Room, type RoomRequest } from './room.ts';
import { keyOf } from './keys.ts';
import type { Warn } from './store/store.ts';
import type { SittingStatus } from './sittings.ts';
import { now } from './time.ts';

export interface GameParts {
  readonly id: string;
  readonly opening: Opening;
  /** It holds the sitting, as all of the room's stored lines leave it. */
  readonly thread: GameThread;
  readonly status: SittingStatus;
  readonly lines: number;
  /** Resolves when a line is on the disk. */
  readonly append: (number: number, line: string) => Promise<void>;
  readonly computers: Computers;
  readonly warn: Warn;
}

/** A sitting and its guests. The referee takes an entry, then the disk does, and only then is anyone told. */
export class GameRoom extends Room {
  readonly #parts: GameParts;
  #status: SittingStatus;
  #lines: number;
  #flag: NodeJS.Timeout | undefined;
  #isThinking = false;

  constructor(parts: GameParts) {
    super();
    this.#parts = parts;
    this.#status = parts.status;
    this.#lines = parts.lines;
    void this.closed.then(() => clearTimeout(this.#flag));
  }

  /** Sets the clocks and the computers going. `wasDown` says that the server has stopped since the last entry. */
  async start(wasDown: boolean): Promise<void> {
    if (wasDown && this.#status.deadline !== undefined) await this.#enter({ type: 'resume', time: now() });
    else this.#goOn();
  }

  async handle(guest: Guest, request: RoomRequest): Promise<void> {
    if (request.type === 'sit') return this.#sit(guest, request);
    if (request.type !== 'do') forbid('That cannot be done in a game.');
    const [chair, { id, deed, count }] = [this.chairOf(guest), request];
    if (chair === undefined) forbid('Only a player can do that.');
    if (this.#lines >= MOST_ENTRIES && deed.type !== 'resign')
      forbid(`A room takes ${MOST_ENTRIES.toLocaleString('en')} actions, and this one has had them.`);
    await this.#enter({ type: 'do', time: now(), chair, id, deed }, count);
  }

  protected async welcome(guest: Guest): Promise<void> {
    guest.sendState(await this.#parts.thread.call('view', this.#parts.id, this.chairOf(guest)));
  }

  protected chairOf({ key }: Guest): number | undefined {
    const chair = key === undefined ? -1 : this.#status.keys.indexOf(key);
    return chair < 0 ? undefined : chair;
  }

  async #sit(guest: Guest, { invitation, chair, name }: RequestOf<'sit'>): Promise<void> {
    const { key } = guest;
    if (key === undefined || keyOf(invitation) !== this.#parts.opening.invitation)
      forbid('That invitation is not for this room.');
    await this.inTurn(async () => {
      if (this.chairOf(guest) === chair) return;
      await this.#record({ type: 'sit', chair, key, name });
      this.tellCompany();
    });
  }

  #enter(entry: Entry, count?: number): Promise<void> {
    return this.inTurn(() => this.#record(entry, count));
  }

  async #record(entry: Entry, count?: number): Promise<void> {
    const { id, thread, append } = this.#parts;
    try {
      const change = await thread.call('enter', id, entry, count);
      if (!change) return;
      await append(this.#lines++, JSON.stringify(entry));
      this.#status = change;
      for (const guest of this.guests) {
        const patch = change.patches.at(this.chairOf(guest) ?? -1);
        if (entry.type === 'sit' && guest.key === entry.key) await this.welcome(guest);
        else if (patch) guest.sendState(patch);
      }
      this.#goOn();
    } catch (error) {
      throw this.#failure(error);
    }
  }

  /** After anything worse than a refusal the sitting may be ahead of the disk, so the room closes, to be read again. */
  #failure(error: unknown): RoomError {
    if (error instanceof RoomError && error.code === 'not-allowed') return error;
    if (!(error instanceof RoomError)) this.#parts.warn(`Room ${this.#parts.id} is being started again`, error);
    const cause = error instanceof RoomError ? error : RESTARTED;
    this.close(cause);
    return cause;
  }

  #goOn(): void {
    const { deadline, due } = this.#status;
    clearTimeout(this.#flag);
    if (this.isClosed) return;
    if (deadline !== undefined) {
      const tick = (): void => void this.#enter({ type: 'tick', time: now() }).catch(() => undefined);
      this.#flag = setTimeout(tick, delayUntil(deadline + 1, now()));
    }
    if (due && !this.#isThinking) void this.#think(due);
  }

  async #think({ chair, count, task }: NonNullable<SittingStatus['due']>): Promise<void> {
    this.#isThinking = true;
    try {
      const began = now();
      const { action, courtesy } = await this.#parts.computers.decide(task);
      await pause(Math.max(began + courtesy - now(), 0));
      await this.#enter({ type: 'do', time: now(), chair, id: `${this.#lines}`, deed: { type: 'act', action } }, count);
    } catch (error) {
      const { due, deadline = Infinity } = this.#status;
      // Unless the game has gone on meanwhile, or its flag is falling, the computer has no move to give.
      if (due?.count === count && deadline > now()) this.close(this.#failure(error));
    }
    this.#isThinking = false;
    this.#goOn();
  }
}
