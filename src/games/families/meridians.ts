import { centresOf, type Board } from '../../geometry/board.ts';
import { RESTING_SHAPE } from '../../geometry/surface.ts';
import { distance, dot, flatten, normalise, ROUNDING, type Vec3 } from '../../geometry/vector.ts';
import { naturalMovement, officerRoutes } from '../../rules/movement.ts';
import { hostile, leap, peaceful, type Route } from '../../rules/routes.ts';
import type { RuleSet } from '../../rules/rules.ts';
import { CHESS_PIECES, TWO_PLAYERS } from '../definition.ts';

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

  const pawnRoutes = (player: number, from: number): Route[] => {
    if (promotes(player, from)) return [];
    const [here, goal] = [directions[from]!, goals[player]!.direction];
    const onward = graph.touching(from).filter((to) => dot(directions[to]!, goal) > dot(here, goal) + ROUNDING);
    const straightness = onward.map((to) => dot(normalise(flatten(directions[to]!, here)), flatten(goal, here)));
    const best = Math.max(...straightness);
    return onward.map((to, index) => (straightness[index]! > best - ROUNDING ? peaceful(leap(to)) : hostile(leap(to))));
  };

  return {
    board,
    players: TWO_PLAYERS,
    kinds: CHESS_PIECES,
    lines: movement.lines,
    officerRoutes: (kind, from) => officerRoutes(movement, kind, from),
    pawnRoutes,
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
