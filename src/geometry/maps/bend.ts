import { cyclic } from '../../base/collections.ts';
import { nearestCopy, mean, range, sum } from '../../base/numbers.ts';
import type { Board } from '../board.ts';
import { turned } from '../plane.ts';
import { EPSILON, latitudeOf, longitudeOf, ROUNDING, type Vec2 } from '../vector.ts';
import type { FlatMap, Patch } from './flat-map.ts';
import { beadCountFor, beadsOf, pairedWith, unlettered } from './morph.ts';
import { sphereOf } from './sphere.ts';

// A ball's chart, its hemispheres and the map centred on its south pole are all conic projections, so each can be bent
// into the others without a tear.

/** How the southern and northern halves of a chart are bent. */
export interface Bend {
  /** The length of a radian along the equator, and along a meridian. */
  readonly across: number;
  readonly up: number;
  /** For each half: 1 wraps it right round the south pole, and -1 round the north. */
  readonly southCurl: number;
  readonly northCurl: number;
  /** Where the middle of each half's equator is, before the map is turned. */
  readonly x: number;
  readonly southY: number;
  readonly northY: number;
  readonly turn: number;
}

const QUARTER = Math.PI / 2;

/** The straight line that best fits some points, as its slope and its value at 0. */
function fit(points: readonly Vec2[]): { slope: number; start: number } {
  const [x, y] = [mean(points.map((point) => point[0])), mean(points.map((point) => point[1]))];
  const slope = sum(points.map(([a, b]) => (a - x) * (b - y))) / sum(points.map(([a]) => (a - x) ** 2));
  return { slope, start: y - slope * x };
}

/** The bend that leaves a ball's chart as it is. */
export function unbent(board: Board, turn: number): Bend {
  const { centres, front } = sphereOf(board);
  const upward = fit(board.places.map(({ index }) => [latitudeOf(centres[index]!), board.chart.centre(index)[1]]));
  const filed = board.cells.filter(({ file }) => file).map(({ index }) => ({ index, x: board.chart.centre(index)[0] }));
  const middle = mean(filed.map(({ x }) => x));
  const eastward = fit(
    filed.map(({ index, x }) => [
      // The cells at the seam are half a turn away either way, and the chart says which.
      nearestCopy(longitudeOf(centres[index]!) - longitudeOf(front), Math.sign(x - middle), 2 * Math.PI),
      x,
    ]),
  );
  const y = upward.start;
  return {
    across: eastward.slope,
    up: upward.slope,
    southCurl: 0,
    northCurl: 0,
    x: eastward.start,
    southY: y,
    northY: y,
    turn,
  };
}

/** Both halves round the south pole. */
export function inOneDisc(board: Board, turn: number): Bend {
  const up = sphereOf(board).radian;
  return {
    across: up * QUARTER,
    up,
    southCurl: 1,
    northCurl: 1,
    x: 0,
    southY: up * QUARTER,
    northY: up * QUARTER,
    turn,
  };
}

function bent([longitude, latitude]: Vec2, isSouth: boolean, bend: Bend): Vec2 {
  const [along, above] = [longitude * bend.across, latitude * bend.up];
  const curvature = (isSouth ? bend.southCurl : bend.northCurl) / (bend.up * QUARTER) || EPSILON;
  const [x, y] = turned([0, 1 / curvature + above], -along * curvature);
  return turned([bend.x + x, (isSouth ? bend.southY : bend.northY) + y - 1 / curvature], bend.turn);
}

function bendBetween(from: Bend, to: Bend, share: number): Bend {
  const goal = { ...to, turn: nearestCopy(to.turn, from.turn, 2 * Math.PI) };
  const parts = (Object.keys(from) as (keyof Bend)[]).map((part) => [
    part,
    from[part] + (goal[part] - from[part]) * share,
  ]);
  return Object.fromEntries(parts) as Bend;
}

/** A map, and the bend of the chart that is nearly the same. */
export interface BentMap {
  readonly map: FlatMap;
  readonly bend: Bend;
}

/** The maps on the way from one bend of a ball's chart to another. What a bend leaves inexact is made good near each end. */
export function bending(board: Board, from: BentMap, to: BentMap): (share: number) => FlatMap {
  const flat = unbent(board, 0);
  const bearingsOf = ([x, y]: Vec2): Vec2 => [(x - flat.x) / flat.across, (y - flat.southY) / flat.up];
  const count = beadCountFor(board.places.length);

  const cells = board.places.map(({ index: cell }) => {
    const charted = { outline: board.chart.outline(cell), centre: board.chart.centre(cell) };
    const points = [charted.centre, ...beadsOf(charted, count)].map(bearingsOf);
    const isSouthern = sphereOf(board).centres[cell]![1] < ROUNDING;
    return range(Math.max(from.map.patches[cell]!.length, to.map.patches[cell]!.length)).map((copy) => {
      const isSouth = isSouthern === (copy === 0);
      const [first, last] = [from, to].map(({ map, bend }) => {
        const patch = cyclic(map.patches[cell]!, copy);
        const guesses = points.map((point) => bent(point, isSouth, bend));
        const truths = [patch.centre, ...pairedWith(guesses.slice(1), beadsOf(patch, count))];
        return { patch, errors: truths.map(([x, y], at): Vec2 => [x - guesses[at]![0], y - guesses[at]![1]]) };
      });
      return (bend: Bend, early: number, late: number): Patch => {
        const [centre, ...outline] = points.map((point, at): Vec2 => {
          const [[x, y], a, b] = [bent(point, isSouth, bend), first!.errors[at]!, last!.errors[at]!];
          return [x + a[0] * early + b[0] * late, y + a[1] * early + b[1] * late];
        });
        return { centre: centre!, outline, isScrap: Boolean(first!.patch.isScrap || last!.patch.isScrap) };
      };
    });
  });
  return (share) => {
    const bend = bendBetween(from.bend, to.bend, share);
    return unlettered(cells.map((copies) => copies.map((patchAt) => patchAt(bend, (1 - share) ** 6, share ** 6))));
  };
}
