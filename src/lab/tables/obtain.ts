import { clamp, range, sum } from '../../base/numbers.ts';
import { missingFor, type BuildOptions, type Missing } from './build.ts';
import { Builder } from './builder/builder.ts';
import { courseOf } from './builder/course.ts';
import { Crew, type Threads } from './builder/hands.ts';
import type { Material } from './material.ts';
import type { Table, TableData } from './table.ts';
import type { Tablebase } from './tablebase.ts';

declare const setTimeout: (then: () => void) => unknown;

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
const SLICE_MILLISECONDS = 50;
/** Starting a thread takes about as long as building this many. */
const ENTRIES_FOR_A_THREAD = 2e6;

/** Leads the building of some tables, and takes a hand in it. */
class Foreman {
  readonly #tablebase: Tablebase;
  readonly #signal: ObtainOptions['signal'];
  readonly #crew: Crew;
  readonly #isAlone: boolean;
  #pauseAt = 0;

  constructor(tablebase: Tablebase, entries: number, { signal, threads }: ObtainOptions) {
    const hands = clamp(Math.floor(entries / ENTRIES_FOR_A_THREAD), 0, (threads?.count ?? 1) - 1);
    this.#tablebase = tablebase;
    this.#signal = signal;
    this.#crew = new Crew(range(hands).map(() => threads!.hire()));
    this.#isAlone = hands === 0;
  }

  async build({ material, report }: Missing): Promise<TableData> {
    const tablebase = this.#tablebase;
    const smaller = tablebase.plan(material, Infinity).flatMap((pieces) => tablebase.get(pieces) ?? []);
    const course = courseOf(tablebase, material, this.#isAlone ? ArrayBuffer : SharedArrayBuffer);
    let builder: Builder | undefined;
    for (let next = course.next(); ; next = course.next()) {
      if (next.done) return next.value;
      const { draft, step, before, share } = next.value;
      const others = this.#crew.share(draft, step, smaller);
      if (builder?.draft !== draft) builder = new Builder(tablebase, draft);
      await Promise.all([others, this.#work(builder, step, (done) => report(before + done * share))]);
    }
  }

  dismiss(): void {
    this.#crew.dismiss();
  }

  async #work(builder: Builder, step: number, report: (done: number) => void): Promise<void> {
    while (builder.work(step, () => Date.now() >= this.#pauseAt)) {
      report(Math.min(1, builder.draft.taken[0]! / builder.tasks));
      await new Promise<void>((resume) => setTimeout(resume));
      this.#signal?.throwIfAborted();
      this.#pauseAt = Date.now() + SLICE_MILLISECONDS;
    }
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
