import { BARRED, CAPTURES, CELL, KIND, PAWN, PIECE_BITS } from '../../rules/core/codes.ts';
import type { Compiled } from '../../rules/core/compile.ts';

/** Tells, without generating its moves, that a piece can neither capture nor promote. */
export class ExitFinder {
  readonly #size: number;
  readonly #pieces: Int32Array;
  /** At `from * size + to`, a bit for each slot whose piece could capture so on an empty board. */
  readonly #captures: Uint8Array;
  /** For each slot, a bit for each slot whose piece is allowed to take it. */
  readonly #hunters: Int32Array;

  constructor({ size, captures, firstTree, moves: { nodes, bounds } }: Compiled, pieces: Int32Array, cells: number) {
    this.#size = size;
    this.#pieces = pieces;
    this.#captures = new Uint8Array(size * size);
    this.#hunters = pieces.map((prey) =>
      pieces.reduce(
        (bits, piece, slot) => bits | (Number(captures[(piece << PIECE_BITS) | prey] !== BARRED) << slot),
        0,
      ),
    );
    pieces.forEach((piece, slot) => {
      for (let from = 0, tree = firstTree[piece]!; from < cells; from++, tree++)
        for (let index = bounds[tree]!; index < bounds[tree + 1]!; index++)
          if (nodes[index]! & CAPTURES) this.#captures[from * size + (nodes[index]! & CELL)]! |= 1 << slot;
    });
  }

  mayExit(placement: Int32Array, slot: number): boolean {
    if ((this.#pieces[slot]! & KIND) === PAWN) return true;
    const row = placement[slot]! * this.#size;
    for (let other = 0; other < placement.length; other++)
      if (this.#hunters[other]! & this.#captures[row + placement[other]!]! & (1 << slot)) return true;
    return false;
  }
}
