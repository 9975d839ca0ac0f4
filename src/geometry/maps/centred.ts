import { runs } from '../../base/collections.ts';
import { fractions } from '../../base/numbers.ts';
import type { Board } from '../board.ts';
import { turned } from '../plane.ts';
import { areaOf } from '../polygon.ts';
import { add, flatten, length, normalise, NORTH, rotate, ROUNDING, scale, type Vec2, type Vec3 } from '../vector.ts';
import { project, projectCurve, type Aspect } from './aspect.ts';
import type { FlatMap, Patch } from './flat-map.ts';
import { sphereOf } from './sphere.ts';

/** Moves every edge off the antipode, so that one cell alone holds that point. */
const NUDGE: Vec3 = [3e-4, 5e-4, 7e-4];
/** In radians. A track that comes this near the antipode leaves the map, and comes back on the other side. */
const BRINK = 0.02;
/** In cells: the least width of the ring, so that a piece can stand in it. */
const RING = 0.85;
const RIM_STEPS = 120;

const radiusOf = ([x, y]: Vec2): number => Math.hypot(x, y);

/** With north up until the map is turned anticlockwise. From a pole, the chart's middle file is upright. */
function aspectAlong(board: Board, centre: Vec3, turn: number): Aspect {
  const { front } = sphereOf(board);
  const north = flatten(NORTH, centre);
  const up = length(north) > ROUNDING ? north : flatten(scale(front, -centre[1]), centre);
  return { centre, up: rotate(normalise(up), centre, -turn) };
}

export const aspectOn = (board: Board, cell: number, turn: number = 0): Aspect =>
  aspectAlong(board, sphereOf(board).centres[cell]!, turn);

export const southernAspect = (board: Board, turn: number): Aspect => aspectAlong(board, scale(NORTH, -1), turn);

/**
 * The whole of a ball in one disc, on which every great circle through the centre is a straight spoke. The point
 * opposite is stretched into the rim, so the cell that holds it is a ring round all the rest.
 */
export function centredMap(board: Board, aspect: Aspect): FlatMap {
  const { centres, outlines, radian, track } = sphereOf(board);
  const enlarged = ([x, y]: Vec2): Vec2 => [x * radian, y * radian];
  const edge = Math.PI * radian;

  const patches = outlines.map((corners, cell): Patch[] => {
    const nudged = [...corners, corners[0]!].map((corner) => normalise(add(corner, NUDGE)));
    const outline = projectCurve(aspect, nudged).slice(1).map(enlarged);
    const centre = enlarged(project(aspect, centres[cell]!));
    // Seen from outside, every cell runs anticlockwise but the one that is turned inside out.
    if (areaOf(outline) > 0) return [{ outline, centre }];

    const radii = outline.map(radiusOf);
    const isOpposite = edge - radiusOf(centre) < edge - Math.max(...radii);
    const rim = isOpposite ? Math.max(edge, (Math.min(...radii) + Math.max(...radii)) / 2 + RING) : edge;
    const overhead = Math.max(...outline.filter(([x, y]) => y > 0 && Math.abs(x) < RING / 2).map(radiusOf), 0);
    return [
      {
        outline: fractions(RIM_STEPS)
          .slice(1)
          .map((share) => turned([0, rim], 2 * Math.PI * share)),
        hole: outline,
        centre: edge - radiusOf(centre) < BRINK * radian ? [0, (overhead + rim) / 2] : centre,
      },
    ];
  });

  const isOnMap = (point: Vec2): boolean => radiusOf(point) < Math.PI - BRINK;
  return {
    patches,
    legends: [],
    // Neither files nor ranks come to the rim in order, so each cell bears its own name.
    tags: new Map(board.places.map(({ index, name }) => [index, name])),
    track: (...step) =>
      runs(
        projectCurve(
          aspect,
          track(...step).map(({ at }) => at),
        ),
        (a, b) => isOnMap(a) && isOnMap(b),
      )
        .filter((stroke) => stroke.length > 1)
        .map((stroke) => stroke.map(enlarged)),
  };
}
