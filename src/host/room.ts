import { unique } from '../base/collections.ts';
import type { Company, Request } from '../rooms/protocol.ts';
import { RESTARTED, type RoomError } from '../rooms/room-error.ts';
import type { Guest } from './guest.ts';

/** A room that nobody has been in for this long leaves the memory. It stays on the disk. */
const EMPTY_MS = 30_000;

/** Comings and goings are told together, so that a crowd arriving does not cost its square. */
const COMPANY_MS = 200;

export type RoomRequest = Exclude<Request, { type: 'hello' | 'ping' }>;

/** What games and talks share: who is there, and doing one thing at a time. */
export abstract class Room {
  protected readonly guests = new Set<Guest>();
  /** Resolves when it has closed, and has nothing more to write. */
  readonly closed: Promise<void>;
  #onClosed!: () => void;
  #cause: RoomError | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #emptying: NodeJS.Timeout | undefined;
  #willTell = false;

  constructor() {
    this.closed = new Promise((resolve) => (this.#onClosed = resolve));
    this.#awaitGuests();
  }

  /** Throws a `RoomError` if the request is refused. */
  abstract handle(guest: Guest, request: RoomRequest): Promise<void> | void;

  /** Sends the whole state. */
  protected abstract welcome(guest: Guest): Promise<void> | void;

  protected abstract chairOf(guest: Guest): number | undefined;

  protected get isClosed(): boolean {
    return this.#cause !== undefined;
  }

  admit(guest: Guest): Promise<void> {
    return this.inTurn(async () => {
      await this.welcome(guest);
      if (this.#cause) throw this.#cause;
      if (!guest.isHere) return;
      clearTimeout(this.#emptying);
      this.guests.add(guest);
      this.tellCompany();
    });
  }

  leave(guest: Guest): void {
    if (!this.guests.delete(guest) || this.#cause) return;
    if (this.guests.size === 0) this.#awaitGuests();
    else this.tellCompany();
  }

  close(cause: RoomError): void {
    if (this.#cause) return;
    this.#cause = cause;
    clearTimeout(this.#emptying);
    for (const guest of this.guests) guest.dismiss(cause);
    void this.#queue.then(this.#onClosed);
  }

  /** Does some work when all that was asked for earlier is done. */
  protected inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(() => (this.#cause ? Promise.reject(this.#cause) : work()));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  protected companyFor(_guest: Guest, company: Company): Company {
    return company;
  }

  protected tellCompany(): void {
    if (this.#willTell) return;
    this.#willTell = true;
    setTimeout(() => {
      this.#willTell = false;
      const chairs = [...this.guests].map((guest) => this.chairOf(guest));
      const seated = chairs.filter((chair) => chair !== undefined);
      const company = { here: unique(seated), watchers: chairs.length - seated.length };
      for (const guest of this.guests) guest.send({ type: 'company', ...this.companyFor(guest, company) });
    }, COMPANY_MS);
  }

  #awaitGuests(): void {
    this.#emptying = setTimeout(() => this.close(RESTARTED), EMPTY_MS);
  }
}
