import { clamp, range, wrap } from '../../base/numbers.ts';
import { makeBoard, type Board } from '../board.ts';
import type { Chart, Pose, Spot } from '../surface.ts';
import { centroid, fromBearings, type Vec2, type Vec3 } from '../vector.ts';
import { CYLINDER_CHART, joinedGraph, longitudeAt, SQUARE_CORNERS, wrappedTrack } from './cylinder.ts';
import { sweep } from './pole-band.ts';
import { rankOf, SIZE, SQUARES } from './squares.ts';

export const SOUTH_POLE: number = SQUARES.length;
export const NORTH_POLE: number = SOUTH_POLE + 1;

/** From a pole's centre to its corners, in ranks. */
const POLE_RADIUS = 1.35;
const FILE_ANGLE = (2 * Math.PI) / SIZE;

const isPole = (cell: number): boolean => cell >= SOUTH_POLE;
const northward = (pole: number): number => (pole === NORTH_POLE ? 1 : -1);
/** The y of a point some ranks beyond a pole's edge. */
const beyondEdge = (pole: number, ranks: number): number => (pole === NORTH_POLE ? SIZE + ranks : -ranks);

/** How far out an octagon's edge is at this x, as a share of the distance to its corners. */
const octagonAt = (x: number): number => Math.cos(FILE_ANGLE / 2) / Math.cos((wrap(x, 1) - 0.5) * FILE_ANGLE);

/** Ranks are parallels, except that the nearest ones straighten to give each pole its eight edges. */
function onGlobe([x, y]: Vec3): Pose {
  const fromPole = POLE_RADIUS + Math.min(y, SIZE - y);
  const straightness = clamp(1 - (fromPole - POLE_RADIUS) / 2, 0, 1);
  const colatitude = (fromPole * (1 + straightness * (octagonAt(x) - 1)) * Math.PI) / (SIZE + 2 * POLE_RADIUS);
  const point = fromBearings(longitudeAt(x), Math.sign(y - SIZE / 2) * (Math.PI / 2 - colatitude));
  return { point, normal: point };
}

/** A pole's own coordinates are those of a regular octagon, and these two convert them from and to files and ranks. */
function toOctagon([x, y]: Vec3): Vec3 {
  const radius = (1 + Math.min(y, SIZE - y) / POLE_RADIUS) * octagonAt(x);
  return [radius * Math.cos(x * FILE_ANGLE), radius * Math.sin(x * FILE_ANGLE), 0];
}

function fromOctagon(pole: number, [u, v]: Vec3): Vec3 {
  const x = Math.atan2(v, u) / FILE_ANGLE;
  return [x, beyondEdge(pole, POLE_RADIUS * (1 - Math.hypot(u, v) / octagonAt(x))), 0];
}

const poleCorners = (pole: number): Vec3[] =>
  range(SIZE).map((corner) => [northward(pole) * corner, beyondEdge(pole, 0), 0]);

/** A track in files and ranks. A pole is reached straight along the other cell's file. */
function trackOnGrid(from: number, to: number): Spot[] {
  const centre = (cell: number, other: number): Vec3 => {
    if (!isPole(cell)) return centroid(SQUARE_CORNERS[cell]!);
    return [isPole(other) ? SIZE / 2 : centre(other, cell)[0], beyondEdge(cell, POLE_RADIUS), 0];
  };
  return wrappedTrack(centre(from, to), centre(to, from));
}

function track(from: number, to: number): Spot[] {
  // A leap across a pole goes over it, not round it.
  const [a, b] = [from, to].map((cell) => (isPole(cell) ? undefined : rankOf(cell)));
  const pole = a === b && a === 0 ? SOUTH_POLE : a === b && a === SIZE - 1 ? NORTH_POLE : undefined;
  if (pole !== undefined && Math.abs(wrap(from - to, SIZE) - SIZE / 2) <= 1)
    return [...track(from, pole), ...track(pole, to)];
  return trackOnGrid(from, to).map((spot) => {
    const y = spot.at[1];
    return y >= 0 && y <= SIZE ? spot : { cell: y < 0 ? SOUTH_POLE : NORTH_POLE, at: toOctagon(spot.at) };
  });
}

const chart: Chart = {
  outline(cell) {
    if (!isPole(cell)) return CYLINDER_CHART.outline(cell);
    const [near, far] = [beyondEdge(cell, 0), beyondEdge(cell, 1)];
    return [
      [0, near],
      [SIZE, near],
      [SIZE, far],
      [0, far],
    ];
  },
  centre: (cell): Vec2 => (isPole(cell) ? [SIZE / 2, beyondEdge(cell, 0.5)] : CYLINDER_CHART.centre(cell)),
  track(from, to) {
    const [pole, square] = isPole(from) ? [from, to] : [to, from];
    if (!isPole(pole) || isPole(square))
      return isPole(pole) ? [[chart.centre(from), chart.centre(to)]] : CYLINDER_CHART.track(from, to);
    const start = chart.centre(square);
    const inward = [start, ...sweep([start[0], beyondEdge(pole, 0)], chart.centre(pole))];
    return [pole === to ? inward : inward.toReversed()];
  },
};

/** The ordinary board wrapped round a ball, with an octagon at each pole. */
export function globeBoard(poles: 'cells' | 'landmarks'): Board {
  const caps = [SOUTH_POLE, NORTH_POLE].map(poleCorners);
  const corners = [...SQUARE_CORNERS, ...caps.map((cap) => cap.map(toOctagon))];
  return makeBoard({
    graph: joinedGraph([...SQUARE_CORNERS, ...caps]),
    labels: [...SQUARES.map((tile) => tile.label), { name: 'X' }, { name: 'Y' }],
    landmarks: poles === 'landmarks' ? caps.length : 0,
    form: 'ball',
    adjustable: [],
    chart: () => chart,
    surface: () => ({
      curved: true,
      corners: (cell) => corners[cell]!,
      pose: ({ cell, at }) => onGlobe(isPole(cell) ? fromOctagon(cell, at) : at),
      track,
    }),
  });
}
