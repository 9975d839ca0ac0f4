import * as v from 'valibot';
import { LONGEST_LINK } from './address-parts.ts';
import { PAGE, type Page } from './page.ts';
import { randomId } from '../../base/random-id.ts';
import { newDocumentId } from './saving/shelf.ts';
import { Notes, type Store } from './store.ts';

/** The part of the browser's history that the app uses. */
export interface BrowserHistory {
  hash(): string;
  state(): unknown;
  /** Either may throw, or silently do nothing, when it is called too often. */
  push(state: unknown, hash: string): void;
  replace(state: unknown, hash: string): void;
}

/** What is kept with an entry of the history, and does not go into a link. It has the address if that is secret, or too long to show. */
const STATE = v.object({
  version: v.literal(2),
  entry: v.string(),
  stamp: v.number(),
  address: v.optional(v.string()),
  id: v.string(),
  revision: v.optional(v.number()),
  unsaved: v.optional(v.boolean()),
});

const VERSION_1_STATE = v.object({ key: v.optional(v.string()), address: v.optional(v.string()) });

/** Browsers drop or refuse writes past 100 or 200 in ten seconds. After a burst, these come no faster than the pause. */
const BURST = 25;
const PAUSE_MS = 400;
const MOST_WAITING = 4;

/** The tab's history, as pages. A page that must wait to be written is noted meanwhile, so a reload or Back still finds it. */
export class PageHistory {
  readonly #history: BrowserHistory;
  readonly #waiting: Notes<Page>;
  /** When the writes so far would have ended, if each had been followed by the pause. */
  #busyUntil = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(history: BrowserHistory, tab: Store) {
    this.#history = history;
    this.#waiting = new Notes(tab, 'waiting', PAGE, MOST_WAITING);
  }

  /** The present entry, if the app has written it. Otherwise it is a link that has been followed or typed. */
  read(): Page | { link: string } {
    const [hash, state] = [this.#history.hash(), this.#state()];
    if (state) return this.#waiting.get(state.entry) ?? { ...state, address: state.address ?? hash };
    const first = v.safeParse(VERSION_1_STATE, this.#history.state());
    if (!first.success) return { link: hash };
    return { address: first.output.address ?? hash, id: first.output.key?.split('.').at(-1) ?? newDocumentId() };
  }

  push(page: Page): void {
    this.#flush();
    // If the browser will have no new entry, the page takes the place of the last.
    if (!this.#write('push', randomId(), page)) this.replace(page);
  }

  replace(page: Page): void {
    const entry = this.#state()?.entry;
    const mayWait = entry !== undefined && this.#busyUntil - Date.now() > BURST * PAUSE_MS;
    if (!mayWait && this.#write('replace', entry ?? randomId(), page)) return;
    if (entry === undefined) return;
    this.#waiting.set(entry, page);
    this.#timer ??= setTimeout(() => this.#flush(), PAUSE_MS);
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const page = this.#waiting.get(this.#state()?.entry ?? '');
    if (page && !this.#write('replace', this.#state()!.entry, page)) this.replace(page);
  }

  #state(): v.InferOutput<typeof STATE> | undefined {
    const state = v.safeParse(STATE, this.#history.state());
    return state.success ? state.output : undefined;
  }

  #write(
    method: 'push' | 'replace',
    entry: string,
    { address, shown = address, id, revision, unsaved }: Page,
  ): boolean {
    const hash = shown.length <= LONGEST_LINK ? shown : shown.split('?')[0]!;
    const stamp = (this.#state()?.stamp ?? 0) + 1;
    const state = { version: 2, entry, stamp, id, revision, unsaved, address: hash === address ? undefined : address };
    this.#busyUntil =
      Math.min(Math.max(this.#busyUntil, Date.now()), Date.now() + BURST * PAUSE_MS + PAUSE_MS) + PAUSE_MS;
    try {
      this.#history[method](state, hash);
    } catch {
      return false;
    }
    if (this.#state()?.stamp !== stamp) return false;
    this.#waiting.set(entry, undefined);
    return true;
  }
}
