import { pieceCode } from '../../rules/core/codes.ts';
import { byListOrder, isKing } from '../../rules/pieces.ts';
import { classesOf, type Classes, type Group } from './classes.ts';
import type { Material } from './material.ts';

/**
 * Numbers the placements of some pieces. Up to two that have no twin are the anchors, whose class under the symmetries
 * is the block. The next pieces' cells are the digits of the row, and the last piece's cell is the place in the row.
 * A placement with twins, or with anchors that a symmetry leaves alone, has several indices. The lowest is its own.
 */
export class Indexing {
  /** The code of each piece, anchors first, with twins side by side. Placements list their cells in this order. */
  readonly pieces: Int32Array;
  readonly anchors: number;
  readonly cells: number;
  readonly blocks: number;
  /** In each block. */
  readonly rows: number;
  readonly size: number;
  /** What one cell of each piece between the anchors and the last adds to the row. */
  readonly rowSteps: Int32Array;
  /** In how many orders the twins can be listed. */
  readonly orders: number;
  readonly images: Int32Array;
  readonly sources: Int32Array;

  /** Multiplying by this is quicker than dividing by the cells. Adding a half first keeps rounding from mattering. */
  readonly #perCell: number;
  readonly #order: number;
  readonly #classes: Classes;
  readonly #sorted: Int32Array;
  /** How many symmetries gave the last index. */
  #ties = 0;

  constructor(group: Group, material: Material) {
    // The last piece is moved a cell at a time, so it should be the one with the fewest routes.
    const codes = material
      .toSorted((a, b) => Number(isKing(b)) - Number(isKing(a)) || byListOrder(a.kind, b.kind))
      .map(pieceCode);
    const isSingle = (code: number): boolean => codes.indexOf(code) === codes.lastIndexOf(code);
    const anchors = codes.filter(isSingle).slice(0, Math.min(2, codes.length - 1));
    const { cells } = group;

    this.pieces = Int32Array.from([...anchors, ...codes.filter((code) => !anchors.includes(code))]);
    this.anchors = anchors.length;
    this.cells = cells;
    this.#classes = classesOf(group, anchors.length);
    this.blocks = this.#classes.representatives.length;
    this.rows = codes.slice(anchors.length + 1).reduce((rows) => rows * cells, 1);
    this.size = this.blocks * this.rows * cells;
    this.rowSteps = this.pieces.map((_, slot) => cells ** (codes.length - 2 - slot));
    this.orders = codes.reduce((orders, code, slot) => orders * (slot + 1 - codes.indexOf(code)), 1);
    this.images = this.#classes.images;
    this.sources = this.#classes.sources;
    this.#perCell = 1 / cells;
    this.#order = group.symmetries.length;
    this.#sorted = new Int32Array(codes.length);
  }

  blockOf(placement: Int32Array): number {
    return this.#classes.classOf[this.#keyOf(placement)]!;
  }

  /** A symmetry that brings the anchors to the cells of their block. */
  wayOf(placement: Int32Array): number {
    return this.#classes.ways[this.#classes.starts[this.#keyOf(placement)]!]!;
  }

  rowOf(placement: Int32Array, way: number): number {
    let row = 0;
    for (let slot = this.anchors; slot < placement.length - 1; slot++)
      row = row * this.cells + this.images[way + placement[slot]!]!;
    return row;
  }

  /** Any of a placement's indices will do for reading its entry. */
  anyIndexOf(placement: Int32Array): number {
    const way = this.wayOf(placement);
    const row = this.blockOf(placement) * this.rows + this.rowOf(placement, way);
    return row * this.cells + this.images[way + placement[placement.length - 1]!]!;
  }

  /** A placement's own index. */
  indexOf(placement: Int32Array): number {
    const { starts, ways } = this.#classes;
    const key = this.#keyOf(placement);
    let lowest = 0x7fffffff;
    for (let next = starts[key]!, end = starts[key + 1]!; next < end; next++) {
      const digits = this.#sortedDigits(placement, ways[next]!);
      if (digits < lowest) {
        lowest = digits;
        this.#ties = 1;
      } else if (digits === lowest) this.#ties++;
    }
    return this.blockOf(placement) * this.rows * this.cells + lowest;
  }

  /** Writes the placement that an index stands for. */
  place(index: number, placement: Int32Array): void {
    for (let slot = placement.length - 1; slot >= 0; slot--) {
      if (slot === this.anchors - 1) index = this.#classes.representatives[index]!;
      const rest = slot === 0 ? 0 : ((index + 0.5) * this.#perCell) | 0;
      placement[slot] = index - rest * this.cells;
      index = rest;
    }
  }

  /** Writes only the cells that a row stands for. */
  placeRow(row: number, placement: Int32Array): void {
    for (let slot = placement.length - 2; slot >= this.anchors; slot--) {
      const rest = slot === this.anchors ? 0 : ((row + 0.5) * this.#perCell) | 0;
      placement[slot] = row - rest * this.cells;
      row = rest;
    }
  }

  /** How many placements of the anchors share this one's block. */
  blocksLike(placement: Int32Array): number {
    const key = this.#keyOf(placement);
    return this.#order / (this.#classes.starts[key + 1]! - this.#classes.starts[key]!);
  }

  /** How many different placements an index and its placement stand for: none, unless the index is their own. */
  weightOf(index: number, placement: Int32Array): number {
    return this.indexOf(placement) === index ? this.#order / this.#ties : 0;
  }

  #keyOf(placement: Int32Array): number {
    return this.anchors === 2 ? placement[0]! * this.cells + placement[1]! : this.anchors === 1 ? placement[0]! : 0;
  }

  /** Twins are interchangeable, so their cells go in rising order. */
  #sortedDigits(placement: Int32Array, way: number): number {
    const { pieces } = this;
    const sorted = this.#sorted;
    for (let slot = this.anchors; slot < placement.length; slot++) {
      const cell = this.images[way + placement[slot]!]!;
      let at = slot;
      for (; at > 0 && pieces[at - 1] === pieces[slot] && sorted[at - 1]! > cell; at--) sorted[at] = sorted[at - 1]!;
      sorted[at] = cell;
    }
    let digits = 0;
    for (let slot = this.anchors; slot < placement.length; slot++) digits = digits * this.cells + sorted[slot]!;
    return digits;
  }
}
