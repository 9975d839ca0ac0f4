import { minBy } from '../../base/collections.ts';
import { range, wrap } from '../../base/numbers.ts';
import { polygonsOf, type Mesh } from '../mesh.ts';
import { centroid, cross, distance, dot, flatten, length, normalise, rotate, scale, type Vec3 } from '../vector.ts';

/** On a solid of radius 1. Imported coordinates are rounded, and their faces are not always quite flat. */
const SAME_POINT = 2e-3;
export const DENT = 0.03;

/** In radians: a little over a third of a turn, and a little over a half. */
const [THIRD_TURN, HALF_TURN] = [2.2, 3.2];
const WHOLE_TURN = 2 * Math.PI;

const MODELLING_AXES: readonly Vec3[] = [
  [0, -1, 0],
  [0, 0, -1],
  [-1, 0, 0],
];

/** The line that a solid stands on. */
export interface Axis {
  readonly north: Vec3;
  /** The cell at its south end and then the one at its north end, as far as there are any. */
  readonly poles: readonly number[];
}

/** Rounds away the noise that would otherwise break a tie, which then goes to the first. */
const coarse = (value: number): number => Math.round(value / SAME_POINT / 5);

/** An axis through each cell, the best first: those with a cell straight opposite, and then those with most sides. */
function cellAxes(mesh: Mesh): Axis[] {
  const centres = polygonsOf(mesh).map(centroid);
  const directions = centres.map(normalise);
  return directions
    .map((direction, south) => {
      const north = scale(direction, -1);
      const far = directions.findIndex((other) => length(north) > 0.5 && distance(other, north) < SAME_POINT);
      const cost = (far < 0 ? 1e4 : 0) + (length(centres[south]!) < DENT ? 1e5 : 0) - mesh.faces[south]!.length;
      return { north, poles: far < 0 ? [south] : [south, far], cost };
    })
    .toSorted((a, b) => a.cost - b.cost);
}

/** Through the best cell, whether or not the solid is symmetrical about it. */
export const cellAxis = (mesh: Mesh): Axis => cellAxes(mesh)[0]!;

/** The least turn about an axis that carries some points onto each other, if it is under `most`. */
function leastTurn(points: readonly Vec3[], axis: Vec3, most: number): number | undefined {
  const outermost = minBy(points, (point) => Math.abs(dot(point, axis)) ** 2 - dot(point, point))!;
  const spoke = flatten(outermost, axis);
  return points
    .filter((point) => Math.abs(dot(point, axis) - dot(outermost, axis)) < SAME_POINT)
    .filter((point) => Math.abs(length(point) - length(outermost)) < SAME_POINT)
    .map((point) => wrap(Math.atan2(dot(cross(spoke, point), axis), dot(spoke, point)), WHOLE_TURN))
    .filter((angle) => angle > 2 * SAME_POINT && angle < most)
    .toSorted((a, b) => a - b)
    .find((angle) =>
      points.every((point) => {
        const turned = rotate(point, axis, angle);
        return points.some((other) => distance(other, turned) < SAME_POINT);
      }),
    );
}

/**
 * An axis about which the solid turns onto itself, in a third of a turn or less if it can. One through
 * a cell is preferred, and then the one with the least turn. A solid with none stands on its best cell.
 */
export function turningAxis(mesh: Mesh): Axis {
  const centres = polygonsOf(mesh).map(centroid);
  const [throughCells, others] = [
    cellAxes(mesh),
    [...MODELLING_AXES, ...mesh.vertices].map((south): Axis => ({ north: normalise(scale(south, -1)), poles: [] })),
  ].map((axes) => axes.filter(({ north }) => length(north) > 0.5)) as [Axis[], Axis[]];

  for (const most of [THIRD_TURN, HALF_TURN]) {
    const turnOf = ({ north }: Axis): number => coarse(leastTurn(centres, north, most) ?? Infinity);
    const axis = throughCells.find((candidate) => turnOf(candidate) < Infinity) ?? minBy(others, turnOf);
    if (axis) return axis;
  }
  return cellAxis(mesh);
}

/** A turn that stands a solid on an axis, with longitude 0 through the nearest cell of its lowest cell's shape. */
export function standingOn(faces: readonly (readonly Vec3[])[], { north, poles }: Axis): (point: Vec3) => Vec3 {
  const centres = faces.map(centroid);
  const lowest = poles[0] ?? minBy(range(faces.length), (cell) => coarse(dot(centres[cell]!, north)))!;
  const offAxis = range(faces.length).filter((cell) => length(flatten(centres[cell]!, north)) > DENT);
  const first = minBy(
    offAxis,
    (cell) =>
      (faces[cell]!.length === faces[lowest]!.length ? 0 : 1e6) + coarse(distance(centres[cell]!, centres[lowest]!)),
  );
  const front = normalise(flatten(first === undefined ? faces[lowest]![0]! : centres[first]!, north));
  const east = cross(north, front);
  return (point) => [dot(point, east), dot(point, north), dot(point, front)];
}
