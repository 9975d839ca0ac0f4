import { ownerOf, pieceFromCode, PLAYER_SHIFT } from '../../../rules/core/codes.ts';
import type { Indexing } from '../indexing.ts';
import { materialOf } from '../material.ts';
import type { Entries } from '../table.ts';
import type { Tablebase } from '../tablebase.ts';

/** Reads the smaller table that one kind of capture or promotion leads to. */
export class Exit {
  readonly #entries: Entries;
  readonly #indexing: Indexing;
  readonly #mirror: Int32Array;
  /** Where the entries with the other side to move begin. */
  readonly #first: number;
  /** For each slot of the smaller table, the slot whose cell its piece is on. */
  readonly #sources: Int32Array;
  readonly #placement: Int32Array;
  /** The slot of the smaller table whose piece is on the lane's cell, or -1; and what a cell of it adds to an index. */
  readonly #lane: number;
  readonly #step: number;
  /** For the row last sought: its symmetry, and its entry but for the lane. */
  #way = 0;
  #base = 0;

  /** `after` has what stands on each slot's cell after the move, or 0. */
  constructor(tablebase: Tablebase, mover: number, after: Int32Array) {
    const { sheet, mirror } = tablebase.readerOf(materialOf(Array.from(after.filter(Boolean), pieceFromCode)));
    const { pieces, size, cells } = sheet.indexing;
    const swap = mirror ? 1 : 0;
    const left = after.slice();
    this.#entries = sheet.entries;
    this.#indexing = sheet.indexing;
    this.#mirror = Int32Array.from(mirror ?? sheet.rules.board.cells.keys());
    this.#first = ((1 - ownerOf(mover)) ^ swap) * size;
    this.#sources = pieces.map((piece) => {
      const slot = left.indexOf(piece ^ (swap << PLAYER_SHIFT));
      left[slot] = 0;
      return slot;
    });
    this.#placement = pieces.slice();
    this.#lane = this.#sources.indexOf(after.length - 1);
    this.#step = this.#lane < 0 ? 0 : (cells ** (pieces.length - 1 - this.#lane)) | 0;
  }

  seek(before: Int32Array): void {
    const placement = this.#placement;
    const indexing = this.#indexing;
    for (let slot = 0; slot < placement.length; slot++) placement[slot] = this.#mirror[before[this.#sources[slot]!]!]!;
    this.#way = indexing.wayOf(placement);
    this.#base = this.#first + indexing.anyIndexOf(placement);
    if (this.#lane >= 0) this.#base -= indexing.images[this.#way + placement[this.#lane]!]! * this.#step;
  }

  /** The entry after the move, with the lane on a cell. */
  read(cell: number): number {
    const indexing = this.#indexing;
    if (this.#lane < 0 || this.#lane >= indexing.anchors)
      return this.#entries[this.#base + indexing.images[this.#way + this.#mirror[cell]!]! * this.#step]!;
    this.#placement[this.#lane] = this.#mirror[cell]!;
    return this.#entries[this.#first + indexing.anyIndexOf(this.#placement)]!;
  }
}
