import * as v from 'valibot';
import { unique } from '../../../base/collections.ts';
import { keysUnder, parsed, type Store } from '../store.ts';

const PREFIX = 'antipode.room.';

/** Beyond so many, the oldest passes go, except those for games still being played. */
const MOST_PASSES = 100;

const PASS = v.object({
  version: v.literal(1),
  /** It holds a seat, or tells one follower from another. It is sent to this server alone. */
  token: v.string(),
  server: v.string(),
  /** The server's address for sharing. */
  url: v.string(),
  updated: v.number(),
  /** While there is a game in which it holds a seat: the way there, and some words to list it by. */
  playing: v.optional(v.object({ address: v.string(), title: v.string(), detail: v.string() })),
});

/** What this browser keeps in order to come back to a room. */
export type Pass = Omit<v.InferOutput<typeof PASS>, 'version' | 'updated'>;

export class Passes {
  readonly #store: Store;
  /** Those that the store would not take, which last until the page is closed. */
  readonly #unstored = new Map<string, string>();

  constructor(store: Store) {
    this.#store = store;
  }

  get(room: string): (Pass & { readonly updated: number }) | undefined {
    return parsed(PASS, this.#unstored.get(room) ?? this.#store.get(PREFIX + room));
  }

  /** The latest first. */
  list(): (Pass & { readonly room: string })[] {
    return unique([...keysUnder(this.#store, PREFIX), ...this.#unstored.keys()])
      .flatMap((room) => {
        const pass = this.get(room);
        return pass ? { ...pass, room } : [];
      })
      .toSorted((a, b) => b.updated - a.updated);
  }

  /** Says whether it will outlast a reload. */
  set(room: string, pass: Pass): boolean {
    if (!this.get(room))
      for (const old of this.list().slice(MOST_PASSES)) if (!old.playing) this.#store.remove(PREFIX + old.room);
    const text = JSON.stringify({ ...pass, version: 1, updated: Date.now() });
    try {
      this.#store.set(PREFIX + room, text);
      this.#unstored.delete(room);
      return true;
    } catch {
      this.#unstored.set(room, text);
      return false;
    }
  }

  /** Takes a room off the list of games in play. Its seat is kept. */
  unlist(room: string): void {
    const pass = this.get(room);
    if (pass?.playing) this.set(room, { ...pass, playing: undefined });
  }
}
