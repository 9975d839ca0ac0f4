import { cyclic } from '../../base/collections.ts';
import { nearestCopy } from '../../base/numbers.ts';
import type { Board } from '../../geometry/board.ts';
import { SIZE } from '../../geometry/boards/squares.ts';
import type { Line } from '../../geometry/lines.ts';
import type { Compass } from '../../rules/movement.ts';

type Offset = readonly [across: number, up: number];

function offsetTo({ places }: Board, from: number, to: number): Offset {
  const [start, end] = [places[from]!, places[to]!];
  const across = end.file!.charCodeAt(0) - start.file!.charCodeAt(0);
  return [nearestCopy(across, 0, SIZE), nearestCopy(end.rank! - start.rank!, 0, SIZE)];
}

/** A pole is on no file, so a step onto one goes as the line's step before it, and a step off one as the step after. */
function headingAlong(board: Board, { cells }: Line, from: number, next: number): Offset {
  const isSquare = (cell: number): boolean => board.places[cell]!.file !== undefined;
  if (isSquare(from) && isSquare(next)) return offsetTo(board, from, next);
  const [pole, square] = isSquare(from) ? [next, from] : [from, next];
  const at = cells.indexOf(pole);
  const beyond = cyclic(cells, cyclic(cells, at + 1) === square ? at + 2 : at - 2);
  return square === from ? offsetTo(board, beyond, from) : offsetTo(board, next, beyond);
}

/** On squares, a ride keeps the direction that it sets out in, over a seam or a pole too. */
export const squareCompass = (board: Board): Compass => ({
  squared: true,
  bearing(player, from, { offset, line, leaps: [first] }) {
    const [across, up] =
      offset ??
      (line ? headingAlong(board, line, from, first!.over[0] ?? first!.to) : offsetTo(board, from, first!.to));
    return player === 0 ? [up, across] : [-up, -across];
  },
});
