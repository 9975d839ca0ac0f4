import type { Board } from '../../../geometry/board.ts';
import type { RuleSet } from '../../../rules/rules.ts';
import { usualPieces } from '../../../rules/usual-pieces.ts';
import { TWO_PLAYERS, type Options, type OptionSpec } from '../../definition.ts';
import { BISHOPS } from './bishops.ts';
import { KNIGHTS } from './knights.ts';
import { PAWNS, type Pawn } from './pawns.ts';
import { movementOf, movesChosen } from './rival.ts';

// The knight, bishop and pawn of a solid are our inventions, so each has rivals.

export const RIVALS: readonly OptionSpec[] = [KNIGHTS, BISHOPS, PAWNS];

/** The pieces that some options choose. The `movement` stays the board's own, so Betza's atoms mean what they did. */
export function rivalRules(board: Board, options: Options, pawn?: Pawn): RuleSet {
  const movement = movementOf(board);
  const diagonals = movesChosen(BISHOPS, board, options);
  const lines = { rook: movement.lines.rook, bishop: diagonals.lines };
  const leaps = movesChosen(KNIGHTS, board, options);
  return {
    board,
    players: TWO_PLAYERS,
    movement,
    lines,
    pieces: usualPieces({ ...movement, lines, leaps }, pawn?.routes, diagonals.routes),
    promotes: pawn?.promotes ?? (() => false),
  };
}
