import { nextTask } from '../../base/next-task.ts';
import { clamp, sum } from '../../base/numbers.ts';
import { missingFor, type BuildOptions, type Missing } from './build.ts';
import { courseOf } from './builder/course.ts';
import { Crew, type Threads } from './builder/hands.ts';
import type { Material } from './material.ts';
import type { Table, TableData } from './table.ts';
import type { Tablebase } from './tablebase.ts';

/** Where one game's finished tables are kept. It only saves time, so one that is missing or damaged is built again. */
export interface TableStore {
  load(material: Material): Promise<TableData | undefined>;
  keep(table: TableData): Promise<void>;
}

export interface ObtainOptions extends BuildOptions {
  readonly signal?: { throwIfAborted(): void } | undefined;
  readonly store?: TableStore | undefined;
  readonly threads?: Threads | undefined;
}

/** How long the leading thread works before it lets its other business in. */
const SLICE_MILLISECONDS = 30;
/** Starting a thread takes about as long as building this many. */
const ENTRIES_FOR_A_THREAD = 4e6;
/** In a smaller table, a step is over before another thread has heard of it. */
const ENTRIES_TO_SHARE = 2e5;

/** Leads the building of some tables, and takes a hand in it. */
class Foreman {
  readonly #tablebase: Tablebase;
  readonly #signal: ObtainOptions['signal'];
  readonly #crew: Crew | undefined;
  readonly #threads: number;
  #pauseAt = 0;

  constructor(tablebase: Tablebase, entries: number, { signal, threads }: ObtainOptions) {
    const hands = clamp(Math.floor(entries / ENTRIES_FOR_A_THREAD), 0, (threads?.count ?? 1) - 1);
    this.#tablebase = tablebase;
    this.#signal = signal;
    this.#crew = hands > 0 ? new Crew(hands, threads!) : undefined;
    this.#threads = hands + 1;
  }

  async build({ material, entries, report }: Missing): Promise<TableData> {
    const tablebase = this.#tablebase;
    const smaller = tablebase.neededFor(material).flatMap((pieces) => tablebase.get(pieces) ?? []);
    const course = courseOf(tablebase, material, this.#threads);
    const crew = entries < ENTRIES_TO_SHARE ? undefined : this.#crew;
    for (let next = course.next(); ; next = course.next()) {
      if (next.done) return next.value;
      const { draft, step, work, done } = next.value;
      crew?.open(draft, step, smaller);
      do {
        if (Date.now() < this.#pauseAt) continue;
        report(done());
        await this.#pause();
      } while (work() || crew?.isAtWork());
    }
  }

  dismiss(): void {
    this.#crew?.dismiss();
  }

  async #pause(): Promise<void> {
    await nextTask();
    this.#signal?.throwIfAborted();
    this.#pauseAt = Date.now() + SLICE_MILLISECONDS;
  }
}

/** A material's table and all that it turns into, from a store or built. Those finished before it is stopped are kept. */
export async function obtainTable(tablebase: Tablebase, material: Material, options: ObtainOptions): Promise<Table> {
  const { signal, store } = options;
  signal?.throwIfAborted();
  const missing = missingFor(tablebase, material, options);
  let foreman: Foreman | undefined;
  try {
    for (const [index, table] of missing.entries()) {
      table.report(0);
      const stored = await store?.load(table.material);
      signal?.throwIfAborted();
      if (stored) tablebase.add(stored);
      else {
        foreman ??= new Foreman(tablebase, sum(missing.slice(index).map(({ entries }) => entries)), options);
        const built = tablebase.add(await foreman.build(table));
        await store?.keep(built);
      }
    }
  } finally {
    foreman?.dismiss();
  }
  return tablebase.get(material)!;
}
