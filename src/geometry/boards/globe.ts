import { clamp, nearestCopy, range, wrap } from '../../base/numbers.ts';
import { makeBoard, type Board } from '../board.ts';
import type { Chart, Pose, Spot } from '../surface.ts';
import { centroid, fromBearings, type Vec2, type Vec3 } from '../vector.ts';
import { JoinedGrid } from './joined.ts';
import { sweep } from './pole-band.ts';
import type { Grid } from './squares.ts';

/** From a pole's centre to its corners, in ranks. */
const POLE_RADIUS = 1.35;
/** So many ranks from a pole, the parallels are round. */
const STRAIGHTENED_RANKS = 2;

/** The south pole and the north, which come after the squares. */
export const polesOf = ({ size }: Grid): [south: number, north: number] => [size, size + 1];

export const isPole = ({ size }: Grid, cell: number): boolean => cell >= size;

/** The y of a point some ranks beyond a pole's edge. */
const beyondEdge = (grid: Grid, pole: number, ranks: number): number =>
  pole === polesOf(grid)[1] ? grid.ranks + ranks : -ranks;

const fileAngle = ({ files }: Grid): number => (2 * Math.PI) / files;

/** How far out a pole's edge is at this x, as a share of the distance to its corners. */
const edgeAt = (grid: Grid, x: number): number =>
  Math.cos(fileAngle(grid) / 2) / Math.cos((wrap(x, 1) - 0.5) * fileAngle(grid));

/** Ranks are parallels, except that the nearest ones straighten to give each pole an edge for each file. */
function onGlobe(joined: JoinedGrid, [x, y]: Vec3): Pose {
  const { ranks } = joined.grid;
  const fromEdge = Math.min(y, ranks - y);
  const straightness = clamp(1 - fromEdge / Math.min(STRAIGHTENED_RANKS, ranks / 2), 0, 1);
  const fromPole = (POLE_RADIUS + fromEdge) * (1 + straightness * (edgeAt(joined.grid, x) - 1));
  const colatitude = (fromPole * Math.PI) / (ranks + 2 * POLE_RADIUS);
  const point = fromBearings(joined.longitudeAt(x), Math.sign(y - ranks / 2) * (Math.PI / 2 - colatitude));
  return { point, normal: point };
}

/** A pole's own coordinates are those of a regular polygon, and these two convert them from and to files and ranks. */
function toPolygon(grid: Grid, [x, y]: Vec3): Vec3 {
  const radius = (1 + Math.min(y, grid.ranks - y) / POLE_RADIUS) * edgeAt(grid, x);
  return [radius * Math.cos(x * fileAngle(grid)), radius * Math.sin(x * fileAngle(grid)), 0];
}

function fromPolygon(grid: Grid, pole: number, [u, v]: Vec3): Vec3 {
  const x = Math.atan2(v, u) / fileAngle(grid);
  return [x, beyondEdge(grid, pole, POLE_RADIUS * (1 - Math.hypot(u, v) / edgeAt(grid, x))), 0];
}

function trackOver(joined: JoinedGrid, from: number, to: number): Spot[] {
  const { grid } = joined;
  const [south, north] = polesOf(grid);
  // A leap across a pole goes over it, not round it.
  const [a, b] = [from, to].map((cell) => (isPole(grid, cell) ? undefined : grid.rankOf(cell)));
  const pole = a === b && a === 0 ? south : a === b && a === grid.ranks - 1 ? north : undefined;
  const apart = Math.abs(nearestCopy(from - to, 0, grid.files));
  if (pole !== undefined && apart > 1 && apart >= grid.files / 2 - 1)
    return [...trackOver(joined, from, pole), ...trackOver(joined, pole, to)];

  /** A pole is reached straight along the other cell's file. */
  const centre = (cell: number, other: number): Vec3 => {
    if (!isPole(grid, cell)) return centroid(joined.corners[cell]!);
    return [isPole(grid, other) ? grid.files / 2 : centre(other, cell)[0], beyondEdge(grid, cell, POLE_RADIUS), 0];
  };
  return joined.trackBetween(centre(from, to), centre(to, from)).map((spot) => {
    const y = spot.at[1];
    return y >= 0 && y <= grid.ranks ? spot : { cell: y < 0 ? south : north, at: toPolygon(grid, spot.at) };
  });
}

/** The squares as they lie on a table, with each pole as a band along its rank. */
function chartOf(joined: JoinedGrid): Chart {
  const { grid } = joined;
  const squares = joined.chart();
  const centre = (cell: number): Vec2 =>
    isPole(grid, cell) ? [grid.files / 2, beyondEdge(grid, cell, 0.5)] : squares.centre(cell);
  return {
    centre,
    outline(cell) {
      if (!isPole(grid, cell)) return squares.outline(cell);
      const [near, far] = [beyondEdge(grid, cell, 0), beyondEdge(grid, cell, 1)];
      return [
        [0, near],
        [grid.files, near],
        [grid.files, far],
        [0, far],
      ];
    },
    track(from, to) {
      const [pole, square] = isPole(grid, from) ? [from, to] : [to, from];
      if (!isPole(grid, pole)) return squares.track(from, to);
      if (isPole(grid, square)) return [[centre(from), centre(to)]];
      const start = centre(square);
      const inward = [start, ...sweep([start[0], beyondEdge(grid, pole, 0)], centre(pole))];
      return [pole === to ? inward : inward.toReversed()];
    },
  };
}

/** A rectangle wrapped round a ball, with a polygon at each pole. */
export function globeBoard(grid: Grid, poles: 'cells' | 'landmarks'): Board {
  const joined = new JoinedGrid(grid, 'files');
  const caps = polesOf(grid).map((pole, isNorth) =>
    range(grid.files).map((corner): Vec3 => [isNorth ? corner : -corner, beyondEdge(grid, pole, 0), 0]),
  );
  const corners = [...joined.corners, ...caps.map((cap) => cap.map((corner) => toPolygon(grid, corner)))];
  return makeBoard({
    graph: joined.graph(caps),
    labels: [...grid.squares.map((tile) => tile.label), { name: 'X' }, { name: 'Y' }],
    landmarks: poles === 'landmarks' ? caps.length : 0,
    form: 'ball',
    adjustable: [],
    chart: () => chartOf(joined),
    surface: () => ({
      curved: true,
      corners: (cell) => corners[cell]!,
      pose: ({ cell, at }) => onGlobe(joined, isPole(grid, cell) ? fromPolygon(grid, cell, at) : at),
      track: (from, to) => trackOver(joined, from, to),
    }),
  });
}
