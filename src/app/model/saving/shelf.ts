import * as v from 'valibot';
import { attempt } from '../../../base/attempt.ts';
import { oncePer, unique } from '../../../base/collections.ts';
import { readAddress, type Screen } from '../address.ts';
import { randomId } from '../../../base/random-id.ts';
import { keysUnder, parsed, type Store } from '../store.ts';
import { contentsOfDocument, type Contents } from './contents.ts';

const PREFIX = 'antipode.game.';
const VERSION = 2;

const COMMON = {
  address: v.string(),
  title: v.string(),
  detail: v.string(),
  name: v.optional(v.string()),
  updated: v.string(),
};

/** Version 1 is read where it lies, and becomes version 2 when it is next saved. */
const STORED = v.union([
  v.object({ ...COMMON, version: v.literal(VERSION), created: v.string() }),
  v.object({ ...COMMON, version: v.literal(1) }),
]);

export interface Details extends Contents {
  readonly name?: string | undefined;
  /** ISO dates and times. */
  readonly created: string;
  readonly updated: string;
}

export interface SavedDocument extends Details {
  readonly id: string;
  /** The store would not take it, so it lasts only as long as this page. */
  readonly unsaved?: boolean;
  /** Its title and detail are those of version 1, which say less. */
  readonly terse?: boolean;
}

/** It is damaged, or from a later version, and is left as it is. */
export interface Unreadable {
  readonly id: string;
  readonly text: string;
}

export type Trouble = 'full' | 'blocked';

export interface ShelfEvents {
  onChange(): void;
  onSaved(id: string): void;
  onTrouble(trouble: Trouble, document: SavedDocument): void;
}

/** Every document, each under its own key, which all tabs share. What may replace what is decided in `filing.ts`. */
export class Shelf {
  readonly #store: Store;
  readonly #events: ShelfEvents;
  readonly #read = new Map<string, { text: string; document: SavedDocument | undefined }>();
  /** With each, what the store held when it was refused. */
  readonly #refused = new Map<string, { over: string | undefined; document: SavedDocument }>();
  readonly #written = new Set<string>();

  constructor(store: Store, events: ShelfEvents) {
    this.#store = store;
    this.#events = events;
  }

  get(id: string): SavedDocument | undefined {
    const refused = this.#refused.get(id);
    if (refused) return refused.document;
    const text = this.#store.get(PREFIX + id);
    if (text === undefined) return undefined;
    if (this.#read.get(id)?.text !== text) {
      const { version, ...stored } = parsed(STORED, text) ?? {};
      const document =
        'address' in stored ? { created: stored.updated, ...stored, id, terse: version === 1 } : undefined;
      this.#read.set(id, { text, document });
    }
    return this.#read.get(id)!.document;
  }

  /** The newest first. */
  list(): SavedDocument[] {
    return this.#ids()
      .flatMap((id) => this.get(id) ?? [])
      .toSorted((a, b) => b.updated.localeCompare(a.updated, 'en'));
  }

  unreadable(): Unreadable[] {
    return this.#ids().flatMap((id) => (this.get(id) ? [] : { id, text: this.#store.get(PREFIX + id) ?? '' }));
  }

  /** Whether the store holds something under an id that this tab cannot read, or has not been able to see. */
  hides(id: string): boolean {
    const [text, refused] = [this.#store.get(PREFIX + id), this.#refused.get(id)];
    return text !== undefined && (refused ? refused.over !== text : !this.get(id));
  }

  /** Whether this page has saved a document, or tried to. If so, what it has is newer than any page of its history. */
  hasWritten(id: string): boolean {
    return this.#written.has(id);
  }

  put(id: string, { address, title, detail, name, created, updated }: Details): SavedDocument {
    const details = { address, title, detail, name, created, updated };
    const over = this.#refused.get(id)?.over ?? this.#store.get(PREFIX + id);
    this.#written.add(id);
    try {
      this.#store.set(PREFIX + id, JSON.stringify({ version: VERSION, ...details }));
      this.#refused.delete(id);
      this.#events.onSaved(id);
    } catch (error) {
      const document = { ...details, id, unsaved: true };
      this.#refused.set(id, { over, document });
      this.#events.onTrouble((error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked', document);
    }
    this.#events.onChange();
    return this.get(id)!;
  }

  /** Lets go of what the store refused under an id. */
  abandon(id: string): void {
    this.#refused.delete(id);
    this.#events.onChange();
  }

  /** Returns a function that brings it back. */
  remove(id: string): () => void {
    const [document, text] = [this.get(id), this.#store.get(PREFIX + id)];
    this.#store.remove(PREFIX + id);
    this.abandon(id);
    // That may have made room.
    for (const [other, refused] of this.#refused) if (!this.hides(other)) this.put(other, refused.document);
    return () => {
      const key = this.get(id) ? newDocumentId() : id;
      if (document) this.put(key, described(document));
      else if (text !== undefined) this.#store.set(PREFIX + key, text);
      this.#events.onChange();
    };
  }

  #ids(): string[] {
    return unique([...keysUnder(this.#store, PREFIX), ...this.#refused.keys()]);
  }
}

export const newDocumentId = (): string => randomId() + randomId();

export const nameOfDocument = ({ name, title }: Pick<Details, 'name' | 'title'>): string => name ?? title;

/** Throws an `InputError` if it cannot be read. */
export const screenOfDocument = ({ address }: Contents): Screen => readAddress(address);

/** A document with the title and detail that it would be given today. */
export const described: (document: SavedDocument) => SavedDocument = oncePer((document) => {
  const contents = document.terse ? attempt(() => contentsOfDocument(screenOfDocument(document))).value : undefined;
  return contents ? { ...document, title: contents.title, detail: contents.detail } : document;
});
