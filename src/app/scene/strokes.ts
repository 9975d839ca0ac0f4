import { pairs, runs } from '../../base/collections.ts';
import { stepsOf, type Path } from '../../geometry/lines.ts';
import type { Pose } from '../../geometry/surface.ts';
import { add, distance, dot, mix, normalise, offset } from '../../geometry/vector.ts';
import { behind, type Layout } from './layout.ts';

/** A path as unbroken strokes on the board. It breaks only where a net is cut. */
export function strokesOf(layout: Layout, path: Path): Pose[][] {
  const { surface, unit, shape, thickness } = layout;
  const spots = stepsOf(path).flatMap((step) => surface.track(...step));
  const samples = spots.map((spot) => ({ spot, pose: surface.pose(spot) }));
  // Over a twisted seam, it goes on along the other face.
  for (const [before, sample] of thickness > 0 ? pairs(samples) : [])
    if (dot(before.pose.normal, sample.pose.normal) < 0) sample.pose = behind(layout, sample.pose);
  const strokes = runs(
    samples,
    (a, b) => shape.unfolding === 0 || a.spot.cell === b.spot.cell || distance(a.pose.point, b.pose.point) < unit / 10,
  );
  return strokes
    .map((stroke) =>
      merged(
        stroke.map(({ pose }) => pose),
        unit / 50,
      ),
    )
    .filter((stroke) => stroke.length > 1);
}

/** Joins poses at one point, such as the two sides of an edge, into one that leans between them. */
function merged(poses: readonly Pose[], tolerance: number): Pose[] {
  return runs(poses, (a, b) => distance(a.point, b.point) < tolerance).map((same) => ({
    point: same[0]!.point,
    normal: normalise(same.map(({ normal }) => normal).reduce(add)),
  }));
}

export const lifted = (stroke: readonly Pose[], height: number): Pose[] =>
  stroke.map(({ point, normal }) => ({ point: offset(point, normal, height), normal }));

/** A stroke with some length taken off its end. */
export function trimmed(stroke: readonly Pose[], amount: number): Pose[] {
  const kept = [...stroke];
  for (let left = amount; kept.length > 1;) {
    const [last, before] = [kept.pop()!, kept.at(-1)!];
    const span = distance(before.point, last.point);
    if (span > left || kept.length === 1)
      return [...kept, { ...last, point: mix(last.point, before.point, Math.min(left / span, 0.9)) }];
    left -= span;
  }
  return kept;
}
