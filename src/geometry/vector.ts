export type Vec2 = readonly [x: number, y: number];

/** Space is right-handed, with y up: north on a ball, away from the desk on a flat board. */
export type Vec3 = readonly [x: number, y: number, z: number];

export const NORTH: Vec3 = [0, 1, 0];

/** Two computed lengths or cosines closer than this are the same. */
export const EPSILON = 1e-7;
/** The same for a board of radius 1 that may have come from a file, with its coordinates rounded. */
export const ROUNDING = 1e-3;

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];

export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

export const scale = (a: Vec3, factor: number): Vec3 => [a[0] * factor, a[1] * factor, a[2] * factor];

/** The point reached from `start` by going `amount` times `direction`. */
export const offset = (start: Vec3, direction: Vec3, amount: number): Vec3 => [
  start[0] + direction[0] * amount,
  start[1] + direction[1] * amount,
  start[2] + direction[2] * amount,
];

export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const length = (a: Vec3): number => Math.sqrt(dot(a, a));

export const distance = (a: Vec3, b: Vec3): number => length(subtract(a, b));

export const normalise = (a: Vec3): Vec3 => scale(a, 1 / (length(a) || 1));

export const mix = (a: Vec3, b: Vec3, share: number): Vec3 => offset(a, subtract(b, a), share);

export const centroid = (points: readonly Vec3[]): Vec3 => scale(points.reduce(add), 1 / points.length);

/** At right angles to a polygon, on the side from which it runs anticlockwise, and as long as its area. */
export const areaVector = (polygon: readonly Vec3[]): Vec3 =>
  scale(polygon.map((corner, index) => cross(corner, polygon[(index + 1) % polygon.length]!)).reduce(add), 0.5);

export const faceNormal = (face: readonly Vec3[]): Vec3 => normalise(areaVector(face));

export const angleBetween = (a: Vec3, b: Vec3): number => Math.atan2(length(cross(a, b)), dot(a, b));

/** The part of `a` at right angles to the unit vector `normal`. */
export const flatten = (a: Vec3, normal: Vec3): Vec3 => offset(a, normal, -dot(a, normal));

/** Turns `a` anticlockwise about the unit vector `axis`. */
export function rotate(a: Vec3, axis: Vec3, angle: number): Vec3 {
  const along = scale(axis, dot(a, axis));
  return offset(offset(along, subtract(a, along), Math.cos(angle)), cross(axis, a), Math.sin(angle));
}

/** Longitude runs east from +z, to the right as seen from outside with north up. */
export const fromBearings = (longitude: number, latitude: number): Vec3 => [
  Math.cos(latitude) * Math.sin(longitude),
  Math.sin(latitude),
  Math.cos(latitude) * Math.cos(longitude),
];

export const longitudeOf = (a: Vec3): number => Math.atan2(a[0], a[2]);

export const latitudeOf = (a: Vec3): number => Math.atan2(a[1], Math.hypot(a[0], a[2]));

/** Equal for points that differ only by rounding. */
export const pointKey = (point: readonly number[]): string =>
  point.map((part) => Math.round(part * 1e5 + 0.123)).join();
