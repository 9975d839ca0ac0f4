import { isAttackedWithout, isInCheck } from './attacks.ts';
import {
  CASTLING,
  CELL,
  destinationOf,
  EN_PASSANT,
  EXCHANGE,
  KIND,
  NO_CELL,
  ONE_SHADOW,
  originOf,
  ownerOf,
  PAWN,
  PIECE,
  piecesOf,
  SUBTREE_SHIFT,
  UNSHADED,
} from './codes.ts';
import type { State } from './state.ts';

/** Each attack has one bit of a 32-bit number. */
const MOST_ATTACKS = 31;

/**
 * Finds, with one walk out from the king, every attack on him and every attack that only one of his
 * pieces holds off. A move is then legal if it lands in the way of all those that it must stop.
 */
export class KingSafety {
  inCheck = false;

  readonly #state: State;
  /** The attacks that the piece on each cell holds off, and those whose way each cell lies in. */
  readonly #shields: Int32Array;
  readonly #ways: Int32Array;
  #checks = 0;
  #attacks = 0;
  /** The bits tell too little, because of a shadow or their number, so every move must be tried. */
  #unsure = false;

  constructor(state: State) {
    this.#state = state;
    this.#shields = new Int32Array(state.compiled.size);
    this.#ways = new Int32Array(state.compiled.size);
  }

  survey(player: number): void {
    const { cells, compiled, kings } = this.#state;
    const king = kings[player]!;
    if (this.#attacks > 0) for (let cell = 0; cell < compiled.size; cell++) this.#shields[cell] = this.#ways[cell] = 0;
    this.#attacks = this.#checks = 0;
    this.inCheck = this.#unsure = false;
    if (king === NO_CELL) return;

    const { nodes, masks, bounds } = compiled.attacks;
    const sheltered = compiled.shadowsBarEntry && cells[king]! >= ONE_SHADOW;
    const end = bounds[king + 1]!;
    // The walk looks through shadows and through one friend; these say how far each such subtree runs.
    let shadowEnd = 0;
    let shieldEnd = 0;
    let shield = NO_CELL;

    for (let index = bounds[king]!; index < end;) {
      const node = nodes[index]!;
      const content = cells[node & CELL]!;
      if (content === 0) {
        index++;
        continue;
      }
      const piece = content & PIECE;
      const subtreeEnd = index + (node >> SUBTREE_SHIFT);
      if (piece === 0) {
        if (index >= shadowEnd && !(node & UNSHADED)) shadowEnd = subtreeEnd;
        index++;
      } else if (ownerOf(piece) !== player) {
        if (masks[index]! & (1 << piece)) {
          const inShadow = index < shadowEnd || (sheltered && !(node & UNSHADED));
          this.#note(bounds[king]!, index, index < shieldEnd ? shield : NO_CELL, inShadow);
        }
        index = subtreeEnd;
      } else if (index >= shieldEnd) {
        shield = node & CELL;
        shieldEnd = subtreeEnd;
        index++;
      } else {
        // A line that crosses itself can meet the same friend twice.
        index = (node & CELL) === shield ? index + 1 : subtreeEnd;
      }
    }
  }

  /** Whether a move from this cell might leave the king attacked. En passant and the capture of a jester always might. */
  isRisky(from: number, player: number): boolean {
    return this.#unsure || (this.#checks | this.#shields[from]!) !== 0 || this.#state.kings[player] === from;
  }

  /** Whether the mover's king is safe after a move, in the position last surveyed. */
  permits(move: number, player: number): boolean {
    const from = originOf(move);
    if (this.#unsure || move & (EN_PASSANT | EXCHANGE) || from === this.#state.kings[player])
      return this.allows(move, player);
    const needed = this.#checks | this.#shields[from]!;
    return (this.#ways[destinationOf(move)]! & needed) === needed;
  }

  /** The same by trying the move, which needs no survey. */
  allows(move: number, player: number): boolean {
    const state = this.#state;
    const from = originOf(move);
    const to = destinationOf(move);
    const plain = !(move & (CASTLING | EN_PASSANT | EXCHANGE)) && (state.cells[to]! & KIND) !== PAWN;
    if (plain && from === state.kings[player]) return !isAttackedWithout(state, from, to, ~piecesOf(player));
    state.make(move);
    const safe = !isInCheck(state, player);
    state.unmake(move);
    return safe;
  }

  /** Gives a bit to the attack from node `attacker` of the tree that starts at `root`, and marks the cells along it. */
  #note(root: number, attacker: number, shield: number, inShadow: boolean): void {
    const { attacks, shadows } = this.#state.compiled;
    const bit = 1 << this.#attacks++;
    // A pawn can also stop an attack with its shadow, or lift the shadow that was stopping one.
    this.#unsure ||= shadows !== undefined || this.#attacks > MOST_ATTACKS;
    if (shield !== NO_CELL) this.#shields[shield]! |= bit;
    else if (!inShadow) {
      this.inCheck = true;
      this.#checks |= bit;
    }
    for (let index = root; index <= attacker;) {
      const node = attacks.nodes[index]!;
      const leadsThere = attacker < index + (node >> SUBTREE_SHIFT);
      if (leadsThere) this.#ways[node & CELL]! |= bit;
      index += leadsThere ? 1 : node >> SUBTREE_SHIFT;
    }
  }
}
