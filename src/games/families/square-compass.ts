import { nearestCopy } from '../../base/numbers.ts';
import type { Board, Cell } from '../../geometry/board.ts';
import { SOUTH_POLE } from '../../geometry/boards/globe.ts';
import { SIZE } from '../../geometry/boards/squares.ts';
import type { Compass } from '../../rules/movement.ts';

/** A pole lies one rank beyond the squares, straight ahead of each. */
function offsetTo({ places }: Board, from: number, to: number): readonly [across: number, up: number] {
  const [start, end] = [places[from]!, places[to]!];
  const rankOfCell = ({ rank, index }: Cell): number => rank ?? (index === SOUTH_POLE ? 0 : SIZE + 1);
  const across = start.file && end.file ? end.file.charCodeAt(0) - start.file.charCodeAt(0) : 0;
  return [nearestCopy(across, 0, SIZE), nearestCopy(rankOfCell(end) - rankOfCell(start), 0, SIZE)];
}

/** On squares, a ride keeps the direction that it sets out in, over a seam or a pole too. */
export const squareCompass = (board: Board): Compass => ({
  squared: true,
  bearing(player, from, { offset, line, leaps: [first] }) {
    const [across, up] = offset ?? offsetTo(board, from, (line ? first!.over[0] : undefined) ?? first!.to);
    return player === 0 ? [up, across] : [-up, -across];
  },
});
