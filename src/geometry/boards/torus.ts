import { makeBoard, type Board } from '../board.ts';
import { fromBearings, offset, scale } from '../vector.ts';
import { JoinedGrid } from './joined.ts';
import type { Grid } from './squares.ts';

const RADII = { ring: 0.72, tube: 0.32 };

/** A rectangle with both pairs of sides joined. Its middle ranks are on the outside of the ring. */
export function torusBoard(grid: Grid): Board {
  const joined = new JoinedGrid(grid, 'both');
  return makeBoard({
    graph: joined.graph(),
    labels: grid.squares.map((tile) => tile.label),
    form: 'body',
    adjustable: [],
    chart: () => joined.chart(),
    surface: () =>
      joined.surface((x, y) => {
        const longitude = joined.longitudeAt(x);
        const normal = fromBearings(longitude, (y / grid.ranks - 0.5) * 2 * Math.PI);
        return { point: offset(scale(fromBearings(longitude, 0), RADII.ring), normal, RADII.tube), normal };
      }),
  });
}
