import { lowestBit } from '../../../base/bits.ts';
import { DRAW, MATED } from '../codes.ts';
import type { Tablebase } from '../tablebase.ts';
import { readRow } from './bits.ts';
import { Census } from './census.ts';
import { NO_ROW, SURVEY } from './codes.ts';
import { tasksOf, type Draft } from './draft.ts';
import { Escapes } from './escapes.ts';
import { Exits } from './exits.ts';
import { Legality } from './legality.ts';
import { Passing } from './passing.ts';
import { RowSet } from './row-set.ts';
import { siteOf, type Site } from './site.ts';
import { Unmoves } from './unmoves.ts';

/** One thread's hand in building a table. It works backwards from the mates a ply at a time, and a row at a time. */
export class Builder {
  readonly draft: Draft;
  readonly tasks: number;

  readonly #site: Site;
  readonly #due: RowSet;
  readonly #fronts: readonly RowSet[];
  readonly #legality: Legality;
  readonly #exits: Exits;
  readonly #passing: Passing | undefined;
  readonly #unmoves: Unmoves;
  readonly #escapes: Escapes;
  readonly #census: Census;
  readonly #lanes: Int32Array;
  readonly #judged: Int32Array;
  /** For each side to move, whether the last ply settled any of the other's entries. */
  #hasArrivals: readonly boolean[] = [];

  /** The tables that the draft's captures and promotions lead to must be at hand. */
  constructor(tablebase: Tablebase, draft: Draft) {
    const site = siteOf(tablebase, draft);
    const { indexing } = site.cursor;
    this.draft = draft;
    this.tasks = tasksOf(indexing);
    this.#site = site;
    this.#due = new RowSet(draft.due, indexing);
    this.#fronts = draft.fronts.map((front) => new RowSet(front, indexing));
    this.#legality = new Legality(site);
    this.#exits = new Exits(site, this.#due);
    this.#passing = draft.passing.length > 0 ? new Passing(site, this.#due) : undefined;
    this.#unmoves = new Unmoves(site);
    this.#escapes = new Escapes(site);
    this.#census = new Census(site);
    this.#lanes = site.cursor.newRow();
    this.#judged = site.cursor.newRow();
  }

  /** Does tasks of a step that no thread has taken, until it is time to pause. Returns whether there may be more. */
  work(step: number, mustPause?: () => boolean): boolean {
    const { used } = this.#fronts[1 - (step & 1)]!;
    this.#hasArrivals = [used.includes(1, this.tasks / 2), used.lastIndexOf(1, this.tasks / 2 - 1) >= 0];
    while (!mustPause?.()) {
      const task = Atomics.add(this.draft.taken, 0, 1);
      if (task >= this.tasks) return false;
      this.#site.cursor.begin(task);
      if (step === SURVEY) this.#survey();
      else this.#ply(step);
      this.#due.seal(task);
      this.#census.report();
    }
    return true;
  }

  #survey(): void {
    const { cursor } = this.#site;
    const legal = this.#lanes;
    for (let row = 0; row < cursor.indexing.rows; row++) {
      cursor.seek(row);
      if (!this.#legality.mark(legal)) continue;
      this.#exits.mark(legal);
      this.#passing?.mark(legal);
      this.#census.add(legal);
    }
  }

  /** Gathers in a front the entries that may have this code, and keeps those that do. */
  #ply(code: number): void {
    const { cursor } = this.#site;
    const { task } = cursor;
    const front = this.#fronts[code & 1]!;
    const last = this.#fronts[1 - (code & 1)]!;
    const { words } = front;
    front.clear(task);
    if (code & 1) this.#close(last);

    if (code === MATED) this.#suspectChecks(words);
    else if (this.#hasArrivals[cursor.side]) this.#unmoves.find(last, words);
    this.#bringDue(code, words);
    this.#sift(code, front);
    front.seal(task);
  }

  /** A move into a loss wins. An entry is lost only when it has no better exit to come, and no escape. */
  #sift(code: number, front: RowSet): void {
    const { cursor, draft } = this.#site;
    const { task, width, indexing } = cursor;
    const { open, safe, passing } = draft;
    const { words } = front;
    const due = this.#due.words;
    for (let row = 0, at = cursor.startOf(task, 0); row < indexing.rows; row++) {
      let any = 0;
      for (const end = at + width; at < end; at++) {
        if (words[at] === 0) continue;
        const spared = code & 1 ? 0 : (safe[at]! | due[at]!) & (this.#passing ? ~passing[at]! : -1);
        any |= words[at]! &= open[at]! & ~spared;
      }
      if (any !== 0 && this.#settle(row, code, words)) front.mark(task, row);
    }
  }

  /** Losses stay open for the rest of their ply, when other tasks would take their closing for a win. */
  #close(losses: RowSet): void {
    const { cursor, draft } = this.#site;
    const { task, width } = cursor;
    for (let row = losses.next(task, 0); row !== NO_ROW; row = losses.next(task, row + 1))
      for (let at = cursor.startOf(task, row), end = at + width; at < end; at++) draft.open[at]! &= ~losses.words[at]!;
  }

  /** A side is in check just where it would be illegal for the other to be on the move. */
  #suspectChecks(front: Int32Array): void {
    const { cursor, draft } = this.#site;
    const [own, other] = [cursor.startOf(cursor.task, 0), cursor.startOf(cursor.opposite, 0)];
    for (let at = 0; at < cursor.indexing.rows * cursor.width; at++)
      front[own + at] = draft.open[own + at]! & ~draft.open[other + at]!;
  }

  #bringDue(code: number, front: Int32Array): void {
    const { cursor, draft } = this.#site;
    const { task, indexing, width } = cursor;
    const { entries, open, safe } = draft;
    const due = this.#due;
    // Of the entries that are due, the safe ones are the wins.
    const unlessWin = code & 1 ? 0 : -1;
    for (let row = due.next(task, 0); row !== NO_ROW; row = due.next(task, row + 1)) {
      let at = cursor.startOf(task, row);
      let first = (task * indexing.rows + row) * indexing.cells;
      let waiting = 0;
      for (let word = 0; word < width; word++, at++, first += 32) {
        const pending = due.words[at]! & open[at]!;
        let now = 0;
        for (let left = pending & (safe[at]! ^ unlessWin); left !== 0; left &= left - 1) {
          const entry = first + lowestBit(left);
          if (entries[entry] !== code) continue;
          entries[entry] = DRAW;
          now |= left & -left;
        }
        front[at]! |= now;
        waiting |= due.words[at] = pending & ~now;
      }
      if (waiting === 0) due.unmark(task, row);
    }
  }

  /** Returns whether any of the row's entries has the code. */
  #settle(row: number, code: number, front: Int32Array): boolean {
    const { cursor, draft } = this.#site;
    const { entries, open } = draft;
    const lanes = this.#lanes;
    cursor.seek(row);
    const { at } = cursor;
    readRow(front, at, lanes);
    this.#passing?.judge(lanes, code, this.#judged);
    if (!(code & 1)) this.#escapes.acquit(lanes);

    let any = 0;
    for (let word = 0; word < lanes.length; word++) {
      const settled = (lanes[word]! |= this.#judged[word]!);
      const first = cursor.entry + (word << 5);
      for (let left = settled; left !== 0; left &= left - 1) entries[first + lowestBit(left)] = code;
      if (code & 1) open[at + word]! &= ~settled;
      any |= front[at + word] = settled;
    }
    if (any !== 0) this.#census.add(lanes);
    return any !== 0;
  }
}
