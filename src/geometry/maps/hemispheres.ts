import { groupBy, minBy, runs } from '../../base/collections.ts';
import { mean } from '../../base/numbers.ts';
import type { Board } from '../board.ts';
import { gap, turned } from '../plane.ts';
import { areaOf } from '../polygon.ts';
import type { Spot } from '../surface.ts';
import { centroid, dot, flatten, normalise, NORTH, ROUNDING, scale, type Vec2, type Vec3 } from '../vector.ts';
import { project, projectCurve, type Aspect } from './aspect.ts';
import type { Bend } from './bend.ts';
import { MARGIN } from './chart-map.ts';
import type { FlatMap, Legend, Patch } from './flat-map.ts';
import { sphereOf } from './sphere.ts';

/** South and north, as the sign of y. */
const HALVES = [-1, 1];
/** The cells round a pole are narrow, and this keeps the pieces there apart. */
const ENLARGEMENT = 1.15;
/** In cells: how far a disc goes on past the equator, so that a piece can stand there. */
const OVERHANG = 0.5;
/** In radians: a cell that comes less far than this into a disc is left out of it. */
const SLIVER = 0.01;

const unitOf = (board: Board): number => sphereOf(board).radian * ENLARGEMENT;

/** The angle from a disc's pole to its rim. */
function reachOf(board: Board, half: number): number {
  const { centres, outlines } = sphereOf(board);
  const corners = outlines.filter((_, cell) => half * centres[cell]![1] > -ROUNDING).flat();
  return Math.min(Math.PI / 2 + OVERHANG / unitOf(board), Math.max(...corners.map(([, y]) => Math.acos(half * y))));
}

/** The bend of a ball's chart that is nearly its hemispheres. */
export function hemispheresBend(board: Board, turn: number): Bend {
  const up = unitOf(board);
  const [southY, northY] = HALVES.map((half) => half * ((reachOf(board, half) - Math.PI / 2) * up + MARGIN)) as [
    number,
    number,
  ];
  return { across: (up * Math.PI) / 2, up, southCurl: 1, northCurl: -1, x: 0, southY, northY, turn };
}

/**
 * A ball as two discs, each seen from above its pole, which would roll on each other as they lie on the ball. The
 * southern is below the northern until the map is turned anticlockwise. The discs overlap, so a cell on the equator is in both.
 */
export function hemispheresMap(board: Board, turn: number = 0): FlatMap {
  const { centres, outlines, front, track } = sphereOf(board);
  const unit = unitOf(board);
  const holds = (half: number, cell: number): boolean => half * centres[cell]![1] > -ROUNDING;
  const aspectOf = (half: number): Aspect => ({ centre: scale(NORTH, half), up: scale(front, -half) });
  const reaches = new Map(HALVES.map((half) => [half, reachOf(board, half)]));
  /** What lies outside a disc is brought in to its rim, or to just `beyond` that. */
  const place = (half: number, [x, y]: Vec2, beyond: number = 0): Vec2 => {
    const [radius, reach] = [Math.hypot(x, y), reaches.get(half)!];
    const factor = radius > reach ? (reach * unit + beyond) / radius : unit;
    return turned([x * factor, y * factor + half * (reach * unit + MARGIN)], turn);
  };
  const curveOn = (half: number, points: readonly Vec3[]): Vec2[] =>
    projectCurve(aspectOf(half), points).map((point) => place(half, point));
  const outlineOn = (half: number, corners: readonly Vec3[]): Vec2[] => {
    // A corner on the other pole has no bearing.
    const kept = corners.filter((corner) => half * corner[1] > ROUNDING - 1);
    return curveOn(half, [...kept, kept[0]!]).slice(1);
  };

  const filed = board.cells.filter(({ file }) => file);
  const files = [...groupBy(filed, ({ file }) => file!)].map(([text, cells]) => ({
    text,
    cells,
    meridian: normalise(flatten(centroid(cells.map(({ index }) => centres[index]!)), NORTH)),
  }));
  const legends: Legend[] = [];
  for (const half of HALVES) {
    for (const { text, meridian } of files.filter(({ cells }) => cells.some(({ index }) => holds(half, index)))) {
      const [x, y] = project(aspectOf(half), meridian);
      const at = place(half, [2 * x, 2 * y], MARGIN);
      if (legends.every((other) => gap(other.at, at) > 1.5 * MARGIN)) legends.push({ text, at });
    }
  }
  // The ranks are numbered along the file that runs from disc to disc.
  const numbered = minBy(files, ({ meridian }) => -dot(meridian, front))!.cells;
  const named = [...numbered, ...board.places.filter(({ file }) => !file)];

  return {
    patches: outlines.map((corners, cell) => {
      const patchOn = (half: number): Patch => ({
        outline: outlineOn(half, corners),
        centre: place(half, project(aspectOf(half), centres[cell]!)),
        isScrap: !holds(half, cell),
      });
      const showsIn = (half: number): boolean =>
        corners.some((corner) => Math.acos(half * corner[1]) < reaches.get(half)! - SLIVER);
      const home = holds(-1, cell) ? -1 : 1;
      // A cell so large that it also holds its own pole would be inside out in the other disc.
      return [home, ...(showsIn(-home) ? [-home] : [])].map(patchOn).filter(({ outline }) => areaOf(outline) > 0);
    }),
    legends,
    tags: new Map(named.map(({ index, name }) => [index, name])),
    track(...step) {
      const spots = track(...step);
      // In a cell that both discs have, a step keeps to the disc that most of it is in.
      const leaning = mean(spots.map(({ at }) => at[1])) > ROUNDING ? 1 : -1;
      const halfOf = ({ cell }: Spot): number => (holds(leaning, cell) ? leaning : -leaning);
      return runs(spots, (a, b) => halfOf(a) === halfOf(b)).map((run) =>
        curveOn(
          halfOf(run[0]!),
          run.map(({ at }) => at),
        ),
      );
    },
  };
}
