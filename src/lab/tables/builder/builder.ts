import { remembered } from '../../../base/collections.ts';
import { isAttacked } from '../../../rules/core/attacks.ts';
import { ownerOf, playerSet } from '../../../rules/core/codes.ts';
import { compile } from '../../../rules/core/compile.ts';
import { State } from '../../../rules/core/state.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { Material } from '../material.ts';
import type { Entries } from '../table.ts';
import type { Tablebase } from '../tablebase.ts';
import { NARROW, WIDE } from './assembled.js';
import { copyHome, entriesOf, type Draft } from './draft.ts';
import { judgeOf } from './passing.ts';

/** What `assembly/index.ts` exports. */
interface Loops {
  readonly enter: (blueprint: number, thread: number) => void;
  readonly useEntries: (address: number, bytesEach: number) => void;
  readonly work: (step: number) => boolean;
}

/** The finished tables, as one thread has them. */
export interface Shelf {
  entriesOf(material: Material): Entries;
  /** Only guarded routes and en passant need these, so a thread that meets neither need not make the game. */
  rules(): Rules;
  tablebase(): Tablebase;
}

/** Does some tasks of a step that no thread has taken. Returns whether there may be more. */
export type Builder = Loops['work'];

/** The steps before and after the plies. Each of those is known by the code of the entries that it finds. */
export const SURVEY = 0;
export const COPY = -1;

const modules = new Map<string, WebAssembly.Module>();

function moduleFor({ width }: Draft): WebAssembly.Module {
  const text = width === 1 ? NARROW : WIDE;
  return remembered(
    modules,
    text,
    () => new WebAssembly.Module(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))),
  );
}

/** One function for every table, so that it is compiled once. */
function lookUp(entries: Entries, indices: Int32Array, count: number): void {
  for (let next = 0; next < count; next++) indices[next] = entries[indices[next]!]!;
}

/** One thread's hand in building a table: the loops, joined to what `assembly/host.ts` asks for. */
export function builderOf(shelf: Shelf, draft: Draft, thread: number): Builder {
  const { memory, pieces } = draft;
  const desk = draft.desks[thread]!;
  const indices = new Int32Array(memory.buffer, desk.indices, 64);
  const placement = new Int32Array(memory.buffer, desk.placement, pieces.length);
  const smaller = draft.smaller.map((material) => shelf.entriesOf(material));
  const lane = pieces.length - 1;
  let state: State | undefined;
  let judge: ((entry: number) => number) | undefined;

  const host = {
    readEntries: (table: number, count: number): void => lookUp(smaller[table]!, indices, count),
    isWatched(cell: number, lifted: number, laneCell: number): boolean {
      state ??= new State(compile(shelf.rules()));
      const cellOf = (slot: number): number => (slot === lane ? laneCell : placement[slot]!);
      for (let slot = 0; slot <= lane; slot++) if (slot !== lifted) state.put(cellOf(slot), pieces[slot]!);
      const isWatched = isAttacked(state, cell, ~playerSet(ownerOf(pieces[lifted]!)));
      for (let slot = 0; slot <= lane; slot++) if (slot !== lifted) state.remove(cellOf(slot));
      return isWatched;
    },
    judgeByMoves: (entry: number): number =>
      (judge ??= judgeOf(shelf.tablebase(), draft.material, entriesOf(draft)))(entry),
  };
  const loops = new WebAssembly.Instance(moduleFor(draft), { env: { memory }, host }).exports as unknown as Loops;
  loops.enter(draft.blueprint, thread);
  loops.useEntries(draft.entries, draft.bytesPerEntry);
  return (step) => (step === COPY ? copyHome(draft) : loops.work(step));
}
