import { cyclic, minBy, oncePer, uniqueBy } from '../collections.ts';
import { sum } from '../numbers.ts';
import { centroid, cross, dot, length, mix, normalise, subtract, type Vec3 } from '../vector.ts';
import { wythoff, type GeneratingPoint } from '../wythoff.ts';

/** No kind of edge shrinks below this share of its length, or cells would seem to lose sides. */
const SHORTEST_EDGE = 0.3;

function triangleArea(a: Vec3, b: Vec3, c: Vec3): number {
  return length(cross(subtract(b, a), subtract(c, a))) / 2;
}

/** The area of a triangle seen from the centre of the unit sphere, by Van Oosterom and Strackee's formula. */
function solidAngle(...corners: [Vec3, Vec3, Vec3]): number {
  const [a, b, c] = [normalise(corners[0]), normalise(corners[1]), normalise(corners[2])];
  return 2 * Math.atan2(Math.abs(dot(a, cross(b, c))), 1 + dot(a, b) + dot(b, c) + dot(c, a));
}

/** The largest face's area over the smallest's, on the flat faces or on the sphere round them. */
export function areaRatio(faces: readonly (readonly Vec3[])[], on: 'faces' | 'sphere'): number {
  const measure = on === 'faces' ? triangleArea : solidAngle;
  const areas = faces.map((face) => {
    const centre = centroid(face);
    return sum(face.map((corner, index) => measure(centre, corner, cyclic(face, index + 1))));
  });
  return Math.max(...areas) / Math.min(...areas);
}

/** Searches by ever smaller steps for the generating point whose cells are most nearly equal. */
const mostEqualPoint = oncePer((regular: GeneratingPoint): GeneratingPoint => {
  const ratioAt = (point: GeneratingPoint): number =>
    areaRatio(
      uniqueBy(wythoff(point), (face) => face.length),
      'faces',
    );
  const allowed = (point: GeneratingPoint): boolean =>
    point.every((part) => part === 0 || part >= SHORTEST_EDGE * Math.max(...point));
  const nudges = (point: GeneratingPoint, step: number): GeneratingPoint[] =>
    [-1, 0, 1].flatMap((a) =>
      [-1, 0, 1].map((b): GeneratingPoint => [point[0] * step ** a, point[1] * step ** b, point[2]]),
    );

  let best = regular;
  for (let step = 1.5; step > 1.0005;) {
    const next = minBy([best, ...nudges(best, step).filter(allowed)], ratioAt)!;
    if (next === best) step = Math.sqrt(step);
    best = next;
  }
  return best;
});

/** The generating point part of the way from the regular solid to the one with the most equal cells. */
export function equalisedPoint(regular: GeneratingPoint, equality: number): GeneratingPoint {
  return equality === 0 ? regular : mix(regular, mostEqualPoint(regular), equality);
}
