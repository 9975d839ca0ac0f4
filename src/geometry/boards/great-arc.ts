import { minBy, pairs } from '../../base/collections.ts';
import { fractions, range } from '../../base/numbers.ts';
import type { Surface, Spot } from '../surface.ts';
import { add, areaVector, centroid, cross, dot, length, mix, normalise, rotate, scale, type Vec3 } from '../vector.ts';

const SAMPLE_ANGLE = Math.PI / 60;

/** Keeps a track that runs along an edge to one side of it. */
const NUDGE: Vec3 = [3e-6, 5e-6, 7e-6];

export const faceNormal = (face: readonly Vec3[]): Vec3 => normalise(areaVector(face));

/** Traces great circles between the centres of a convex solid's faces, as its centre projects them onto the faces. */
export function greatArcs(faces: readonly (readonly Vec3[])[]): Surface['track'] {
  // A ray leaves a convex solid by the face whose plane it meets first.
  const planes = faces.map((face) => scale(faceNormal(face), 1 / dot(faceNormal(face), centroid(face))));
  const cells = range(faces.length);
  const spotOn = (cell: number, ray: Vec3): Spot => ({ cell, at: scale(ray, 1 / dot(ray, planes[cell]!)) });
  const spotAlong = (ray: Vec3): Spot =>
    spotOn(
      minBy(cells, (cell) => -dot(ray, planes[cell]!))!,
      ray,
    );

  /** Both sides of the edge between two spots, so that a track neither cuts the corner nor leaves a gap in a net. */
  const crossing = (before: Spot, after: Spot): Spot[] => {
    const lead = (ray: Vec3): number => dot(ray, planes[before.cell]!) - dot(ray, planes[after.cell]!);
    const span = lead(before.at) - lead(after.at);
    const ray = mix(before.at, after.at, span > 1e-9 ? lead(before.at) / span : 0.5);
    return [spotOn(before.cell, ray), spotOn(after.cell, ray)];
  };

  const arc = (start: Vec3, end: Vec3, fallback: Vec3): Vec3[] => {
    const angle = Math.atan2(length(cross(start, end)), dot(start, end));
    const axis = normalise(cross(start, angle > Math.PI - 1e-6 ? fallback : end));
    return fractions(Math.ceil(angle / SAMPLE_ANGLE) || 1).map((share) => rotate(start, axis, angle * share));
  };

  return (from, to, detour = []) => {
    const corners = detour.map(({ cell, side }) => add(faces[cell]![side]!, NUDGE));
    const stops = [centroid(faces[from]!), ...corners, centroid(faces[to]!)].map(normalise);
    // Antipodes lie on many great circles; take the one through the first corner.
    const samples = pairs(stops)
      .flatMap(([start, end]) => arc(start, end, faces[from]![0]!))
      .map(spotAlong);
    return samples.flatMap((spot, index) => {
      const before = samples[index - 1];
      return before && before.cell !== spot.cell ? [...crossing(before, spot), spot] : [spot];
    });
  };
}
