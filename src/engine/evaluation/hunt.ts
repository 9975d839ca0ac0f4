import { wordsFor } from '../../base/bits.ts';
import { CAPTURES, CELL, HURDLE, KIND, KING, PAWN, PIECE, SUBTREE_SHIFT } from '../../rules/core/codes.ts';
import type { State } from '../../rules/core/state.ts';
import { FARTHEST_TO_GO, type Terrain } from '../terrain.ts';
import { firstCell, include } from './cell-sets.ts';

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
/** What a hunter's pawn is worth, by the moves that it has to go. */
const PAWNS = Int32Array.from({ length: FARTHEST_TO_GO + 1 }, (_, toGo) => 118 + 180 * 0.58 ** Math.max(toGo - 1, 0));

/** Judges a position in which one side has only to catch the other's king. It needs no edge to drive him to. */
export class Hunt {
  readonly #state: State;
  readonly #terrain: Terrain;
  /** A bit for each cell that the hunter attacks, or that the flood has reached. */
  readonly #covered: Int32Array;
  readonly #queue: Int32Array;

  constructor(state: State, terrain: Terrain) {
    this.#state = state;
    this.#terrain = terrain;
    this.#covered = new Int32Array(wordsFor(state.compiled.size));
    this.#queue = new Int32Array(state.compiled.size);
  }

  /** The hunter wants the king boxed in, short of flights, far from the middle, and close to every piece. */
  scoreFor(hunter: number, lead: number): number {
    const { armies, armySizes, cells, clock, compiled, kings } = this.#state;
    const plan = PLANS[Math.floor(clock / PLIES_PER_PLAN) % PLANS.length]!;
    const { size } = compiled;
    const { steps, remoteness, around, zones, toGo } = this.#terrain;
    const king = kings[1 - hunter]!;
    this.#covered.fill(0);

    let score = 400 + 1.25 * lead + plan.remote * remoteness[king]!;
    for (let slot = hunter * size, end = slot + armySizes[hunter]!; slot < end; slot++) {
      const cell = armies[slot]!;
      const piece = cells[cell]! & PIECE;
      if ((piece & KIND) === PAWN) score += PAWNS[toGo[hunter * size + cell]!]!;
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
    include(covered, 0, king);
    for (let next = 0; next < room; next++) {
      for (let word = 0; word < words; word++) {
        let fresh = zones[queue[next]! * words + word]! & ~covered[word]!;
        covered[word]! |= fresh;
        for (; fresh !== 0; fresh &= fresh - 1) queue[room++] = firstCell(word, fresh);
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
      if (node & CAPTURES) include(this.#covered, 0, node & CELL);
      const empty = cells[node & CELL] === 0 || (node & CELL) === king;
      index += empty === !(node & HURDLE) ? 1 : node >>> SUBTREE_SHIFT;
    }
  }
}
