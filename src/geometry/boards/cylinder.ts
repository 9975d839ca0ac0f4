import { makeBoard, type Board } from '../board.ts';
import { fromBearings } from '../vector.ts';
import { JoinedGrid } from './joined.ts';
import type { Grid } from './squares.ts';

/** In ranks, for each file. Wider than square cells would make it, so that the drum is not a pole. */
const RADIUS_PER_FILE = 2.3 / 8;

export function cylinderBoard(grid: Grid): Board {
  const joined = new JoinedGrid(grid, 'files');
  const radius = RADIUS_PER_FILE * grid.files;
  return makeBoard({
    graph: joined.graph(),
    labels: grid.squares.map((tile) => tile.label),
    form: 'drum',
    adjustable: [],
    chart: () => joined.chart(),
    surface: () =>
      joined.surface((x, y) => {
        const normal = fromBearings(joined.longitudeAt(x), 0);
        return { point: [normal[0] * radius, y - grid.ranks / 2, normal[2] * radius], normal };
      }),
  });
}
