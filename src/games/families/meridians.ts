import { centresOf, type Board } from '../../geometry/board.ts';
import { RESTING_SHAPE } from '../../geometry/surface.ts';
import { cross, distance, dot, flatten, normalise, ROUNDING, type Vec3 } from '../../geometry/vector.ts';
import { naturalMovement, type Compass } from '../../rules/movement.ts';
import { hostile, leap, peaceful, type Route } from '../../rules/routes.ts';
import type { RuleSet } from '../../rules/rules.ts';
import { usualPieces } from '../../rules/usual-pieces.ts';
import { TWO_PLAYERS } from '../definition.ts';

/** Where a pole lies, and the cells that are on it or touch it. It is a named cell, or else a corner on the axis. */
function poleOf(board: Board, name: string, axis: Vec3): { direction: Vec3; cells: readonly number[] } {
  const pole = board.find(name)?.index;
  if (pole !== undefined)
    return { direction: normalise(centresOf(board)[pole]!), cells: [pole, ...board.graph.touching(pole)] };
  const surface = board.surface(RESTING_SHAPE);
  const touches = (cell: number): boolean =>
    surface.corners(cell).some((at) => distance(normalise(at), axis) < ROUNDING);
  return { direction: axis, cells: [...board.cells.keys()].filter(touches) };
}

/** Chess on a solid, with each side's pawns heading for the other's pole. */
export function meridianRules(board: Board): RuleSet {
  const { graph } = board;
  const movement = naturalMovement(graph);
  const directions = centresOf(board).map(normalise);
  const goals = [poleOf(board, 'Y', [0, 1, 0]), poleOf(board, 'X', [0, -1, 0])];
  const promotes = (player: number, cell: number): boolean => goals[player]!.cells.includes(cell);

  const pawnRoutes = (from: number, player: number): Route[] => {
    const [here, goal] = [directions[from]!, goals[player]!.direction];
    const onward = graph.touching(from).filter((to) => dot(directions[to]!, goal) > dot(here, goal) + ROUNDING);
    const straightness = onward.map((to) => dot(normalise(flatten(directions[to]!, here)), flatten(goal, here)));
    const best = Math.max(...straightness);
    return onward.map((to, index) => (straightness[index]! > best - ROUNDING ? peaceful(leap(to)) : hostile(leap(to))));
  };

  /** A move is forward if it ends nearer the far pole. */
  const bearing: Compass['bearing'] = (player, from, _, to) => {
    const [here, there, goal] = [directions[from]!, directions[to]!, goals[player]!.direction];
    const beyondRounding = (value: number): number => (Math.abs(value) > ROUNDING ? value : 0);
    return [beyondRounding(dot(there, goal) - dot(here, goal)), beyondRounding(dot(there, cross(goal, here)))];
  };

  return {
    board,
    players: TWO_PLAYERS,
    movement,
    compass: { squared: false, bearing },
    pieces: usualPieces(movement, pawnRoutes),
    promotes,
  };
}

/** White's pieces, and a Black one at the antipode of each. */
export function antipodalArray(board: Board, white: string): string {
  const black = white
    .split(' ')
    .map((piece) => `${piece[0]}${board.cells[board.find(piece.slice(1))!.antipode!]!.name}`);
  return `white: ${white}; black: ${black.join(' ')}`;
}
