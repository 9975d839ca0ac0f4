import { cyclic, minBy } from '../../base/collections.ts';
import { range } from '../../base/numbers.ts';
import type { Board } from '../board.ts';
import { meshOf } from '../mesh.ts';
import { add, cross, distance, dot, flatten, normalise, ROUNDING, scale, subtract, type Vec3 } from '../vector.ts';
import { wythoff } from '../wythoff.ts';
import { normalised, polyhedronBoard } from './polyhedron.ts';

const PENTAGONS = 12;

export const cellsOfGoldberg = (m: number, n: number): number => 10 * (m * m + m * n + n * n) + 2;

/** A triangular lattice laid askew on each face of an icosahedron, and pushed out to the sphere. Its corners come first. */
function centresOf(m: number, n: number): Vec3[] {
  const faces = wythoff([0, 0, 1], 5);
  const whole = m * m + m * n + n * n;
  const weights = range(m + 2 * n + 1).flatMap((column) =>
    range(m + n + 1).map((row) => {
      const [second, third] = [(column - n) * (m + n) + row * n, row * m - (column - n) * n];
      return [whole - second - third, second, third];
    }),
  );
  const within = weights.filter((weight) => Math.min(...weight) >= 0);
  const lattice = faces.flatMap((face) =>
    within.map((weight) => normalise(face.map((corner, at) => scale(corner, weight[at]!)).reduce(add))),
  );
  return [...faces.flat(), ...lattice].filter(
    (point, at, all) => all.findIndex((other) => distance(point, other) < ROUNDING) === at,
  );
}

/** The cells round one, anticlockwise. */
function ringOf(centres: readonly Vec3[], cell: number): number[] {
  const centre = centres[cell]!;
  const near = [...centres.keys()]
    .toSorted((a, b) => dot(centres[b]!, centre) - dot(centres[a]!, centre))
    .slice(1, cell < PENTAGONS ? 6 : 7);
  const east = flatten(centres[near[0]!]!, centre);
  const angleOf = (other: number): number =>
    Math.atan2(dot(centres[other]!, cross(centre, east)), dot(centres[other]!, east));
  return near.toSorted((a, b) => angleOf(a) - angleOf(b));
}

/** Twelve pentagons among hexagons. From one pentagon to the next is `m` cells straight on, a turn, and `n` more. */
export function goldbergBoard(m: number, n: number): Board {
  const centres = centresOf(m, n);
  // Each cell lies in the plane that touches the sphere at its centre, so a corner is where three such planes meet.
  const cornerOf = (cells: readonly number[]): Vec3 => {
    const [a, b, c] = cells.toSorted((x, y) => x - y).map((cell) => centres[cell]!) as [Vec3, Vec3, Vec3];
    const normal = cross(subtract(b, a), subtract(c, a));
    return scale(normal, 1 / dot(normal, a));
  };
  const faces = centres.map((_, cell) =>
    ringOf(centres, cell).map((other, at, ring) => cornerOf([cell, other, cyclic(ring, at + 1)])),
  );
  const far = minBy(range(PENTAGONS), (cell) => dot(centres[cell]!, centres[0]!))!;
  return polyhedronBoard(normalised(meshOf(faces)), { axis: { north: centres[far]!, poles: [0, far] } });
}
