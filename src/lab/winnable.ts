import { isKing, isPawnlike, type Piece, type Placement } from '../rules/pieces.ts';
import type { Rules } from '../rules/rules.ts';

/** Every cell that a piece could ever stand on, as itself or what it becomes, if nothing were in its way. */
function futureOf(rules: Rules, start: number, piece: Piece): [cell: number, piece: Piece][] {
  const known = new Map<string, [number, Piece]>([[`${piece.kind}${start}`, [start, piece]]]);
  for (const [from, mover] of known.values())
    for (const { to } of rules.routes(mover, from))
      for (const kind of isPawnlike(rules, mover) && rules.promotes(mover.player, to) ? rules.promotions : [mover.kind])
        known.set(`${kind}${to}`, [to, { kind, player: mover.player }]);
  return [...known.values()];
}

/** False only if a game for mate is sure to be drawn, since no piece can ever attack a cell that a king can get to. */
export function isWinnable(rules: Rules, pieces: Placement): boolean {
  if (!rules.traits.usualEndings || !rules.traits.stalemateDraws || !rules.traits.plainMoves) return true;
  return [...pieces]
    .filter(([, piece]) => isKing(piece))
    .some(([home, king]) => {
      const kingsCells = new Set(futureOf(rules, home, king).map(([cell]) => cell));
      const threatens = ([from, piece]: [number, Piece]): boolean =>
        rules.routes(piece, from).some(({ to, attacks }) => attacks && kingsCells.has(to));
      return [...pieces].some(
        ([cell, piece]) =>
          piece.player !== king.player && !isKing(piece) && futureOf(rules, cell, piece).some(threatens),
      );
    });
}

export const UNWINNABLE = 'No one can win from this start, since no piece can ever check a king.';
