import { uniqueBy } from '../base/collections.ts';
import { range } from '../base/numbers.ts';
import {
  add,
  centroid,
  cross,
  distance,
  dot,
  flatten,
  normalise,
  offset,
  pointKey,
  scale,
  subtract,
  type Vec3,
} from './vector.ts';

/**
 * How far the generating point lies from each mirror of the (2, 3, p) triangle. Each distance is
 * half the length of one kind of edge, and a zero removes that kind.
 */
export type GeneratingPoint = readonly [number, number, number];

/** The p of the triangle: 3 gives the tetrahedron's symmetry, 4 the cube's and 5 the dodecahedron's. */
export type Order = 3 | 4 | 5;

/** The mirrors' normals, and the axis opposite each mirror. A p-fold axis points south, and the nearest two-fold lies at longitude 0. */
function kaleidoscope(order: Order): { mirrors: Vec3[]; axes: Vec3[] } {
  const [first, second] = [Math.cos(Math.PI / order), Math.cos(Math.PI / 3)];
  const loose: Vec3[] = [
    [1, 0, 0],
    [-first, -second, Math.sqrt(1 - first ** 2 - second ** 2)],
    [0, 1, 0],
  ];
  const duals = (normals: Vec3[]): Vec3[] =>
    normals.map((normal, index) => {
      const axis = cross(normals[(index + 1) % 3]!, normals[(index + 2) % 3]!);
      return scale(axis, 1 / dot(axis, normal));
    });

  const [, twoFold, manyFold] = duals(loose);
  const north = normalise(scale(manyFold!, -1));
  const front = normalise(flatten(twoFold!, north));
  const east = cross(north, front);
  const mirrors = loose.map((normal): Vec3 => [dot(normal, east), dot(normal, north), dot(normal, front)]);
  return { mirrors, axes: duals(mirrors) };
}

const reflect = (point: Vec3, normal: Vec3): Vec3 => offset(point, normal, -2 * dot(point, normal));

const seedOf = (axes: readonly Vec3[], point: GeneratingPoint): Vec3 =>
  normalise(axes.map((axis, index) => scale(axis, point[index]!)).reduce(add));

function facingOut(polygon: Vec3[]): Vec3[] {
  const [a, b, c] = polygon;
  return dot(cross(subtract(b!, a!), subtract(c!, a!)), a!) > 0 ? polygon : polygon.toReversed();
}

/** Every copy of a face that some movements make. */
function orbitOf(face: Vec3[], movements: readonly ((point: Vec3) => Vec3)[]): Vec3[][] {
  const orbit = new Map([[pointKey(centroid(face)), face]]);
  for (const polygon of orbit.values()) {
    for (const image of movements.map((move) => polygon.map(move))) {
      const key = pointKey(centroid(image));
      if (!orbit.has(key)) orbit.set(key, image);
    }
  }
  return [...orbit.values()].map(facingOut);
}

/**
 * The faces of a solid inscribed in the unit sphere. Moving the generating point changes their
 * sizes, but not their order, their corners' order or the directions of their centres.
 */
export function wythoff(point: GeneratingPoint, order: Order): Vec3[][] {
  const { mirrors, axes } = kaleidoscope(order);
  const seed = seedOf(axes, point);
  // Each pair of mirrors meets along the axis of one family of faces, at π over the last number.
  const families = [
    [0, 1, order],
    [1, 2, 3],
    [0, 2, 2],
  ] as const;

  return families.flatMap(([first, second, turns]) => {
    const [a, b] = [mirrors[first]!, mirrors[second]!];
    const corners = [seed, reflect(seed, a)];
    for (const index of range(2 * turns - 2)) corners.push(reflect(reflect(corners[index]!, b), a));
    const face = uniqueBy(corners, pointKey);
    return face.length < 3
      ? []
      : orbitOf(
          face,
          mirrors.map((mirror) => (corner) => reflect(corner, mirror)),
        );
  });
}

const SNUB_ROUNDS = 400;

/** A snub solid: the images of one point under the turns alone, with the point placed so that all edges are equal. */
export function snub(order: Order): Vec3[][] {
  const { mirrors, axes } = kaleidoscope(order);
  const turn =
    (first: number, second: number) =>
    (point: Vec3): Vec3 =>
      reflect(reflect(point, mirrors[first]!), mirrors[second]!);
  const turns = [turn(1, 0), turn(1, 2), turn(0, 2)];
  // Each round moves the point away from the mirrors whose edges are too short.
  const point = range(SNUB_ROUNDS).reduce<GeneratingPoint>(
    (now) => {
      const [a, b, c] = turns.map((move) => distance(seedOf(axes, now), move(seedOf(axes, now))));
      return [now[0] * Math.sqrt(b! / a!), now[1] * Math.sqrt(c! / b!), 1];
    },
    [1, 1, 1],
  );
  const seed = seedOf(axes, point);

  const ring = (move: (point: Vec3) => Vec3, sides: number): Vec3[] =>
    range(sides - 1).reduce((corners) => [...corners, move(corners.at(-1)!)], [seed]);
  // The snub triangle is the three reflections of a point, moved back by one of them.
  const gap = mirrors.map((mirror) => reflect(reflect(seed, mirror), mirrors[0]!));
  return [ring(turns[0]!, order), ring(turns[1]!, 3), gap].flatMap((face) => orbitOf(face, turns));
}
