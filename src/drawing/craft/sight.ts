import { extentOf } from '../../geometry/plane.ts';
import {
  cross,
  dot,
  faceNormal,
  flatten,
  fromBearings,
  normalise,
  type Vec2,
  type Vec3,
} from '../../geometry/vector.ts';

/** A direction from which a thing is seen, from far away. */
export interface Sight {
  /** In the middle of a box whose corner is the origin, with y running down. */
  readonly plot: (point: Vec3) => Vec2;
  /** How squarely a face is turned to the eye: 1 at most, and below 0 for one at the back. */
  squareness(face: readonly Vec3[]): number;
}

export const FROM_THE_FRONT: Vec3 = fromBearings(0.35, 0.4);
export const FROM_ABOVE: Vec3 = fromBearings(0, Math.PI / 2 - 1e-4);

/** Fits some points into a box. */
export function sightOf(points: readonly Vec3[], toward: Vec3, [width, height]: Vec2): Sight {
  const up = normalise(flatten([0, 1, 0], toward));
  const across = cross(up, toward);
  const seen = (point: Vec3): Vec2 => [dot(point, across), -dot(point, up)];
  const { left, right, low, high } = extentOf(points.map(seen));
  const zoom = Math.min(width / (right - left), height / (high - low));
  return {
    squareness: (face) => dot(faceNormal(face), toward),
    plot(point) {
      const [x, y] = seen(point);
      return [width / 2 + zoom * (x - (left + right) / 2), height / 2 + zoom * (y - (low + high) / 2)];
    },
  };
}
