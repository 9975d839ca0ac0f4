import { oncePer } from '../../base/collections.ts';
import { range } from '../../base/numbers.ts';
import type { Permutation } from '../../geometry/automorphisms.ts';
import { pieceCode } from '../../rules/core/codes.ts';
import { isKing } from '../../rules/pieces.ts';
import type { Material } from './material.ts';

/** The symmetries that a table is reduced by, and how many cells they move. */
export interface Group {
  readonly cells: number;
  readonly symmetries: readonly Permutation[];
}

/** The placements of up to two pieces, sorted into classes by symmetry. A placement's key is its cells as digits. */
interface Classes {
  readonly classOf: Int32Array;
  /** The lowest key of each class. */
  readonly representatives: Int32Array;
  /** The symmetries that take key `n` to its representative are `ways[starts[n]]` up to `ways[starts[n + 1]]`. */
  readonly starts: Int32Array;
  /** Each is where its symmetry begins in `images`. */
  readonly ways: Int32Array;
  readonly images: Int32Array;
}

function classify({ cells, symmetries }: Group, anchors: number): Classes {
  const images = new Int32Array(symmetries.length * cells);
  const sources = images.slice();
  symmetries.forEach((symmetry, member) => {
    images.set(symmetry.slice(0, cells), member * cells);
    for (let cell = 0; cell < cells; cell++) sources[member * cells + symmetry[cell]!] = cell;
  });

  const sourceOf = (key: number, way: number): number =>
    (anchors === 2 ? sources[way + Math.floor(key / cells)]! * cells : 0) +
    (anchors === 0 ? 0 : sources[way + (key % cells)]!);

  // The first key not yet met is the lowest of its class, and each symmetry brings one member to it.
  const classOf = new Int32Array(cells ** anchors);
  const starts = new Int32Array(classOf.length + 1);
  const representatives: number[] = [];
  for (let key = 0; key < classOf.length; key++) {
    if (starts[key] !== 0) continue;
    for (let way = 0; way < images.length; way += cells) {
      const member = sourceOf(key, way);
      classOf[member] = representatives.length;
      starts[member]!++;
    }
    representatives.push(key);
  }

  // Each key's count becomes the end of its ways, and falls to their start as they are filled in.
  for (let key = 1; key < starts.length; key++) starts[key]! += starts[key - 1]!;
  const ways = new Int32Array(starts.at(-1)!);
  for (const key of representatives)
    for (let way = images.length - cells; way >= 0; way -= cells) ways[--starts[sourceOf(key, way)]!] = way;
  return { classOf, starts, images, representatives: new Int32Array(representatives), ways };
}

const classesOf = oncePer<Group, Classes[]>(() => []);

/**
 * Numbers the placements of some pieces so that symmetrical ones share a number. Up to two pieces
 * that have no twin are the anchors, whose class is the first digit; the others' cells are the rest.
 */
export class Indexing {
  /** The code of each piece, anchors first, with twins side by side. Placements list their cells in this order. */
  readonly pieces: Int32Array;
  readonly size: number;

  readonly #cells: number;
  /** Multiplying by this is quicker than dividing by the cells. Adding a half first keeps rounding from mattering. */
  readonly #perCell: number;
  readonly #order: number;
  readonly #anchors: number;
  readonly #classes: Classes;
  readonly #block: number;
  /** What one cell of each piece adds to an index; 0 for an anchor or a twin. */
  readonly #strides: Int32Array;
  readonly #sorted: Int32Array;
  readonly #hasTwins: boolean;
  /** How many symmetries gave the last index. */
  #ties = 0;

