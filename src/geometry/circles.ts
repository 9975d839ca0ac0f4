import { centresOf, type Board } from './board.ts';
import type { Line } from './lines.ts';
import { cross, dot, normalise, ROUNDING } from './vector.ts';

/** Whether a line goes right round a ball in a plane through its centre. */
export function isGreatCircle(board: Board, { cells, closed }: Line): boolean {
  if (!closed || board.form !== 'ball') return false;
  const points = cells.map((cell) => centresOf(board)[cell]!);
  const axis = normalise(cross(points[0]!, points[1]!));
  return points.every((point) => Math.abs(dot(point, axis)) < ROUNDING);
}
