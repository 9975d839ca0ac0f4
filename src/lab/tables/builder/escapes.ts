import { lowestBit } from '../../../base/bits.ts';
import type { Links } from './links.ts';
import type { Site } from './site.ts';
import type { Ways } from './ways.ts';

/**
 * Tells which entries still have a quiet move to one that is open. Any other move is illegal or loses: if it won, the
 * entry would have been settled by now.
 */
export class Escapes {
  readonly #site: Site;
  readonly #ways: readonly Ways[];
  /** For each side, the slots of its pieces between the anchors and the lane, and whether the lane is its own. */
  readonly #middles: readonly (readonly number[])[];
  readonly #hasLane: readonly boolean[];

  constructor(site: Site) {
    this.#site = site;
    const { lane, indexing } = site.cursor;
    this.#ways = Array.from(indexing.pieces, (_, slot) => site.passage.waysOf(slot, 'quiet', false));
    this.#middles = site.armies.map((army) => army.filter((slot) => slot >= indexing.anchors && slot < lane));
    this.#hasLane = site.armies.map((army) => army.includes(lane));
  }

  /** Takes them out of some lanes of the cursor's row. The cheapest moves are tried first. */
  acquit(suspects: Int32Array): void {
    const { cursor, links } = this.#site;
    const { side } = cursor;
    const middles = this.#middles[side]!;
    const count = links.begin();
    let left = 1;
    let link = 0;
    for (; left !== 0 && link < count; link++) {
      links.seek(link);
      if (links.way !== 0) break;
      left = this.#follow(links, suspects);
    }
    for (let index = 0; left !== 0 && index < middles.length; index++)
      left = this.#moveMiddle(middles[index]!, suspects);
    for (; left !== 0 && link < count; link++) {
      links.seek(link);
      left = this.#follow(links, suspects);
    }
    if (left !== 0 && this.#hasLane[side]) this.#moveLane(suspects);
  }

  /** Returns 0 when no suspect is left. */
  #follow({ slot, ways, route, task, way, free }: Links, suspects: Int32Array): number {
    const { cursor, passage, draft } = this.#site;
    if (!free && !passage.isClear(ways, slot, route)) return 1;
    const at = cursor.startOf(task, way === 0 ? cursor.row : cursor.indexing.rowOf(cursor.placement, way));
    let left = 0;
    for (let word = 0; word < suspects.length; word++) {
      const lanes = suspects[word]!;
      if (lanes === 0) continue;
      const open = way === 0 ? lanes & draft.open[at + word]! : this.#openTurned(at, way + (word << 5), lanes);
      left |= suspects[word] = lanes & ~(free ? open : passage.along(ways, slot, route, word, open));
    }
    return left;
  }

  /** Those of some lanes that are open in a turned row. `first` is where the word's cells begin among the images. */
  #openTurned(at: number, first: number, lanes: number): number {
    const { images } = this.#site.cursor.indexing;
    const { open } = this.#site.draft;
    let found = 0;
    for (let left = lanes; left !== 0; left &= left - 1) {
      const lane = lowestBit(left);
      const cell = images[first + lane]!;
      found |= ((open[at + (cell >> 5)]! >>> cell) & 1) << lane;
    }
    return found;
  }

  #moveMiddle(slot: number, suspects: Int32Array): number {
    const { cursor, passage, draft } = this.#site;
    const ways = this.#ways[slot]!;
    const count = passage.list(ways, slot);
    const { routes } = passage;
    const { ends } = ways;
    const { open } = draft;
    const step = cursor.indexing.rowSteps[slot]! * cursor.width;
    const first = cursor.startOf(cursor.opposite, cursor.row) - cursor.placement[slot]! * step;
    let left = 0;
    for (let word = 0; word < cursor.width; word++) {
      let lanes = suspects[word]!;
      for (let next = 0; next < count && lanes !== 0; next++) {
        const route = routes[next]!;
        lanes &= ~passage.along(ways, slot, route, word, lanes & open[first + ends[route]! * step + word]!);
      }
      left |= suspects[word] = lanes;
    }
    return left;
  }

  #moveLane(suspects: Int32Array): void {
    for (let word = 0; word < suspects.length; word++)
      for (let lanes = suspects[word]!; lanes !== 0; lanes &= lanes - 1)
        if (this.#laneEscapes((word << 5) + lowestBit(lanes))) suspects[word]! &= ~(lanes & -lanes);
  }

  #laneEscapes(from: number): boolean {
    const { cursor, passage, draft } = this.#site;
    const { width } = cursor;
    const ways = this.#ways[cursor.lane]!;
    const at = cursor.startOf(cursor.opposite, cursor.row);
    for (let word = 0; word < width; word++)
      for (let left = ways.reaches[from * width + word]! & draft.open[at + word]!; left !== 0; left &= left - 1)
        if (passage.joins(ways, from, (word << 5) + lowestBit(left))) return true;
    return false;
  }
}
