import { centresOf, type Board } from '../../geometry/board.ts';
import { cross, dot, normalise, ROUNDING } from '../../geometry/vector.ts';
import type { Compass } from '../../rules/movement.ts';
import type { RuleSet } from '../../rules/rules.ts';
import type { Options } from '../definition.ts';
import { rivalRules } from './rivals/index.ts';
import { goalsOf, PAWNS } from './rivals/pawns.ts';
import { movesChosen } from './rivals/rival.ts';

/** A move is forward if it ends nearer the far pole. */
export function poleCompass(board: Board): Compass {
  const [directions, goals] = [centresOf(board).map(normalise), goalsOf(board)];
  const beyondRounding = (value: number): number => (Math.abs(value) > ROUNDING ? value : 0);
  return {
    squared: false,
    bearing(player, from, _, to) {
      const [here, there, goal] = [directions[from]!, directions[to]!, goals[player]!.direction];
      return [beyondRounding(dot(there, goal) - dot(here, goal)), beyondRounding(dot(there, cross(goal, here)))];
    },
  };
}

/** Chess on a solid, with each side's pawns heading for the other's pole. */
export const meridianRules = (board: Board, options: Options): RuleSet => ({
  ...rivalRules(board, options, movesChosen(PAWNS, board, options)),
  compass: poleCompass(board),
});

/** White's pieces, and a Black one at the antipode of each. */
export function antipodalArray(board: Board, white: string): string {
  const black = white
    .split(' ')
    .map((piece) => `${piece[0]}${board.cells[board.find(piece.slice(1))!.antipode!]!.name}`);
  return `white: ${white}; black: ${black.join(' ')}`;
}
