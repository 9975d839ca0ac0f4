import { CAPTURES, CELL, KIND, KING, PAWN, PIECE, SUBTREE_SHIFT } from '../rules/core/codes.ts';
import type { State } from '../rules/core/state.ts';
import type { Weights } from './weights.ts';

/** Judges a position in which one side has only to catch the other's king. It needs no edge to drive him to. */
export class Hunt {
  readonly #state: State;
  readonly #weights: Weights;
  /** A cell is attacked by the hunter, or has been visited by the hunted, if it holds this stamp. */
  readonly #covered: Float64Array;
  readonly #queue: Int32Array;
  #stamp = 0;

  constructor(state: State, weights: Weights) {
    this.#state = state;
    this.#weights = weights;
    this.#covered = new Float64Array(state.compiled.size);
    this.#queue = new Int32Array(state.compiled.size);
  }

  /** The hunter wants the king boxed in, short of flights, far from the middle, and close to every piece. */
  scoreFor(hunter: number, lead: number): number {
    const { armies, armySizes, cells, compiled, kings } = this.#state;
    const { size } = compiled;
    const { steps, remoteness, around, late, passed } = this.#weights;
    const king = kings[1 - hunter]!;
    const stamp = ++this.#stamp;

    let score = 300 + lead + remoteness[king]!;
    for (let slot = hunter * size, end = slot + armySizes[hunter]!; slot < end; slot++) {
      const cell = armies[slot]!;
      const piece = cells[cell]! & PIECE;
      if ((piece & KIND) === PAWN) score += late[piece * size + cell]! + passed[piece * size + cell]!;
      else score -= ((piece & KIND) === KING ? 14 : 2) * steps[cell * size + king]!;
      this.#cover(piece, cell, king);
    }

    const covered = this.#covered;
    const queue = this.#queue;
    let room = 1;
    queue[0] = king;
    covered[king] = stamp;
    for (let next = 0; next < room; next++) {
      const flights = around[queue[next]!]!;
      for (let index = 0; index < flights.length; index++) {
        if (covered[flights[index]!] !== stamp) covered[(queue[room++] = flights[index]!)] = stamp;
      }
      if (next === 0) score -= (60 * (room - 1)) / (flights.length + 2) + 3 * (room - 1);
    }
    return (score - 160 * Math.sqrt(room / size)) | 0;
  }

  /** Stamps the cells that a piece attacks, looking through the hunted king. */
  #cover(piece: number, from: number, king: number): void {
    const { cells, compiled } = this.#state;
    const { nodes, bounds } = compiled.moves;
    const tree = compiled.firstTree[piece]! + from;
    for (let index = bounds[tree]!, end = bounds[tree + 1]!; index < end;) {
      const node = nodes[index]!;
      if (node & CAPTURES) this.#covered[node & CELL] = this.#stamp;
      index += cells[node & CELL] === 0 || (node & CELL) === king ? 1 : node >> SUBTREE_SHIFT;
    }
  }
}
