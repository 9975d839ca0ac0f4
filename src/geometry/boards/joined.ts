import { minBy, runs } from '../../base/collections.ts';
import { clamp, fractions, nearestCopy, wrap } from '../../base/numbers.ts';
import { CellGraph, weld } from '../cell-graph.ts';
import type { Chart, Pose, Spot, Surface } from '../surface.ts';
import { centroid, distance, mix, type Vec2, type Vec3 } from '../vector.ts';
import type { Grid } from './squares.ts';

/** Which edges of a rectangle meet: its first and last files, those with a half twist, or its end ranks too. */
export type Seams = 'files' | 'twisted' | 'both';

const SPOTS_PER_SQUARE = 12;

/** A rectangle with edges joined, in coordinates of files across and ranks up. */
export class JoinedGrid {
  readonly grid: Grid;
  readonly corners: readonly (readonly Vec3[])[];
  readonly #seams: Seams;

  constructor(grid: Grid, seams: Seams) {
    this.grid = grid;
    this.#seams = seams;
    this.corners = grid.squares.map((tile) => tile.corners.map(([x, y]) => [x, y, 0]));
  }

  /** Of the squares, and then of any `caps` over their rims. */
  graph(caps: readonly (readonly Vec3[])[] = []): CellGraph {
    return new CellGraph(weld([...this.corners, ...caps].map((polygon) => polygon.map((at) => this.#folded(at)))));
  }

  /** The first player faces the middle of the files. */
  longitudeAt(x: number): number {
    return (x / this.grid.files - 0.5) * 2 * Math.PI;
  }

  /** A straight track that takes the shortest way round, with each spot on the square it crosses. */
  trackBetween(start: Vec3, end: Vec3): Spot[] {
    const goal = this.#nearestCopy(end, start);
    return fractions(SPOTS_PER_SQUARE * Math.ceil(distance(start, goal)) || 1).map((share) => {
      const at = this.#folded(mix(start, goal, share));
      return { cell: this.grid.squareAt(Math.floor(at[0]), clamp(Math.floor(at[1]), 0, this.grid.ranks - 1)), at };
    });
  }

  track(from: number, to: number): Spot[] {
    return this.trackBetween(centroid(this.corners[from]!), centroid(this.corners[to]!));
  }

  /** The rectangle itself, with tracks cut at the seams. */
  chart(): Chart {
    const flat = ([x, y]: Vec3): Vec2 => [x, y];
    return {
      outline: (cell) => this.grid.squares[cell]!.corners,
      centre: (cell) => flat(centroid(this.corners[cell]!)),
      track: (from, to) =>
        runs(this.track(from, to), (a, b) => distance(a.at, b.at) < 1).map((run) => run.map(({ at }) => flat(at))),
    };
  }

  surface(pose: (x: number, y: number) => Pose): Surface {
    return {
      curved: true,
      corners: (cell) => this.corners[cell]!,
      track: (from, to) => this.track(from, to),
      pose: ({ at: [x, y] }) => pose(x, y),
    };
  }

  /** The same point, within the rectangle. */
  #folded([x, y]: Vec3): Vec3 {
    const { files, ranks } = this.grid;
    const isOver = x < 0 || x >= files;
    const up = this.#seams === 'both' ? wrap(y, ranks) : this.#seams === 'twisted' && isOver ? ranks - y : y;
    return [wrap(x, files), up, 0];
  }

  #nearestCopy([x, y]: Vec3, start: Vec3): Vec3 {
    const { files, ranks } = this.grid;
    const up = this.#seams === 'both' ? nearestCopy(y, start[1], ranks) : y;
    const across = nearestCopy(x, start[0], files);
    if (this.#seams !== 'twisted') return [across, up, 0];
    const copies = [0, files, -files].map((shift): Vec3 => [x + shift, shift === 0 ? y : ranks - y, 0]);
    return minBy(copies, (copy) => distance(copy, start))!;
  }
}
