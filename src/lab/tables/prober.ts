import { EN_PASSANT } from '../../rules/core/codes.ts';
import { moveBuffer } from '../../rules/core/generator.ts';
import { Kernel } from '../../rules/core/kernel.ts';
import type { State } from '../../rules/core/state.ts';
import { isDeadDraw } from '../dead-draw.ts';
import { backedUp, DRAW, MATED, meritOf } from './codes.ts';
import type { Tablebase } from './tablebase.ts';

/** Reads the tables for whatever is on a state. Its material must be covered. */
export class Prober {
  readonly #tablebase: Pick<Tablebase, 'readerFor'>;
  readonly #kernel: Kernel;
  readonly #buffers: Int32Array[] = [];
  #depth = 0;

  constructor(tablebase: Pick<Tablebase, 'readerFor'>, state: State) {
    this.#tablebase = tablebase;
    this.#kernel = new Kernel(state);
  }

  /** An entry knows nothing of en passant, so a position that offers it is judged by its moves. */
  entry(): number {
    const { state } = this.#kernel;
    return this.canTakeEnPassant() ? this.byMoves() : this.#tablebase.readerFor(state)!.read(state);
  }

  /** What the entry should be, from the legal moves and the entries that they lead to. */
  byMoves(): number {
    const moves = this.#buffer();
    const count = this.#kernel.legalMoves(moves);
    let best = count === 0 && this.#kernel.outcome(false)!.winner === undefined ? DRAW : MATED;
    this.#depth++;
    for (let index = 0; index < count; index++) {
      const code = this.after(moves[index]!);
      if (meritOf(code) > meritOf(best)) best = code;
    }
    this.#depth--;
    return best;
  }

  /** What a legal move is worth to the side that makes it. */
  after(move: number): number {
    if (isDeadDraw(this.#kernel)) return DRAW;
    const { state } = this.#kernel;
    state.make(move);
    const code = backedUp(this.entry());
    state.unmake(move);
    return code;
  }

  canTakeEnPassant(): boolean {
    if (this.#kernel.state.enPassant === 0) return false;
    const moves = this.#buffer();
    return moves.subarray(0, this.#kernel.legalMoves(moves)).some((move) => move & EN_PASSANT);
  }

  #buffer(): Int32Array {
    return (this.#buffers[this.#depth] ??= moveBuffer(this.#kernel.state));
  }
}
