import { makeBoard, type Board } from '../board.ts';
import { cross, fromBearings, normalise, offset, scale, subtract, type Vec3 } from '../vector.ts';
import { JoinedGrid } from './joined.ts';
import type { Grid } from './squares.ts';

/** The band's middle line is an oval, of these half widths, so that the twist falls on a nearly straight stretch. */
const OVAL = { across: 1, deep: 0.74 };
const LENGTH = Math.PI * (OVAL.across + OVAL.deep);
/** Any wider, and the band would crowd its own hole. */
const MOST_WIDTH = 1.1;
/** From 0, for a band that twists evenly, to 1, for one that does not twist at all at the front. */
const GATHERING = 0.8;
const NUDGE = 1e-4;

/** A Möbius band: a rectangle whose first and last files are joined with a half twist. It stands upright at the front, and lies flat at the seam. */
export function bandBoard(grid: Grid): Board {
  const joined = new JoinedGrid(grid, 'twisted');
  const width = Math.min(MOST_WIDTH, (LENGTH * grid.ranks) / grid.files);
  const pointAt = (x: number, y: number): Vec3 => {
    const longitude = joined.longitudeAt(x);
    const [east, , south] = fromBearings(longitude, 0);
    const outward = Math.atan2(east * OVAL.deep, south * OVAL.across);
    const crosswise = fromBearings(outward, (Math.PI + longitude - GATHERING * Math.sin(longitude)) / 2);
    return offset([east * OVAL.across, 0, south * OVAL.deep], crosswise, (y / grid.ranks - 0.5) * width);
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
