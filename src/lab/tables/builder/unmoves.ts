import { lowestBit } from '../../../base/bits.ts';
import { NO_ROW } from './codes.ts';
import type { Links } from './links.ts';
import type { RowSet } from './row-set.ts';
import type { Site } from './site.ts';
import type { Ways } from './ways.ts';

/** Finds the entries of the cursor's task that have a quiet move into a set. */
export class Unmoves {
  readonly #site: Site;
  /** For each side, its pieces that are not anchors, with their routes backwards. */
  readonly #others: readonly (readonly { readonly slot: number; readonly ways: Ways }[])[];
  readonly #turned: Int32Array;

  constructor(site: Site) {
    const { cursor, passage, armies } = site;
    this.#site = site;
    this.#others = armies.map((army) =>
      army
        .filter((slot) => slot >= cursor.indexing.anchors)
        .map((slot) => ({ slot, ways: passage.waysOf(slot, 'quiet', true) })),
    );
    this.#turned = cursor.newRow();
  }

  /** Adds to `origins` the open entries with a move into `arrivals`, and some that are not open. */
  find(arrivals: RowSet, origins: Int32Array): void {
    const { cursor, links } = this.#site;
    const { opposite, lane, side } = cursor;
    // An anchor's moves are followed forwards and the rows fetched, so that only this task's are written.
    for (let link = links.begin() - 1; link >= 0; link--) {
      links.seek(link);
      if (!arrivals.used[links.task]) continue;
      if (!links.free) this.#fetchHindered(links, arrivals, origins);
      else if (links.way !== 0) this.#fetchTurned(links, arrivals, origins);
      else arrivals.pour(links.task, origins, cursor.startOf(cursor.task, 0));
    }
    const others = this.#others[side]!;
    if (others.length === 0 || !arrivals.used[opposite]) return;

    for (let row = arrivals.next(opposite, 0); row !== NO_ROW; row = arrivals.next(opposite, row + 1)) {
      cursor.seek(row);
      const at = cursor.startOf(opposite, row);
      for (let index = 0; index < others.length; index++) {
        const { slot, ways } = others[index]!;
        if (slot === lane) this.#unmoveLane(ways, arrivals.words, at, origins);
        else this.#unmoveMiddle(slot, ways, arrivals.words, at, origins);
      }
    }
  }

  /** The move changes the row, and leaves the lanes as they are. */
  #unmoveMiddle(slot: number, ways: Ways, arrivals: Int32Array, at: number, origins: Int32Array): void {
    const { cursor, passage } = this.#site;
    const count = passage.list(ways, slot);
    const { routes } = passage;
    const { ends } = ways;
    const step = cursor.indexing.rowSteps[slot]! * cursor.width;
    const first = cursor.at - cursor.placement[slot]! * step;
    for (let word = 0; word < cursor.width; word++) {
      const lanes = arrivals[at + word]!;
      if (lanes === 0) continue;
      for (let next = 0; next < count; next++) {
        const route = routes[next]!;
        origins[first + ends[route]! * step + word]! |= passage.along(ways, slot, route, word, lanes);
      }
    }
  }

  /** The move stays within the row. */
  #unmoveLane(ways: Ways, arrivals: Int32Array, at: number, origins: Int32Array): void {
    const { cursor, passage, draft } = this.#site;
    const { width } = cursor;
    for (let word = 0; word < width; word++) {
      const open = draft.open[cursor.at + word]!;
      let unreached = open & ~origins[cursor.at + word]!;
      for (let other = 0; other < width; other++)
        for (let left = arrivals[at + other]!; left !== 0 && unreached !== 0; left &= left - 1)
          unreached &= ~passage.reach(ways, (other << 5) + lowestBit(left), word, unreached);
      origins[cursor.at + word] = open & ~unreached;
    }
  }

  #fetchTurned({ task, way }: Links, arrivals: RowSet, origins: Int32Array): void {
    const { cursor } = this.#site;
    for (let row = arrivals.next(task, 0); row !== NO_ROW; row = arrivals.next(task, row + 1)) {
      cursor.seekImage(row, way);
      this.#turnBack(way, arrivals.words, cursor.startOf(task, row), origins, cursor.at);
    }
  }

  #fetchHindered({ slot, ways, route, task, way }: Links, arrivals: RowSet, origins: Int32Array): void {
    const { cursor, passage } = this.#site;
    const turned = this.#turned;
    for (let row = arrivals.next(task, 0); row !== NO_ROW; row = arrivals.next(task, row + 1)) {
      cursor.seekImage(row, way);
      if (!passage.isClear(ways, slot, route)) continue;
      const at = cursor.startOf(task, row);
      if (way !== 0) this.#turnBack(way, arrivals.words, at, turned, 0);
      for (let word = 0; word < turned.length; word++) {
        const lanes = way === 0 ? arrivals.words[at + word]! : turned[word]!;
        if (lanes === 0) continue;
        origins[cursor.at + word]! |= passage.along(ways, slot, route, word, lanes);
        turned[word] = 0;
      }
    }
  }

  /** Adds a row of one set to a row of another, undoing a symmetry. */
  #turnBack(way: number, from: Int32Array, fromAt: number, into: Int32Array, intoAt: number): void {
    const { width, indexing } = this.#site.cursor;
    const { sources } = indexing;
    for (let word = 0; word < width; word++) {
      for (let left = from[fromAt + word]!; left !== 0; left &= left - 1) {
        const cell = sources[way + (word << 5) + lowestBit(left)]!;
        into[intoAt + (cell >> 5)]! |= 1 << cell;
      }
    }
  }
}
