import type { Entries } from '../table.ts';
import { copyHome, type Draft } from './draft.ts';
import type { Referee } from './referee.ts';

/** What `assembly/index.ts` exports. */
interface Loops {
  readonly enter: (blueprint: number, thread: number) => void;
  readonly useEntries: (address: number, bytesEach: number) => void;
  readonly work: (step: number) => boolean;
}

/** Does some tasks of a step that no thread has taken. Returns whether there may be more. */
export type Builder = Loops['work'];

/** The steps before and after the plies. Each of those is known by the code of the entries that it finds. */
export const SURVEY = 0;
export const COPY = -1;

/** One function for every table, so that it is compiled once. */
function lookUp(entries: Entries, indices: Int32Array, count: number): void {
  for (let next = 0; next < count; next++) indices[next] = entries[indices[next]!]!;
}

/** One thread's hand in building a table: the loops, joined to what `assembly/host.ts` asks for. */
export function builderOf(draft: Draft, thread: number, smaller: readonly Entries[], referee?: Referee): Builder {
  const { memory } = draft;
  const indices = new Int32Array(memory.buffer, draft.desks[thread]!.indices, 64);
  const host = {
    readEntries: (table: number, count: number): void => lookUp(smaller[table]!, indices, count),
    isWatched: (cell: number, lifted: number, laneCell: number): boolean => referee!.isWatched(cell, lifted, laneCell),
    judgeByMoves: (entry: number): number => referee!.judgeByMoves(entry),
  };
  const loops = new WebAssembly.Instance(draft.loops, { env: { memory }, host }).exports as unknown as Loops;
  loops.enter(draft.blueprint, thread);
  loops.useEntries(draft.entries, draft.bytesPerEntry);
  return (step) => (step === COPY ? copyHome(draft) : loops.work(step));
}
