import { pairs } from '../../base/collections.ts';
import type { Board } from '../../geometry/board.ts';
import { between } from '../../geometry/plane.ts';
import { areaOf, leftOf, sidesOf, type Polygon, type Segment } from '../../geometry/polygon.ts';
import type { Vec2 } from '../../geometry/vector.ts';

/** The part of a line that is inside a convex polygon. */
function within(polygon: Polygon, line: Segment): Segment[] {
  let [start, end] = [0, 1];
  for (const side of sidesOf(polygon)) {
    const [from, to] = [leftOf(side, line[0]), leftOf(side, line[1])];
    if (from < 0 && to < 0) return [];
    if (from < 0) start = Math.max(start, from / (from - to));
    if (to < 0) end = Math.min(end, from / (from - to));
  }
  return start < end ? [[between(...line, start), between(...line, end)]] : [];
}

/** Carries points along with the first three corners of a polygon. */
const carrying =
  (from: Polygon, to: Polygon) =>
  (point: Vec2): Vec2 => {
    const triangle = from.slice(0, 3);
    const [a, b, c] = triangle.map((_, corner) => areaOf(triangle.with(corner, point)) / areaOf(triangle));
    const along = (axis: 0 | 1): number => a! * to[0]![axis] + b! * to[1]![axis] + c! * to[2]![axis];
    return [along(0), along(1)];
  };

/** On a board whose pieces stand where lines cross, one cell's share of the lines, wherever its outline is drawn. */
export function rulingsIn({ look, chart }: Board, cell: number, outline: Polygon): Vec2[][] {
  const charted = chart.outline(cell);
  return (look?.rulings ?? [])
    .flatMap(pairs)
    .flatMap((line) => within(charted, line))
    .map((line) => line.map(carrying(charted, outline)));
}
