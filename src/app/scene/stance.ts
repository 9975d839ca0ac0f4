import { Matrix4, Vector3, type Camera } from 'three';
import { pairs } from '../../base/collections.ts';
import type { Pose } from '../../geometry/surface.ts';
import {
  cross,
  distance,
  dot,
  flatten,
  length,
  mix,
  normalise,
  offset,
  rotate,
  type Vec3,
} from '../../geometry/vector.ts';
import { progressOf } from '../picture/motion.ts';
import { bystanders, locate, shareOf } from '../../drawing/journeys.ts';
import type { Figure, Picture } from '../../drawing/picture.ts';
import { facesOf, sizeOn, type Layout } from './layout.ts';
import { strokesOf } from './strokes.ts';

/** The directions of the screen, in the board's space. */
export interface Gaze {
  readonly right: Vec3;
  readonly up: Vec3;
  readonly toward: Vec3;
}

export function gazeOf({ quaternion }: Camera): Gaze {
  const turned = (...axis: Vec3): Vec3 => new Vector3(...axis).applyQuaternion(quaternion).toArray();
  return { right: turned(1, 0, 0), up: turned(0, 1, 0), toward: turned(0, 0, 1) };
}

/** How long a pixel is at the middle of the board, in a view of some height. */
export function pixelOf({ position, projectionMatrix: { elements } }: Camera, height: number): number {
  const depth = elements[15] === 0 ? position.length() : 1;
  return (2 * depth) / (elements[5] * height || 1);
}

export interface Standing extends Pose {
  readonly figure: Figure;
  readonly size: number;
}

/** Where every piece is at this instant, on every face of the board. */
export const standings = (layout: Layout, picture: Picture): Standing[] =>
  facesOf(layout).flatMap((face) => standingsOn(face, picture));

/** The same for one face, whether a piece is on its cell or on its way to one. */
export function standingsOn(layout: Layout, picture: Picture): Standing[] {
  const { motion } = picture;
  const whole = progressOf(motion);
  const atRest = (figure: Figure): Standing => ({
    ...layout.centres[figure.cell]!,
    figure,
    size: sizeOn(layout, figure.cell),
  });
  if (!motion || whole === 1) return picture.figures.map(atRest);

  const travellers = motion.journeys.map((journey): Standing => {
    const [{ figure, path }, progress] = [journey, shareOf(motion, journey, whole)];
    const segments = strokesOf(layout, path).flatMap(pairs);
    const [index, share] = locate(
      segments.map(([a, b]) => distance(a.point, b.point)),
      progress,
    );
    const [a, b] = segments[index] ?? [atRest(figure), atRest(figure)];
    const normal = normalise(mix(a.normal, b.normal, share));
    const hop = (path.gait ? 0.9 : 0.12) * Math.sin(Math.PI * progress) * layout.unit;
    const [first, last] = [sizeOn(layout, path.cells[0]!), sizeOn(layout, path.cells.at(-1)!)];
    return {
      figure,
      normal,
      point: offset(mix(a.point, b.point, share), normal, hop),
      size: first + (last - first) * progress,
    };
  });
  return [...bystanders(picture).map(atRest), ...travellers];
}

/** A piece is never seen from more nearly above than this. */
const LEAST_ANGLE = 0.95;

/**
 * The foot and axis of a figure. One that points at the viewer would be a blob, so it leans away
 * until its outline shows: up the screen in the middle of the view, and outward nearer the rim.
 */
export function leaning(
  { point, normal, size }: Omit<Standing, 'figure'>,
  height: number,
  gaze: Gaze,
): { foot: Vec3; axis: Vec3 } {
  const angle = Math.acos(Math.min(dot(normal, gaze.toward), 1));
  if (angle >= LEAST_ANGLE) return { foot: point, axis: normal };
  const lean = LEAST_ANGLE - angle;
  const way = offset(flatten(normal, gaze.toward), gaze.up, 1.3 * lean);
  const axis = rotate(gaze.toward, normalise(cross(gaze.toward, length(way) > 1e-6 ? way : gaze.up)), LEAST_ANGLE);
  // It steps back so that it still covers its own cell, and rises so that its foot clears the tile.
  const slant = flatten(axis, normal);
  return { foot: offset(offset(point, slant, -0.3 * height * size), normal, 0.36 * size * length(slant)), axis };
}

/** The way that is to the right of a model that stands along `axis` with its side to the viewer. */
export function rightOf(axis: Vec3, gaze: Gaze): Vec3 {
  const sideways = cross(axis, gaze.toward);
  return normalise(length(sideways) > 0.01 ? sideways : gaze.right);
}

export function standingMatrix(foot: Vec3, axis: Vec3, size: number, gaze: Gaze): Matrix4 {
  const right = rightOf(axis, gaze);
  return new Matrix4()
    .makeBasis(new Vector3(...right), new Vector3(...axis), new Vector3(...cross(right, axis)))
    .scale(new Vector3(size, size, size))
    .setPosition(...foot);
}
