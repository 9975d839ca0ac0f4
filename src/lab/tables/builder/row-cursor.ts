import { wordsFor } from '../../../base/bits.ts';
import type { Indexing } from '../indexing.ts';

/** Stands on one row: the entries that differ only in the cell of the last piece, which is called the lane. */
export class RowCursor {
  readonly indexing: Indexing;
  /** The lane's own cell is left to whoever looks at one entry. */
  readonly placement: Int32Array;
  /** The lane's slot. */
  readonly lane: number;
  /** The words in a row. */
  readonly width: number;
  task = 0;
  side = 0;
  /** The task with the same block, and the other side to move. */
  opposite = 0;
  row = 0;
  /** Where the row begins in a set, and among the entries. */
  at = 0;
  entry = 0;

  constructor(indexing: Indexing) {
    this.indexing = indexing;
    this.placement = new Int32Array(indexing.pieces.length);
    this.lane = indexing.pieces.length - 1;
    this.width = wordsFor(indexing.cells);
  }

  begin(task: number): void {
    const { blocks, rows, cells } = this.indexing;
    this.task = task;
    this.side = Number(task >= blocks);
    this.opposite = this.side === 0 ? task + blocks : task - blocks;
    this.indexing.place((task - this.side * blocks) * rows * cells, this.placement);
  }

  seek(row: number): void {
    this.indexing.placeRow(row, this.placement);
    this.#arrive(row);
  }

  /** Goes to the row that a row of another block came from under a symmetry. */
  seekImage(other: number, way: number): void {
    const { placement, indexing } = this;
    indexing.placeRow(other, placement);
    let row = 0;
    for (let slot = indexing.anchors; slot < this.lane; slot++)
      row = row * indexing.cells + (placement[slot] = indexing.sources[way + placement[slot]!]!);
    this.#arrive(row);
  }

  /** Where any task's row begins in a set. */
  startOf(task: number, row: number): number {
    return (task * this.indexing.rows + row) * this.width;
  }

  newRow(): Int32Array {
    return new Int32Array(this.width);
  }

  #arrive(row: number): void {
    const rowsBefore = this.task * this.indexing.rows + row;
    this.row = row;
    this.at = rowsBefore * this.width;
    this.entry = rowsBefore * this.indexing.cells;
  }
}
