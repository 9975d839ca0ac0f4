import { CELL, NO_CELL, ONE_SHADOW, PIECE, piecesOf, SUBTREE_SHIFT, UNSHADED } from './codes.ts';
import type { State } from './state.ts';

/** Whether any piece in the set `attackers` attacks a cell. */
export function isAttacked(state: State, cell: number, attackers: number): boolean {
  const { cells, compiled } = state;
  const { nodes, masks, bounds } = compiled.attacks;
  const sheltered = compiled.shadowsBarEntry && cells[cell]! >= ONE_SHADOW;
  const end = bounds[cell + 1]!;
  for (let index = bounds[cell]!; index < end;) {
    const node = nodes[index]!;
    const content = cells[node & CELL]!;
    if (content === 0) {
      index++;
      continue;
    }
    const piece = content & PIECE;
    if (masks[index]! & attackers & (1 << piece) && (!sheltered || node & UNSHADED)) return true;
    index += piece === 0 && node & UNSHADED ? 1 : node >> SUBTREE_SHIFT;
  }
  return false;
}

export function isInCheck(state: State, player: number): boolean {
  const king = state.kings[player]!;
  return king !== NO_CELL && isAttacked(state, king, ~piecesOf(player));
}

/** Whether a cell would be attacked with the piece on `from` lifted off. That piece must cast no shadow. */
export function isAttackedWithout(state: State, from: number, cell: number, attackers: number): boolean {
  const content = state.cells[from]!;
  state.cells[from] = content & ~PIECE;
  const attacked = isAttacked(state, cell, attackers);
  state.cells[from] = content;
  return attacked;
}
