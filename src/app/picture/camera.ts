import { cross, dot, fromBearings, latitudeOf, longitudeOf, normalise, rotate } from '../../geometry/vector.ts';
import type { Aim } from './aim.ts';

/** Where the board is seen from, in degrees. It is rounded, so that an address holds it exactly. */
export interface Camera {
  readonly longitude: number;
  readonly latitude: number;
  /** How far clockwise the board is turned from having north up. */
  readonly roll: number;
  readonly zoom: number;
}

export const ZOOM = { least: 0.6, most: 3 };
const DEGREE = Math.PI / 180;

/** Each direction has one spelling: never -0 or -180. */
function degreesOf(angle: number): number {
  const degrees = Math.round((10 * angle) / DEGREE) / 10;
  return degrees === -180 ? 180 : degrees + 0;
}

export function aimOf({ longitude, latitude, roll }: Omit<Camera, 'zoom'>): Aim {
  const from = fromBearings(longitude * DEGREE, latitude * DEGREE);
  return { from, up: rotate(fromBearings(longitude * DEGREE, (latitude + 90) * DEGREE), from, roll * DEGREE) };
}

export function cameraOf(aim: Aim, zoom: number = 1): Camera {
  const from = normalise(aim.from);
  const bearings = { longitude: degreesOf(longitudeOf(from)), latitude: degreesOf(latitudeOf(from)) };
  const north = aimOf({ ...bearings, roll: 0 }).up;
  const roll = degreesOf(Math.atan2(dot(aim.up, cross(from, north)), dot(aim.up, north)));
  return { ...bearings, roll, zoom: Math.round(100 * zoom) / 100 };
}

export const makeCamera = ({ longitude, latitude, roll, zoom }: Camera): string =>
  [longitude, latitude, roll, zoom].join(':');
