import { runs } from '../../base/collections.ts';
import { clamp, fractions, nearestCopy, wrap } from '../../base/numbers.ts';
import { makeBoard, type Board } from '../board.ts';
import { CellGraph, weld } from '../cell-graph.ts';
import type { Chart, Spot } from '../surface.ts';
import { centroid, distance, fromBearings, mix, type Vec2, type Vec3 } from '../vector.ts';
import { SIZE, squareAt, SQUARES } from './squares.ts';

/** The squares in coordinates of files across and ranks up. */
export const SQUARE_CORNERS: readonly (readonly Vec3[])[] = SQUARES.map((tile) =>
  tile.corners.map(([x, y]) => [x, y, 0]),
);

/** The first player faces the line between files d and e. */
export const longitudeAt = (x: number): number => (x / SIZE - 0.5) * 2 * Math.PI;

/** A straight track that takes the shorter way round, with each spot on the square it crosses. */
export function wrappedTrack(start: Vec3, end: Vec3): Spot[] {
  const goal: Vec3 = [nearestCopy(end[0], start[0], SIZE), end[1], 0];
  return fractions(12 * Math.ceil(distance(start, goal)) || 1).map((share) => {
    const [x, y] = mix(start, goal, share);
    return { cell: squareAt(Math.floor(x), clamp(Math.floor(y), 0, SIZE - 1)), at: [wrap(x, SIZE), y, 0] };
  });
}

/** The strokes of a track on a map cut between files h and a. */
function cutAtSeam(spots: readonly Spot[]): Vec2[][] {
  return runs(
    spots.map(({ at: [x, y] }): Vec2 => [x, y]),
    (a, b) => Math.abs(a[0] - b[0]) < SIZE / 2,
  );
}

const centres = SQUARE_CORNERS.map(centroid);
const track = (from: number, to: number): Spot[] => wrappedTrack(centres[from]!, centres[to]!);

export const CYLINDER_CHART: Chart = {
  outline: (cell) => SQUARES[cell]!.corners,
  centre: (cell) => [centres[cell]![0], centres[cell]![1]],
  track: (from, to) => cutAtSeam(track(from, to)),
};

/** Joins file h to file a. */
export const joinedGraph = (polygons: readonly (readonly Vec3[])[]): CellGraph =>
  new CellGraph(weld(polygons.map((polygon) => polygon.map(([x, y]) => [wrap(x, SIZE), y, 0]))));

/** In ranks. Wider than square cells would make it, so that the drum is not a pole. */
const RADIUS = 2.3;

export function cylinderBoard(): Board {
  return makeBoard({
    graph: joinedGraph(SQUARE_CORNERS),
    labels: SQUARES.map((tile) => tile.label),
    form: 'drum',
    adjustable: [],
    chart: () => CYLINDER_CHART,
    surface: () => ({
      curved: true,
      corners: (cell) => SQUARE_CORNERS[cell]!,
      track,
      pose({ at: [x, y] }) {
        const normal = fromBearings(longitudeAt(x), 0);
        return { point: [normal[0] * RADIUS, y - SIZE / 2, normal[2] * RADIUS], normal };
      },
    }),
  });
}
