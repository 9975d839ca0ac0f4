import { minBy, oncePer } from '../../base/collections.ts';
import { sum } from '../../base/numbers.ts';
import type { Game } from '../../games/definition.ts';
import type { Permutation } from '../../geometry/automorphisms.ts';
import { ROUNDING } from '../../geometry/vector.ts';
import { isKing, isPawn, type Placement } from '../../rules/pieces.ts';
import { automorphismsOf } from '../../rules/symmetry.ts';
import { mirrorFor } from './army.ts';
import { openingSetup } from './mirror.ts';
import { stepsOf } from './steps.ts';
import { boardsArray } from './symmetry.ts';

/** What each kind of disorder costs. */
const COST = {
  /** For each cell's width from home. Pawns care least, so they end up in front. */
  depth: { king: 2, officer: 1.2, pawn: 0.5 },
  level: 3,
  pawnAtTheBack: 1,
  /** For a piece whose place on the other flank is empty or of the other class, and for one that has another officer there. */
  unmatched: 1.5,
  mismatched: 0.6,
  kingOffCentre: 0.15,
  /** These two are rewards: for each friend beside a piece, and for each castling. */
  friend: -0.12,
  castling: -0.6,
};

/** The symmetry that swaps the first player's left and right: as in the board's array, or else the plainest reflection. */
export const flankOf: (game: Game) => Permutation | undefined = oncePer((game) => {
  const { half, depths } = mirrorFor(game);
  const { board } = game;
  const [inHalf, array] = [new Set(half), boardsArray(game)];
  const keepsPlace = (cell: number, image: number): boolean =>
    inHalf.has(image) &&
    Math.abs(depths[cell]! - depths[image]!) < Math.sqrt(ROUNDING) &&
    board.cells[cell]!.level === board.cells[image]!.level;
  const flanks = automorphismsOf(board).filter(
    (flank) =>
      half.some((cell) => flank[cell] !== cell) &&
      half.every((cell) => flank[flank[cell]!] === cell && keepsPlace(cell, flank[cell]!)),
  );
  const misfits = (flank: Permutation): number =>
    half.filter((cell) => array?.get(cell)?.kind !== array?.get(flank[cell]!)?.kind).length;
  const travel = (flank: Permutation): number => sum(half.map((cell) => stepsOf(board)[cell]![flank[cell]!]!));
  return minBy(flanks, (flank) => misfits(flank) * half.length ** 2 + travel(flank));
});

/** How untidy the first player's army looks. Only differences mean anything. */
export function untidinessOf(game: Game, army: Placement): number {
  const { depths, half } = mirrorFor(game);
  const [flank, { board }] = [flankOf(game), game];
  let cost = COST.castling * (game.castlings.length > 0 ? openingSetup(game, army).castling.length : 0);
  for (const [cell, piece] of army) {
    const { level = 1, neighbours } = board.cells[cell]!;
    const weight = COST.depth[isKing(piece) ? 'king' : isPawn(piece) ? 'pawn' : 'officer'];
    cost += weight * (depths[cell]! - depths[half[0]!]!) + COST.level * (level - 1);
    if (isPawn(piece) && game.promotes(1, cell)) cost += COST.pawnAtTheBack;
    for (const next of neighbours) if (army.has(next)) cost += COST.friend;
    if (!flank) continue;
    const twin = army.get(flank[cell]!);
    if (!twin || isPawn(twin) !== isPawn(piece)) cost += COST.unmatched;
    else if (twin.kind !== piece.kind) cost += COST.mismatched;
    if (isKing(piece)) cost += COST.kingOffCentre * stepsOf(board)[cell]![flank[cell]!]!;
  }
  return cost;
}
