import { attempt, type Attempt } from '../../base/attempt.ts';
import { oncePer } from '../../base/collections.ts';
import type { Game } from '../../games/definition.ts';
import { loneKings } from '../../games/starting.ts';
import { startPosition } from '../../notation/position.ts';
import { kingOf, without } from '../../rules/inspect.ts';
import type { Piece, Placement } from '../../rules/pieces.ts';
import { Position } from '../../rules/position.ts';
import type { Castling, Rules } from '../../rules/rules.ts';
import { setupOf, type Setup } from '../../rules/setup.ts';

/** The array, or two kings on a board that has none. */
export const firstDraft: (game: Game) => Setup = oncePer((game) =>
  game.definition.array ? startPosition(game).setup : setupOf(loneKings(game) ?? new Map()),
);

export const validated = (rules: Rules, draft: Setup): Attempt<Position> => attempt(() => Position.from(rules, draft));

/** The castlings whose king and rook are at home. */
export function possibleCastlings(rules: Rules, pieces: Placement): Castling[] {
  return rules.castlings.filter(({ player, king, rook }) => {
    const piece = pieces.get(rook[0]!);
    return kingOf(pieces, player) === king[0] && piece?.kind === 'R' && piece.player === player;
  });
}

/** A draft with other pieces, and without the rights that those cannot have. */
export function withPieces(rules: Rules, draft: Setup, pieces: Placement): Setup {
  if (changesBetween(draft.pieces, pieces) === 0) return draft;
  const rooks = possibleCastlings(rules, pieces).map(({ rook }) => rook[0]);
  return { ...draft, pieces, castling: draft.castling.filter((rook) => rooks.includes(rook)), enPassant: [] };
}

/** Puts a piece on a cell. A king comes from wherever he was. */
export function put(pieces: Placement, cell: number, piece: Piece): Placement {
  return without(pieces, (piece.kind === 'K' ? kingOf(pieces, piece.player) : undefined) ?? cell).set(cell, piece);
}

const holdsAt = (pieces: Placement, [cell, { kind, player }]: readonly [number, Piece]): boolean =>
  pieces.get(cell)?.kind === kind && pieces.get(cell)?.player === player;

/** How many pieces must be added, taken off or moved to make one placement into another. */
export const changesBetween = (a: Placement, b: Placement): number =>
  Math.max([...a].filter((entry) => !holdsAt(b, entry)).length, [...b].filter((entry) => !holdsAt(a, entry)).length);

export const looksSame = (a: Setup, b: Setup): boolean => a.turn === b.turn && changesBetween(a.pieces, b.pieces) === 0;
