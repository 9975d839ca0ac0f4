import { randomInt } from 'node:crypto';
import { counted } from '../base/words.ts';
import { readEntry, readOpening, STORED_VERSION, type Opening } from '../rooms/entries.ts';
import type { Limits } from '../rooms/limits.ts';
import type { GamePlan, Plan } from '../rooms/protocol.ts';
import { RESTARTED, RoomError, UNSAVED } from '../rooms/room-error.ts';
import { Computers } from './computers.ts';
import { GameRoom } from './game-room.ts';
import { GameThreads } from './game-threads.ts';
import type { Room } from './room.ts';
import { invitationOf, keyOf } from './keys.ts';
import type { Store, Warn } from './store/store.ts';
import { TalkRoom } from './talk-room.ts';
import { now, STARTED } from './time.ts';
import type { Visitor } from './visitors.ts';

/** A long record is replayed so many lines at a time, between which the other sittings of its game go on. */
const REPLAYED_AT_ONCE = 50;

const DAY_MS = 86_400_000;

export interface OpenRoom {
  readonly room: Room;
  readonly opening: Opening;
}

/** One who asks for a room to be made if it is not there yet. */
export interface Opener {
  readonly plan: Plan;
  readonly token: string;
}

/** Whether the server has stopped since the last of a room's lines. */
function wasDown(lines: readonly string[]): boolean {
  const last = lines.length > 1 ? readEntry(lines.at(-1)!, lines.length) : undefined;
  return last !== undefined && 'time' in last && (last.time < STARTED || last.time > now());
}

/** Every room: those in use in memory, and the rest in the store. */
export class Rooms {
  readonly #store: Store;
  readonly #limits: Limits;
  readonly #warn: Warn;
  readonly #threads: GameThreads;
  readonly #computers: Computers;
  readonly #inUse = new Map<string, Promise<OpenRoom>>();

  constructor(store: Store, limits: Limits, warn: Warn) {
    this.#store = store;
    this.#limits = limits;
    this.#warn = warn;
    this.#threads = new GameThreads(limits);
    this.#computers = new Computers(limits);
  }

  /** Throws a `RoomError` if there is no such room, and none can be opened. */
  find(id: string, visitor: Visitor, opener: Opener | undefined): Promise<OpenRoom> {
    const known = this.#inUse.get(id);
    if (known) return known;
    const found = this.#store.has(id) ? this.#load(id, visitor) : this.#create(id, visitor, opener);
    const forget = (): void => void this.#inUse.delete(id);
    this.#inUse.set(id, found);
    found.then(({ room }) => room.closed).then(forget, forget);
    return found;
  }

  /** Deletes the rooms in which nothing has happened for too long. */
  async sweep(): Promise<void> {
    await this.#store.file();
    await this.#store.expire(Date.now() - DAY_MS * this.#limits['idle-days'], (id) => this.#inUse.has(id));
  }

  async #create(id: string, visitor: Visitor, opener: Opener | undefined): Promise<OpenRoom> {
    const { rooms, 'idle-days': days, 'address-rooms-hourly': hourly } = this.#limits;
    if (!opener)
      throw new RoomError(
        'no-room',
        `This server has no such room. It forgets one after ${counted(days, 'idle day')}.`,
      );
    if (this.#store.size >= rooms)
      throw new RoomError('busy', `This server is full: it keeps ${counted(rooms, 'room')}.`);
    if (!visitor.openings.take())
      throw new RoomError('busy', `One address may open ${counted(hourly, 'room')} an hour.`);
    const { plan, token } = opener;
    const secrets = { key: keyOf(token), invitation: keyOf(invitationOf(token)), seed: randomInt(2 ** 31) };
    const opening: Opening = { version: STORED_VERSION, time: now(), plan, ...secrets };
    const line = JSON.stringify(opening);
    // A game that cannot be played leaves nothing on the disk.
    const room = await this.#roomOf(id, visitor, opening, [line], () => this.#append(id, 0, line));
    return { room, opening };
  }

  async #load(id: string, visitor: Visitor): Promise<OpenRoom> {
    const lines = await this.#store.read(id);
    const opening = readOpening(lines[0] ?? '');
    return { room: await this.#roomOf(id, visitor, opening, lines), opening };
  }

  async #roomOf(
    id: string,
    visitor: Visitor,
    opening: Opening,
    lines: readonly string[],
    keep?: () => Promise<void>,
  ): Promise<Room> {
    if (opening.plan.kind === 'talk') {
      await keep?.();
      return new TalkRoom(opening.key);
    }
    const plan: GamePlan = opening.plan;
    let room: GameRoom | undefined;
    const { thread, release } = await this.#threads.lease(plan.game, visitor, (cause) => {
      if (room) this.#warn(`Room ${id} is being started again`, cause);
      room?.close(RESTARTED);
    });
    const letGo = (): void => {
      thread.call('close', id).catch(() => undefined);
      release();
    };
    try {
      await thread.call('open', id, plan, opening);
      for (let first = 1; first < lines.length; first += REPLAYED_AT_ONCE)
        await thread.call('replay', id, lines.slice(first, first + REPLAYED_AT_ONCE), first + 1);
      await keep?.();
      const status = await thread.call('begin', id);
      const append = (number: number, line: string): Promise<void> => this.#append(id, number, line);
      const [computers, warn] = [this.#computers, this.#warn];
      room = new GameRoom({ id, opening, thread, status, lines: lines.length, append, computers, warn });
    } catch (error) {
      letGo();
      throw error;
    }
    void room.closed.then(letGo);
    await room.start(wasDown(lines));
    return room;
  }

  async #append(id: string, number: number, line: string): Promise<void> {
    await this.#store.append(id, number, line).catch((error: unknown) => {
      this.#warn('The journal cannot be written', error);
      throw UNSAVED;
    });
  }
}
