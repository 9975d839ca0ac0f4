import type { Passage } from './passage.ts';
import type { RowCursor } from './row-cursor.ts';
import type { Ways } from './ways.ts';

const FIELDS = 4;
const NO_LINKS: Int32Array = new Int32Array(0);

/** The anchors' quiet moves. Each links every row of the cursor's task to another task. One link is at hand at a time. */
export class Links {
  slot = 0;
  route = 0;
  task = 0;
  /** The symmetry that turns the other pieces into that task's frame. */
  way = 0;

  readonly #cursor: RowCursor;
  readonly #armies: readonly (readonly number[])[];
  readonly #ways: readonly Ways[];
  /** By task. They are packed, since a table of three pieces has little else to fetch from memory. */
  readonly #known: (Int32Array | undefined)[];
  #packed = NO_LINKS;

  constructor(cursor: RowCursor, passage: Passage, armies: readonly (readonly number[])[]) {
    const { anchors, blocks } = cursor.indexing;
    this.#cursor = cursor;
    this.#armies = armies.map((army) => army.filter((slot) => slot < anchors));
    this.#ways = Array.from({ length: anchors }, (_, slot) => passage.waysOf(slot, 'quiet', false));
    this.#known = Array.from({ length: 2 * blocks }, () => undefined);
  }

  get ways(): Ways {
    return this.#ways[this.slot]!;
  }

  /** Nothing can be in the route's way. */
  get free(): boolean {
    return this.ways.free[this.route] === 1;
  }

  /** Returns how many the cursor's task has. Those that need no turning are the cheapest to follow, and come first. */
  begin(): number {
    this.#packed = this.#known[this.#cursor.task] ??= this.#find();
    return this.#packed.length / FIELDS;
  }

  seek(link: number): void {
    const packed = this.#packed;
    this.slot = packed[FIELDS * link]!;
    this.route = packed[FIELDS * link + 1]!;
    this.task = packed[FIELDS * link + 2]!;
    this.way = packed[FIELDS * link + 3]!;
  }

  #find(): Int32Array {
    const { placement, indexing, side } = this.#cursor;
    const straight: number[] = [];
    const turned: number[] = [];
    for (const slot of this.#armies[side]!) {
      const { starts, ends, cells } = this.#ways[slot]!;
      const from = placement[slot]!;
      for (let route = starts[from * cells]!; route < starts[(from + 1) * cells]!; route++) {
        placement[slot] = ends[route]!;
        const way = indexing.wayOf(placement);
        (way === 0 ? straight : turned).push(
          slot,
          route,
          (1 - side) * indexing.blocks + indexing.blockOf(placement),
          way,
        );
      }
      placement[slot] = from;
    }
    return new Int32Array(straight.concat(turned));
  }
}