  constructor(group: Group, material: Material) {
    const codes = material.map(pieceCode);
    const isSingle = (code: number): boolean => codes.indexOf(code) === codes.lastIndexOf(code);
    const kingsFirst = material.toSorted((a, b) => Number(isKing(b)) - Number(isKing(a))).map(pieceCode);
    const anchors = kingsFirst.filter(isSingle).slice(0, 2);

    this.pieces = Int32Array.from([...anchors, ...codes.filter((code) => !anchors.includes(code))]);
    this.#cells = group.cells;
    this.#perCell = 1 / group.cells;
    this.#order = group.symmetries.length;
    this.#anchors = anchors.length;
    this.#classes = classesOf(group)[anchors.length] ??= classify(group, anchors.length);
    this.#block = group.cells ** (codes.length - anchors.length);
    this.size = this.#classes.representatives.length * this.#block;
    this.#strides = Int32Array.from(range(codes.length), (slot) =>
      slot >= anchors.length && isSingle(this.pieces[slot]!) ? group.cells ** (codes.length - 1 - slot) : 0,
    );
    this.#sorted = new Int32Array(codes.length);
    this.#hasTwins = !codes.every(isSingle);
  }

  indexOf(placement: Int32Array): number {
    const { classOf, starts, ways, images } = this.#classes;
    const key = this.#keyOf(placement);
    const cells = this.#cells;
    let lowest = 0x7fffffff;
    for (let next = starts[key]!, end = starts[key + 1]!; next < end; next++) {
      const way = ways[next]!;
      let digits = 0;
      if (this.#hasTwins) digits = this.#sortedDigits(placement, way);
      else
        for (let slot = this.#anchors; slot < placement.length; slot++)
          digits = digits * cells + images[way + placement[slot]!]!;
      if (digits < lowest) {
        lowest = digits;
        this.#ties = 1;
      } else if (digits === lowest) this.#ties++;
    }
    return classOf[key]! * this.#block + lowest;
  }

  /** Writes the placement that an index stands for. */
  place(index: number, placement: Int32Array): void {
    const cells = this.#cells;
    const last = this.#anchors - 1;
    for (let slot = placement.length - 1; slot >= 0; slot--) {
      if (slot === last) index = this.#classes.representatives[index]!;
      const rest = slot === 0 ? 0 : ((index + 0.5) * this.#perCell) | 0;
      placement[slot] = index - rest * cells;
      index = rest;
    }
  }

  /** For a placement written by `place`: how the index changes with one piece's cell, or 0 if it must be found afresh. */
  strideOf(placement: Int32Array, slot: number): number {
    return this.#hasOneWay(placement) ? this.#strides[slot]! : 0;
  }

  /** Whether the placement that `place` wrote for an index has that index, and is not a copy of one with a lower. */
  isOwn(index: number, placement: Int32Array): boolean {
    for (let slot = this.#anchors + 1; this.#hasTwins && slot < placement.length; slot++)
      if (this.pieces[slot - 1] === this.pieces[slot] && placement[slot - 1]! > placement[slot]!) return false;
    return this.#hasOneWay(placement) || this.indexOf(placement) === index;
  }

  /** How many different placements share this one's index. */
  weightOf(placement: Int32Array): number {
    if (this.#hasOneWay(placement)) return this.#order;
    this.indexOf(placement);
    return this.#order / this.#ties;
  }

  /** No symmetry leaves the anchors where they are. */
  #hasOneWay(placement: Int32Array): boolean {
    const key = this.#keyOf(placement);
    return this.#classes.starts[key + 1]! - this.#classes.starts[key]! === 1;
  }

  #keyOf(placement: Int32Array): number {
    return this.#anchors === 2 ? placement[0]! * this.#cells + placement[1]! : this.#anchors === 1 ? placement[0]! : 0;
  }

  /** Twins are interchangeable, so their cells go in rising order. */
  #sortedDigits(placement: Int32Array, way: number): number {
    const { pieces } = this;
    const sorted = this.#sorted;
    for (let slot = this.#anchors; slot < placement.length; slot++) {
      const cell = this.#classes.images[way + placement[slot]!]!;
      let at = slot;
      for (; at > 0 && pieces[at - 1] === pieces[slot] && sorted[at - 1]! > cell; at--) sorted[at] = sorted[at - 1]!;
      sorted[at] = cell;
    }
    let digits = 0;
    for (let slot = this.#anchors; slot < placement.length; slot++) digits = digits * this.#cells + sorted[slot]!;
    return digits;
  }
}
