import {
  CASTLING,
  CELL,
  destinationOf,
  EN_PASSANT,
  EXCHANGE,
  KIND,
  kindSet,
  NO_CELL,
  originOf,
  ownerOf,
  PAWN,
  PIECE,
  promotionOf,
  SUBTREE_SHIFT,
} from './codes.ts';
import type { State } from './state.ts';

/** Finds, with one walk out from a king, the few moves that could check him, so that only those are tried. */
export class CheckFinder {
  readonly #state: State;
  /** The kinds that might give check from each cell. */
  readonly #posts: Int32Array;
  /** The cells whose piece may uncover a check by moving. */
  readonly #screens: Uint8Array;
  /** Only a shadow holds off some check. */
  #shadowed = false;

  constructor(state: State) {
    this.#state = state;
    this.#posts = new Int32Array(state.compiled.size);
    this.#screens = new Uint8Array(state.compiled.size);
  }

  survey(attacker: number, defender: number): void {
    const { cells, compiled, kings } = this.#state;
    const { nodes, masks, bounds } = compiled.attacks;
    const posts = this.#posts.fill(0);
    const king = kings[defender]!;
    this.#screens.fill(0);
    this.#shadowed = false;
    if (king === NO_CELL || !compiled.traits.simplePins) return;
    const own = attacker * nodes.length;

    // The walk looks through shadows and through one of the attacker's pieces.
    let screenEnd = 0;
    let screen = NO_CELL;
    for (let index = bounds[king]!, end = bounds[king + 1]!; index < end;) {
      const node = nodes[index]!;
      const piece = cells[node & CELL]! & PIECE;
      posts[node & CELL]! |= masks[own + index]!;
      if (piece === 0) {
        index++;
        continue;
      }
      const ours = ownerOf(piece) === attacker;
      if (ours && masks[own + index]! & kindSet(piece)) {
        this.#shadowed = true;
        if (index < screenEnd) this.#screens[screen] = 1;
      }
      if (ours && index >= screenEnd) {
        screen = node & CELL;
        screenEnd = index++ + (node >>> SUBTREE_SHIFT);
      } else index += index < screenEnd && (node & CELL) === screen ? 1 : node >>> SUBTREE_SHIFT;
    }
    this.#shadowed &&= compiled.shadows !== undefined;
  }

  /** False only if the move is sure not to check. */
  mayCheck(move: number): boolean {
    const state = this.#state;
    const piece = state.pieceOn(originOf(move));
    const to = destinationOf(move);
    if (this.#posts[to]! & kindSet(piece) || !state.compiled.traits.simplePins || this.#screens[originOf(move)] === 1)
      return true;
    if (move & (CASTLING | EN_PASSANT | EXCHANGE) || promotionOf(move) !== 0) return true;
    return this.#shadowed && ((piece & KIND) === PAWN || (state.cells[to]! & KIND) === PAWN);
  }
}
