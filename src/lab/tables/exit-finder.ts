import { CAPTURES, CELL, KIND, KING, ownerOf, PAWN } from '../../rules/core/codes.ts';
import type { Compiled } from '../../rules/core/compile.ts';

/** Tells, without generating its moves, that a piece can neither capture nor promote. */
export class ExitFinder {
  readonly #size: number;
  readonly #pieces: Int32Array;
  /** At `from * size + to`, a bit for each slot whose piece could capture so on an empty board. */
  readonly #captures: Uint8Array;

  constructor({ size, firstTree, moves: { nodes, bounds } }: Compiled, pieces: Int32Array, cells: number) {
    this.#size = size;
    this.#pieces = pieces;
    this.#captures = new Uint8Array(size * size);
    pieces.forEach((piece, slot) => {
      for (let from = 0, tree = firstTree[piece]!; from < cells; from++, tree++)
        for (let index = bounds[tree]!; index < bounds[tree + 1]!; index++)
          if (nodes[index]! & CAPTURES) this.#captures[from * size + (nodes[index]! & CELL)]! |= 1 << slot;
    });
  }

  mayExit(placement: Int32Array, slot: number): boolean {
    const pieces = this.#pieces;
    if ((pieces[slot]! & KIND) === PAWN) return true;
    for (let other = 0; other < placement.length; other++) {
      const isPrey = ownerOf(pieces[other]!) !== ownerOf(pieces[slot]!) && (pieces[other]! & KIND) !== KING;
      if (isPrey && this.#captures[placement[slot]! * this.#size + placement[other]!]! & (1 << slot)) return true;
    }
    return false;
  }
}
