import { minBy } from '../../base/collections.ts';
import { clamp, sum } from '../../base/numbers.ts';
import type { Board } from '../../geometry/board.ts';
import type { Shape } from '../../geometry/surface.ts';
import { add, dot, length, normalise, type Vec3 } from '../../geometry/vector.ts';

/** A cell whose normal has less than this toward the camera is too near the rim to read. */
export const WELL_IN_VIEW = 0.4;
const PLAIN_TO_SEE = 0.6;
/** With more than this it gains nothing. */
const FACE_ON = 0.8;
/** Of two views that are about as good, the nearer to the present one is taken. */
const INERTIA = 0.05;

/** Whether some of a board is always hidden behind the rest. */
export const hasFarSide = ({ form }: Board, { unfolding }: Shape): boolean => form !== 'table' && unfolding < 1;

export const isInView = ({ form }: Board, normal: Vec3, from: Vec3): boolean =>
  form === 'table' || dot(from, normal) > WELL_IN_VIEW;

/** The direction that shows the first of some cells well, and as many of the others as it can. They are given by their normals. */
export function vantage(subjects: readonly Vec3[], choices: readonly Vec3[], present: Vec3): Vec3 {
  const middle = subjects.reduce(add);
  const clarity = (from: Vec3, normal: Vec3): number => Math.sqrt(clamp(dot(from, normal), 0, FACE_ON));
  const merit = (from: Vec3): number =>
    clarity(from, subjects[0]!) + sum(subjects.map((normal) => clarity(from, normal))) + INERTIA * dot(from, present);
  const candidates = [...(length(middle) > 0.1 ? [normalise(middle)] : []), ...choices].filter(
    (from) => dot(from, subjects[0]!) > PLAIN_TO_SEE,
  );
  return minBy(candidates, (from) => -merit(from))!;
}
