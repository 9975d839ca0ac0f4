import type { Board } from '../../geometry/board.ts';
import { naturalMovement, officerRoutes } from '../../rules/movement.ts';
import type { RuleSet } from '../../rules/rules.ts';
import { CHESS_PIECES, TWO_PLAYERS } from '../definition.ts';

/** The pieces that need only a board's edges and corners. A pawn also needs a way that is forward. */
export function pawnlessRules(board: Board): RuleSet {
  const movement = naturalMovement(board.graph);
  return {
    board,
    players: TWO_PLAYERS,
    kinds: CHESS_PIECES.filter((kind) => kind !== 'P'),
    lines: movement.lines,
    officerRoutes: (kind, from) => officerRoutes(movement, kind, from),
    pawnRoutes: () => [],
    promotes: () => false,
  };
}
