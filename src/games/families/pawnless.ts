import type { Board } from '../../geometry/board.ts';
import { naturalMovement } from '../../rules/movement.ts';
import type { RuleSet } from '../../rules/rules.ts';
import { usualPieces } from '../../rules/usual-pieces.ts';
import { TWO_PLAYERS } from '../definition.ts';

/** The pieces that need only a board's edges and corners. A pawn also needs a way that is forward. */
export function pawnlessRules(board: Board): RuleSet {
  const movement = naturalMovement(board.graph);
  return {
    board,
    players: TWO_PLAYERS,
    movement,
    pieces: usualPieces(movement),
    promotes: () => false,
  };
}
