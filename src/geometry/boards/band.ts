import { makeBoard, type Board } from '../board.ts';
import { cross, fromBearings, normalise, offset, scale, subtract, type Vec3 } from '../vector.ts';
import { JoinedGrid } from './joined.ts';
import type { Grid } from './squares.ts';

const RADIUS = 0.75;
/** Any wider, and the band would crowd its own hole. */
const MOST_WIDTH = 0.8;
const NUDGE = 1e-4;

/** A Möbius band: a rectangle whose first and last files are joined with a half twist. It stands upright at the front, and lies flat at the seam. */
export function bandBoard(grid: Grid): Board {
  const joined = new JoinedGrid(grid, 'twisted');
  const width = Math.min(MOST_WIDTH, (2 * Math.PI * RADIUS * grid.ranks) / grid.files);
  const pointAt = (x: number, y: number): Vec3 => {
    const longitude = joined.longitudeAt(x);
    const crosswise = fromBearings(longitude, (Math.PI + longitude) / 2);
    return offset(scale(fromBearings(longitude, 0), RADIUS), crosswise, (y / grid.ranks - 0.5) * width);
  };
  return makeBoard({
    graph: joined.graph(),
    labels: grid.squares.map((tile) => tile.label),
    form: 'body',
    adjustable: [],
    chart: () => joined.chart(),
    surface: () =>
      joined.surface((x, y) => {
        const point = pointAt(x, y);
        const [across, up] = [pointAt(x + NUDGE, y), pointAt(x, y + NUDGE)].map((near) => subtract(near, point));
        return { point, normal: normalise(scale(cross(across!, up!), NUDGE ** -2)) };
      }),
  });
}
