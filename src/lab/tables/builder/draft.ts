import { wordsFor } from '../../../base/bits.ts';
import type { Indexing } from '../indexing.ts';
import type { Material } from '../material.ts';
import type { Entries } from '../table.ts';

/** A set of entries that is mostly empty, with a bit for each row that may not be. */
export interface Sparse {
  readonly words: Int32Array;
  readonly marks: Int32Array;
  /** For each task, 0 if it has no marked row. */
  readonly used: Int32Array;
}

/**
 * A table being built. It is plain data, so that threads can share it. A task is one block with one side to move, and
 * writes only its own part of each array. The sets have a bit for each entry, in rows.
 */
export interface Draft {
  readonly material: Material;
  /** An open entry that is `due` holds what its best exit is worth. An exit is a capture or a promotion. */
  readonly entries: Entries;
  /** Legal, and not yet won or lost. */
  readonly open: Int32Array;
  /** With an exit that draws or wins. */
  readonly safe: Int32Array;
  /** With an exit that wins or loses, at a ply that is still to come. */
  readonly due: Sparse;
  readonly captures: Int32Array;
  /** With a double step that might be taken en passant. It is empty unless both sides have pawns. */
  readonly passing: Int32Array;
  /** The entries last lost, and those last won. */
  readonly fronts: readonly [Sparse, Sparse];
  /** For each task, the positions that the last step found: all, and those with no capture. */
  readonly counts: Float64Array;
  /** How many tasks of this step have been taken. */
  readonly taken: Int32Array;
}

/** Makes memory that is one thread's, or that several can share. */
export type Memory = new (bytes: number) => ArrayBufferLike;

const SETS = 6;

export const tasksOf = ({ blocks }: Indexing): number => 2 * blocks;

const setBytesOf = (indexing: Indexing): number => 4 * tasksOf(indexing) * indexing.rows * wordsFor(indexing.cells);

/** What a table needs beside its entries while it is being built. */
export const workingBytesOf = (indexing: Indexing, passing: boolean): number =>
  (SETS + Number(passing)) * setBytesOf(indexing);

export function draftOf(material: Material, indexing: Indexing, passing: boolean, Memory: Memory): Draft {
  const tasks = tasksOf(indexing);
  const integers = (count: number): Int32Array => new Int32Array(new Memory(4 * count));
  const set = (): Int32Array => new Int32Array(new Memory(setBytesOf(indexing)));
  const sparse = (): Sparse => ({
    words: set(),
    marks: integers(tasks * wordsFor(indexing.rows)),
    used: integers(tasks),
  });
  return {
    material,
    entries: new Uint8Array(new Memory(2 * indexing.size)),
    open: set(),
    safe: set(),
    due: sparse(),
    captures: set(),
    passing: passing ? set() : integers(0),
    fronts: [sparse(), sparse()],
    counts: new Float64Array(new Memory(16 * tasks)),
    taken: integers(1),
  };
}

/** The same draft with two bytes to an entry. */
export function widened(draft: Draft, Memory: Memory): Draft {
  const entries = new Uint16Array(new Memory(2 * draft.entries.length));
  entries.set(draft.entries);
  return { ...draft, entries };
}
