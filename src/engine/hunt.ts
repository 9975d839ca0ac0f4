import { CAPTURES, CELL, HURDLE, KIND, KING, PAWN, PIECE, SUBTREE_SHIFT } from '../rules/core/codes.ts';
import type { State } from '../rules/core/state.ts';
import type { Weights } from './weights.ts';

/**
 * What a hunter gives for the hunted king's remoteness, flights and room, his own king's remoteness, and each step between
 * that king and his own king or other pieces. Any one plan has dead ends, so the hunter changes plan as the moves go by.
 * The weights are fitted to the tables' best moves, with two knights on 4-6-10 and with a queen in Total Chess.
 */
const PLANS = [
  { remote: 1, flights: 90, room: 160, ownRemote: 0.5, kingStep: 20, pieceStep: 2 },
  { remote: 3.5, flights: 33, room: 130, ownRemote: 1.7, kingStep: 39, pieceStep: 0 },
  { remote: 1, flights: 90, room: 160, ownRemote: 0.5, kingStep: 33, pieceStep: 2 },
] as const;
const PLIES_PER_PLAN = 16;

/** Judges a position in which one side has only to catch the other's king. It needs no edge to drive him to. */
export class Hunt {
  readonly #state: State;
  readonly #weights: Weights;
  /** A bit for each cell that the hunter attacks, or that the flood has reached. */
  readonly #covered: Int32Array;
  /** For each cell, the bits of those that a king steps to. */
  readonly #flights: Int32Array;
  readonly #queue: Int32Array;

  constructor(state: State, weights: Weights) {
    this.#state = state;
    this.#weights = weights;
    const words = (state.compiled.size + 31) >> 5;
    this.#covered = new Int32Array(words);
    this.#flights = new Int32Array(words * state.compiled.size);
    weights.around.forEach((cells, from) =>
      cells.forEach((to) => (this.#flights[from * words + (to >> 5)]! |= 1 << to)),
    );
    this.#queue = new Int32Array(state.compiled.size);
  }

  /** The hunter wants the king boxed in, short of flights, far from the middle, and close to every piece. */
  scoreFor(hunter: number, lead: number): number {
    const { armies, armySizes, cells, clock, compiled, kings } = this.#state;
    const plan = PLANS[Math.floor(clock / PLIES_PER_PLAN) % PLANS.length]!;
    const { size } = compiled;
    const { steps, remoteness, around, late, passed } = this.#weights;
    const king = kings[1 - hunter]!;
    this.#covered.fill(0);

    let score = 300 + lead + plan.remote * remoteness[king]!;
    for (let slot = hunter * size, end = slot + armySizes[hunter]!; slot < end; slot++) {
      const cell = armies[slot]!;
      const piece = cells[cell]! & PIECE;
      if ((piece & KIND) === PAWN) score += late[piece * size + cell]! + passed[piece * size + cell]!;
      else if ((piece & KIND) === KING)
        score -= plan.kingStep * steps[cell * size + king]! + plan.ownRemote * remoteness[cell]!;
      else score -= plan.pieceStep * steps[cell * size + king]!;
      this.#cover(piece, cell, king);
    }

    // The king's room is flooded outward, a word of cells at a time.
    const covered = this.#covered;
    const queue = this.#queue;
    const words = covered.length;
    let room = 1;
    queue[0] = king;
    covered[king >> 5]! |= 1 << king;
    for (let next = 0; next < room; next++) {
      for (let word = 0; word < words; word++) {
        let fresh = this.#flights[queue[next]! * words + word]! & ~covered[word]!;
        covered[word]! |= fresh;
        for (; fresh !== 0; fresh &= fresh - 1) queue[room++] = (word << 5) | (31 - Math.clz32(fresh & -fresh));
      }
      if (next === 0) score -= (plan.flights * (room - 1)) / (around[king]!.length + 2);
    }
    return (score - plan.room * Math.sqrt(room / size)) | 0;
  }

  /** Marks the cells that a piece attacks, looking through the hunted king. */
  #cover(piece: number, from: number, king: number): void {
    const { cells, compiled } = this.#state;
    const { nodes, bounds } = compiled.moves;
    const tree = compiled.firstTree[piece]! + from;
    for (let index = bounds[tree]!, end = bounds[tree + 1]!; index < end;) {
      const node = nodes[index]!;
      if (node & CAPTURES) this.#covered[(node & CELL) >> 5]! |= 1 << (node & CELL);
      const empty = cells[node & CELL] === 0 || (node & CELL) === king;
      index += empty === !(node & HURDLE) ? 1 : node >>> SUBTREE_SHIFT;
    }
  }
}
