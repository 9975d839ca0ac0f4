import { pairs } from '../../base/collections.ts';
import { gap } from '../plane.ts';
import {
  add,
  angleBetween,
  cross,
  dot,
  EPSILON,
  flatten,
  length,
  normalise,
  rotate,
  type Vec2,
  type Vec3,
} from '../vector.ts';

/** How an azimuthal map lies on the sphere: the direction at its middle, and the one that is up from there. */
export interface Aspect {
  readonly centre: Vec3;
  readonly up: Vec3;
}

/** In radians of the map: the longest piece of a curve that is drawn straight. */
const LONGEST_CHORD = 0.16;
const MOST_HALVINGS = 16;

/** The azimuthal equidistant projection, seen from outside: each point keeps its bearing and its angle from the centre. */
export function project({ centre, up }: Aspect, point: Vec3): Vec2 {
  const [x, y] = [dot(point, cross(up, centre)), dot(point, up)];
  const aside = Math.hypot(x, y);
  const angle = Math.atan2(aside, dot(point, centre));
  return aside === 0 ? [0, angle] : [(x * angle) / aside, (y * angle) / aside];
}

/** Projects a chain of short arcs, with more points wherever the map stretches them. */
export function projectCurve(aspect: Aspect, points: readonly Vec3[]): Vec2[] {
  const curve = [project(aspect, points[0]!)];
  const extend = (from: Vec3, to: Vec3, halvings: number): void => {
    const end = project(aspect, to);
    if (halvings === MOST_HALVINGS || gap(curve.at(-1)!, end) < LONGEST_CHORD) curve.push(end);
    else {
      const middle = normalise(add(from, to));
      extend(from, middle, halvings + 1);
      extend(middle, to, halvings + 1);
    }
  };
  for (const [from, to] of pairs(points)) extend(from, to, 0);
  return curve;
}

/** Part of the way from one aspect to another: the centre goes along a great circle while the map twists evenly. */
export function aspectBetween(from: Aspect, to: Aspect, share: number): Aspect {
  const hinge = cross(from.centre, to.centre);
  const axis = normalise(length(hinge) < EPSILON ? cross(from.centre, from.up) : hinge);
  const angle = angleBetween(from.centre, to.centre);
  const carried = rotate(from.up, axis, angle);
  const twist = Math.atan2(dot(cross(carried, to.up), to.centre), dot(carried, to.up));
  const centre = rotate(from.centre, axis, angle * share);
  return {
    centre,
    up: normalise(flatten(rotate(rotate(from.up, axis, angle * share), centre, twist * share), centre)),
  };
}
