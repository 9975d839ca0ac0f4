import type { Material } from '../material.ts';
import type { Entries } from '../table.ts';
import type { Address } from './layout.ts';

/** The parts of one thread's scratch space that the loops' host reads. */
export interface Desk {
  readonly placement: Address;
  readonly indices: Address;
}

/** A table being built, in a memory of its own. All of it can be sent to other threads. */
export interface Draft {
  readonly material: Material;
  readonly pieces: Int32Array;
  /** The names of the tables that its exits lead to, by the numbers that the loops know them by. */
  readonly smaller: readonly string[];
  /** It has guarded routes or en passant. */
  readonly needsReferee: boolean;
  readonly tasks: number;
  readonly loops: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly blueprint: Address;
  readonly desks: readonly Desk[];
  /** They come last in the memory. */
  readonly entries: Address;
  readonly entryCount: number;
  readonly bytesPerEntry: number;
  /** Where the entries are copied at the end, unless they are too many. */
  readonly home: Entries | undefined;
  /** These are what the leading thread looks at between steps. `assembly/records.ts` says what they hold. */
  readonly counts: Address;
  readonly taken: Address;
  readonly lastDue: Address;
  readonly frontSides: readonly Address[];
}

const COPIED_AT_ONCE = 2 ** 20;

export const viewOf = (buffer: ArrayBufferLike, start: number, count: number, bytesEach: number): Entries =>
  bytesEach === 1 ? new Uint8Array(buffer, start, count) : new Uint16Array(buffer, start, count);

export const entriesOf = ({ memory, entries, entryCount, bytesPerEntry }: Draft): Entries =>
  viewOf(memory.buffer, entries, entryCount, bytesPerEntry);

/** Copies home some of the entries that no thread has taken. Returns whether there may be more. */
export function copyHome(draft: Draft): boolean {
  const start = COPIED_AT_ONCE * Atomics.add(new Int32Array(draft.memory.buffer, draft.taken, 1), 0, 1);
  if (!draft.home || start >= draft.entryCount) return false;
  draft.home.set(entriesOf(draft).subarray(start, start + COPIED_AT_ONCE), start);
  return true;
}
