import { lowestBit, wordsFor } from '../../../base/bits.ts';
import type { Indexing } from '../indexing.ts';
import { NO_ROW } from './codes.ts';
import type { Sparse } from './draft.ts';

/** Goes through and changes the marked rows of a sparse set. */
export class RowSet {
  readonly words: Int32Array;
  readonly used: Int32Array;
  readonly #marks: Int32Array;
  readonly #rows: number;
  readonly #width: number;
  readonly #marksPerTask: number;

  constructor({ words, marks, used }: Sparse, { rows, cells }: Indexing) {
    this.words = words;
    this.used = used;
    this.#marks = marks;
    this.#rows = rows;
    this.#width = wordsFor(cells);
    this.#marksPerTask = wordsFor(rows);
  }

  /** A task's first marked row from `row` on, or NO_ROW. */
  next(task: number, row: number): number {
    if (row >= this.#rows) return NO_ROW;
    const marks = this.#marks;
    const first = task * this.#marksPerTask;
    let word = row >> 5;
    let bits = marks[first + word]! & (-1 << row);
    while (bits === 0) {
      if (++word === this.#marksPerTask) return NO_ROW;
      bits = marks[first + word]!;
    }
    return (word << 5) + lowestBit(bits);
  }

  /** Adds one task's rows to another task's in a plain set. It takes 32 rows at a time, marked or not. */
  pour(task: number, into: Int32Array, first: number): void {
    const { words } = this;
    const run = 32 * this.#width;
    const size = this.#rows * this.#width;
    const own = task * size;
    for (let mark = 0; mark < this.#marksPerTask; mark++) {
      if (this.#marks[task * this.#marksPerTask + mark] === 0) continue;
      for (let at = mark * run, end = Math.min(size, at + run); at < end; at++) into[first + at]! |= words[own + at]!;
    }
  }

  add(task: number, row: number, lanes: Int32Array): void {
    const { words } = this;
    const at = (task * this.#rows + row) * this.#width;
    for (let word = 0; word < lanes.length; word++) words[at + word]! |= lanes[word]!;
    this.mark(task, row);
  }

  mark(task: number, row: number): void {
    this.#marks[task * this.#marksPerTask + (row >> 5)]! |= 1 << row;
  }

  /** Empties a task, 32 rows at a time. */
  clear(task: number): void {
    const { words } = this;
    const run = 32 * this.#width;
    const size = this.#rows * this.#width;
    for (let mark = 0; mark < this.#marksPerTask; mark++) {
      if (this.#marks[task * this.#marksPerTask + mark] === 0) continue;
      this.#marks[task * this.#marksPerTask + mark] = 0;
      for (let at = mark * run, end = Math.min(size, at + run); at < end; at++) words[task * size + at] = 0;
    }
  }

  unmark(task: number, row: number): void {
    this.#marks[task * this.#marksPerTask + (row >> 5)]! &= ~(1 << row);
  }

  /** Ends a task's changes. Other tasks can then tell at a glance whether it has anything for them. */
  seal(task: number): void {
    this.used[task] = Number(this.next(task, 0) !== NO_ROW);
  }
}
