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

/** Finds, with one walk out from the king, the few moves that could leave him attacked, so that only those are tried. */
export class KingSafety {
  inCheck = false;
  /** Some attack on the king is held off by a shadow, which a pawn's move or capture may lift. */
  shadowed = false;

  readonly #state: State;
  /** A cell's piece shields the king if its entry equals `#survey`, which saves clearing the array. */
  readonly #shields: Float64Array;
  #survey = 0;

  constructor(state: State) {
    this.#state = state;
    this.#shields = new Float64Array(state.compiled.size);
  }

  survey(player: number): void {
    const { cells, compiled, kings } = this.#state;
    const king = kings[player]!;
    this.#survey++;
    this.inCheck = this.shadowed = false;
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
      } else if (ownerOf(piece) === player && index >= shieldEnd) {
        shield = node & CELL;
        shieldEnd = subtreeEnd;
        index++;
      } else {
        if (ownerOf(piece) !== player && masks[index]! & (1 << piece)) {
          const inShadow = index < shadowEnd || (sheltered && !(node & UNSHADED));
          if (inShadow) this.shadowed = true;
          if (index < shieldEnd) this.#shields[shield] = this.#survey;
          else if (!inShadow) this.inCheck = true;
        }
        index = subtreeEnd;
      }
    }
  }

  /** Whether an ordinary move from this cell might leave the king attacked. */
  isRisky(from: number, player: number): boolean {
    return this.inCheck || this.shadowed || this.#shields[from] === this.#survey || this.#state.kings[player] === from;
  }

  /** Whether the mover's king is safe after a move. */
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
}
