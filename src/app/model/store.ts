import * as v from 'valibot';

/** Text kept under keys, as by `localStorage`. Only `set` may throw. */
export interface Store {
  keys(): string[];
  get(key: string): string | undefined;
  set(key: string, text: string): void;
  remove(key: string): void;
}

/** What follows the prefix in each key that has it. */
export const keysUnder = (store: Store, prefix: string): string[] =>
  store.keys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));

/** The value that some JSON holds, if it has the right form. */
export function parsed<T>(schema: v.GenericSchema<unknown, T>, text: string | undefined): T | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}

const VERSION = 1;

/** The few things last noted in one tab. They outlast a reload if the store allows, and nothing depends on that. */
export class Notes<T> {
  readonly #store: Store;
  readonly #key: string;
  readonly #most: number;
  readonly #notes: Map<string, T>;

  constructor(store: Store, name: string, schema: v.GenericSchema<unknown, T>, most: number) {
    this.#store = store;
    this.#key = `antipode.${name}`;
    this.#most = most;
    const stored = v.object({ version: v.literal(VERSION), notes: v.array(v.tuple([v.string(), schema])) });
    this.#notes = new Map(parsed(stored, store.get(this.#key))?.notes);
  }

  get(key: string): T | undefined {
    return this.#notes.get(key);
  }

  set(key: string, note: T | undefined): void {
    if (!this.#notes.delete(key) && note === undefined) return;
    if (note !== undefined) this.#notes.set(key, note);
    if (this.#notes.size > this.#most) this.#notes.delete(this.#notes.keys().next().value!);
    try {
      this.#store.set(this.#key, JSON.stringify({ version: VERSION, notes: [...this.#notes] }));
    } catch {
      // What is left there would be out of date.
      this.#store.remove(this.#key);
    }
  }
}
