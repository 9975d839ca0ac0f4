import { cyclic, oncePer } from '../../base/collections.ts';
import { mean } from '../../base/numbers.ts';
import type { Board } from '../../geometry/board.ts';
import { extentOf } from '../../geometry/plane.ts';
import type { Pose } from '../../geometry/surface.ts';
import {
  areaVector,
  cross,
  dot,
  faceNormal,
  flatten,
  normalise,
  ROUNDING,
  subtract,
  type Vec2,
  type Vec3,
} from '../../geometry/vector.ts';
import type { Aim } from '../aim.ts';
import { boundaryOf, type Skin } from './skin.ts';

/** The part of a cell that turns one of its faces to the viewer. Lengths are in a map's units. */
export interface Part {
  readonly cell: number;
  readonly isUnderside: boolean;
  readonly loops: readonly Vec2[][];
  /** Across, up, and toward the viewer. */
  readonly facets: readonly Vec3[][];
  readonly depth: number;
}

/** A board as it is seen from far away in one direction. */
export interface Sighting {
  /** From back to front. */
  readonly parts: readonly Part[];
  /** Across, up, and toward the viewer. */
  turn(direction: Vec3): Vec3;
  project(point: Vec3): Vec2;
  shows(pose: Pose): boolean;
}

/** In cells: a facet less far than this in front of a point is the surface that the point lies on. */
const CLEARANCE = 0.3;

const extentOfPart = oncePer(({ loops }: Part) => extentOf(loops.flat()));

function covers(facet: readonly Vec3[], point: Vec3): boolean {
  const [x, y] = point;
  const crossings = facet.filter((a, side) => {
    const b = cyclic(facet, side + 1);
    return a[1] < y !== b[1] < y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]);
  });
  if (crossings.length % 2 === 0) return false;
  const normal = areaVector(facet);
  return dot(normal, subtract(facet[0]!, point)) / normal[2] > CLEARANCE;
}

function hides(part: Part, point: Vec3): boolean {
  const { left, right, low, high } = extentOfPart(part);
  const [x, y] = point;
  return x >= left && x <= right && y >= low && y <= high && part.facets.some((facet) => covers(facet, point));
}

export function sightingOf(board: Board, skins: readonly Skin[], unit: number, aim: Aim): Sighting {
  const toward = normalise(aim.from);
  const up = normalise(flatten(aim.up, toward));
  const right = cross(up, toward);
  const turn = (direction: Vec3): Vec3 => [dot(direction, right), dot(direction, up), dot(direction, toward)];
  const place = (point: Vec3): Vec3 => turn([point[0] * unit, point[1] * unit, point[2] * unit]);
  const { oneSided } = board.graph;
  const isOpen = oneSided || board.form === 'drum';

  const parts = skins.flatMap(({ points, facets }, cell) => {
    const placed = points.map(place);
    const cornersOf = (facet: readonly number[]): Vec3[] => facet.map((index) => placed[index]!);
    const facings = facets.map((facet) => faceNormal(cornersOf(facet))[2]);
    return (isOpen ? [1, -1] : [1]).flatMap((way): Part[] => {
      const seen = facets.filter((_, index) => way * facings[index]! > ROUNDING);
      const loops = boundaryOf(seen).map(cornersOf);
      if (loops.length === 0) return [];
      return [
        {
          cell,
          isUnderside: way < 0,
          loops: loops.map((loop) => loop.map(([x, y]): Vec2 => [x, y])),
          facets: seen.map(cornersOf),
          depth: mean(loops.flat().map(([, , z]) => z)),
        },
      ];
    });
  });

  return {
    parts: parts.toSorted((a, b) => a.depth - b.depth),
    turn,
    project: (point) => [unit * dot(point, right), unit * dot(point, up)],
    // Only a board that is not convex can hide a side that faces the viewer.
    shows: ({ point, normal }) =>
      (oneSided || dot(normal, toward) > -ROUNDING) &&
      (board.form !== 'body' || !parts.some((part) => hides(part, place(point)))),
  };
}
