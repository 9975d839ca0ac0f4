import { cyclic, pairs } from '../../base/collections.ts';
import type { Board } from '../../geometry/board.ts';
import { gridOf } from '../../geometry/boards/squares.ts';
import type { Line } from '../../geometry/lines.ts';
import type { Compass, Offset } from '../../rules/movement.ts';

/** The files and ranks that a walk over touching squares covers, as they would lie with no seam on the way. */
function offsetAlong(board: Board, ...cells: number[]): Offset {
  const grid = gridOf(board);
  const unwrapped = (step: number): number => (Math.abs(step) > 1 ? -Math.sign(step) : step);
  let [across, up, upright] = [0, 0, 1];
  for (const [from, to] of pairs(cells)) {
    const files = grid.fileOf(to) - grid.fileOf(from);
    const twists = board.graph.oneSided && Math.abs(files) > 1;
    across += unwrapped(files);
    up += upright * unwrapped((twists ? grid.ranks - 1 - grid.rankOf(to) : grid.rankOf(to)) - grid.rankOf(from));
    if (twists) upright = -upright;
  }
  return [across, up];
}

/** A pole is on no file, so a step onto one goes as the line's step before it, and a step off one as the step after. */
function headingAlong(board: Board, { cells }: Line, from: number, next: number): Offset {
  const isSquare = (cell: number): boolean => board.places[cell]!.file !== undefined;
  if (isSquare(from) && isSquare(next)) return offsetAlong(board, from, next);
  const [pole, square] = isSquare(from) ? [next, from] : [from, next];
  const at = cells.indexOf(pole);
  const beyond = cyclic(cells, cyclic(cells, at + 1) === square ? at + 2 : at - 2);
  return square === from ? offsetAlong(board, beyond, from) : offsetAlong(board, next, beyond);
}

/** On squares, a ride keeps the direction that it sets out in, over a seam or a pole too. */
export const squareCompass = (board: Board): Compass => ({
  squared: true,
  bearing(player, from, { offset, line, leaps: [first] }) {
    const [across, up] =
      offset ??
      (line
        ? headingAlong(board, line, from, first!.over[0] ?? first!.to)
        : offsetAlong(board, from, ...first!.over, first!.to));
    return player === 0 ? [up, across] : [-up, -across];
  },
});
