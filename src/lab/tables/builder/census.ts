import { countBits } from '../../../base/bits.ts';
import { range, sum } from '../../../base/numbers.ts';
import { pieceFromCode } from '../../../rules/core/codes.ts';
import { isCounted } from '../counting.ts';
import { rowWhere } from './bits.ts';
import type { Site } from './site.ts';

/** Counts the positions that a task finds, over every placement. */
export class Census {
  readonly #site: Site;
  /** For each slot, the cells on which its piece is counted. */
  readonly #counted: readonly Int32Array[];
  /** The slots before the lane that have any other cells. */
  readonly #choosy: readonly number[];
  #all = 0;
  #quiet = 0;

  constructor(site: Site) {
    const { pieces, cells } = site.cursor.indexing;
    this.#site = site;
    this.#counted = Array.from(pieces, (piece) =>
      rowWhere(cells, isCounted(site.tablebase.rules, pieceFromCode(piece))),
    );
    this.#choosy = range(pieces.length - 1).filter((slot) => sum(Array.from(this.#counted[slot]!, countBits)) < cells);
  }

  /** For some lanes of the cursor's row. */
  add(lanes: Int32Array): void {
    const { cursor, draft } = this.#site;
    const { placement, lane } = cursor;
    for (const slot of this.#choosy)
      if (!(this.#counted[slot]![placement[slot]! >> 5]! & (1 << placement[slot]!))) return;
    for (let word = 0; word < lanes.length; word++) {
      const counted = lanes[word]! & this.#counted[lane]![word]!;
      this.#all += countBits(counted);
      this.#quiet += countBits(counted & ~draft.captures[cursor.at + word]!);
    }
  }

  /** Ends the cursor's task. */
  report(): void {
    const { cursor, draft } = this.#site;
    const copies = cursor.indexing.blocksLike(cursor.placement);
    draft.counts[2 * cursor.task] = this.#all * copies;
    draft.counts[2 * cursor.task + 1] = this.#quiet * copies;
    this.#all = this.#quiet = 0;
  }
}
