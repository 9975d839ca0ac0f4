import { runs } from '../../base/collections.ts';
import { fractions, nearestCopy, wrap } from '../../base/numbers.ts';
import { makeBoard, type Board } from '../board.ts';
import { CellGraph, weld } from '../cell-graph.ts';
import type { Spot } from '../surface.ts';
import { centroid, distance, fromBearings, mix, offset, scale, type Vec2, type Vec3 } from '../vector.ts';
import { CYLINDER_CHART, longitudeAt, SQUARE_CORNERS } from './cylinder.ts';
import { SIZE, squareAt, SQUARES } from './squares.ts';

const RADII = { ring: 0.72, tube: 0.32 };

/** The shorter way round in both directions. */
function track(from: number, to: number): Spot[] {
  const [start, end] = [centroid(SQUARE_CORNERS[from]!), centroid(SQUARE_CORNERS[to]!)];
  const goal: Vec3 = [nearestCopy(end[0], start[0], SIZE), nearestCopy(end[1], start[1], SIZE), 0];
  return fractions(12 * Math.ceil(distance(start, goal)) || 1).map((share) => {
    const [x, y] = mix(start, goal, share).map((part) => wrap(part, SIZE)) as [number, number];
    return { cell: squareAt(Math.floor(x), Math.floor(y)), at: [x, y, 0] };
  });
}

/** The ordinary board with both pairs of sides joined. Ranks 4 and 5 are on the outside of the ring. */
export function torusBoard(): Board {
  return makeBoard({
    graph: new CellGraph(
      weld(SQUARE_CORNERS.map((square) => square.map(([x, y]) => [wrap(x, SIZE), wrap(y, SIZE), 0]))),
    ),
    labels: SQUARES.map((tile) => tile.label),
    form: 'body',
    adjustable: [],
    chart: () => ({
      ...CYLINDER_CHART,
      track: (from, to) =>
        runs(
          track(from, to).map(({ at: [x, y] }): Vec2 => [x, y]),
          (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) < SIZE / 2,
        ),
    }),
    surface: () => ({
      curved: true,
      corners: (cell) => SQUARE_CORNERS[cell]!,
      track,
      pose({ at: [x, y] }) {
        const normal = fromBearings(longitudeAt(x), longitudeAt(y));
        return { point: offset(scale(fromBearings(longitudeAt(x), 0), RADII.ring), normal, RADII.tube), normal };
      },
    }),
  });
}
