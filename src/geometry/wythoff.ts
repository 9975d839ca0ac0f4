import { uniqueBy } from './collections.ts';
import { range } from './numbers.ts';
import {
  add,
  centroid,
  cross,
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
 * How far the generating point lies from each mirror of the (2, 3, 5) triangle. Each distance is
 * half the length of one kind of edge, and a zero removes that kind.
 */
export type GeneratingPoint = readonly [number, number, number];

type Mirror = 0 | 1 | 2;

/** Each pair of mirrors meets along the axis of one family of faces, at π over this order. */
const FACE_FAMILIES: readonly (readonly [Mirror, Mirror, order: number])[] = [
  [0, 1, 5],
  [1, 2, 3],
  [0, 2, 2],
];

/** The mirrors' normals, and the axis opposite each mirror. A five-fold axis points south, and the nearest two-fold lies at longitude 0. */
function kaleidoscope(): { mirrors: Vec3[]; axes: Vec3[] } {
  const [fifth, third] = [Math.cos(Math.PI / 5), Math.cos(Math.PI / 3)];
  const loose: Vec3[] = [
    [1, 0, 0],
    [-fifth, -third, Math.sqrt(1 - fifth ** 2 - third ** 2)],
    [0, 1, 0],
  ];
  const duals = (normals: Vec3[]): Vec3[] =>
    normals.map((normal, index) => {
      const axis = cross(normals[(index + 1) % 3]!, normals[(index + 2) % 3]!);
      return scale(axis, 1 / dot(axis, normal));
    });
  const [, twoFold, fiveFold] = duals(loose);
  const north = normalise(scale(fiveFold!, -1));
  const front = normalise(flatten(twoFold!, north));
  const east = cross(north, front);
  const mirrors = loose.map((normal): Vec3 => [dot(normal, east), dot(normal, north), dot(normal, front)]);
  return { mirrors, axes: duals(mirrors) };
}

const reflect = (point: Vec3, normal: Vec3): Vec3 => offset(point, normal, -2 * dot(point, normal));

function facingOut(polygon: Vec3[]): Vec3[] {
  const [a, b, c] = polygon;
  return dot(cross(subtract(b!, a!), subtract(c!, a!)), a!) > 0 ? polygon : polygon.toReversed();
}

/**
 * The faces of a solid inscribed in the unit sphere. Moving the generating point changes their
 * sizes, but not their order, their corners' order or the directions of their centres.
 */
export function wythoff(point: GeneratingPoint): Vec3[][] {
  const { mirrors, axes } = kaleidoscope();
  const seed = normalise(axes.map((axis, index) => scale(axis, point[index]!)).reduce(add));

  return FACE_FAMILIES.flatMap(([first, second, order]) => {
    const [a, b] = [mirrors[first]!, mirrors[second]!];
    const corners = [seed, reflect(seed, a)];
    for (const index of range(2 * order - 2)) corners.push(reflect(reflect(corners[index]!, b), a));
    const face = uniqueBy(corners, pointKey);
    if (face.length < 3) return [];

    const orbit = new Map([[pointKey(centroid(face)), face]]);
    for (const polygon of orbit.values()) {
      for (const mirror of mirrors) {
        const image = polygon.map((corner) => reflect(corner, mirror));
        const key = pointKey(centroid(image));
        if (!orbit.has(key)) orbit.set(key, image);
      }
    }
    return [...orbit.values()].map(facingOut);
  });
}
