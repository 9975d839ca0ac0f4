import { CELL, NO_CELL, ONE_SHADOW, PIECE, piecesOf, UNSHADED } from './codes.ts';
import { NO_NODE } from './sightlines.ts';
import type { State } from './state.ts';

/** Whether any piece in the set `attackers` attacks a cell. */
export function isAttacked(state: State, cell: number, attackers: number): boolean {
  const { armies, armySizes, cells, compiled } = state;
  const { size, sightlines } = compiled;
  for (let player = 0; player < compiled.players; player++) {
    if (!(attackers & piecesOf(player))) continue;
    for (let slot = player * size, end = slot + armySizes[player]!; slot < end; slot++) {
      const post = armies[slot]!;
      const piece = 1 << (cells[post]! & PIECE);
      if (sightlines.pieces[cell * size + post]! & attackers & piece && hasOpenRoute(state, piece, post, cell))
        return true;
    }
  }
  return false;
}

/** `piece` is a set of one. */
function hasOpenRoute({ cells, compiled }: State, piece: number, post: number, target: number): boolean {
  const { nodes, masks } = compiled.attacks;
  const { first, next, nearer } = compiled.sightlines;
  const sheltered = compiled.shadowsBarEntry && cells[target]! >= ONE_SHADOW;
  for (let start = first[target * compiled.size + post]!; start !== NO_NODE; start = next[start]!) {
    const unshaded = nodes[start]! & UNSHADED;
    if (!(masks[start]! & piece) || (sheltered && !unshaded)) continue;
    const obstacles = unshaded ? PIECE : -1;
    let index = nearer[start]!;
    while (index !== NO_NODE && !(cells[nodes[index]! & CELL]! & obstacles)) index = nearer[index]!;
    if (index === NO_NODE) return true;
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
