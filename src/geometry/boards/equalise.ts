import { areaRatio } from '../areas.ts';
import { cyclic, minBy, oncePer, uniqueBy } from '../collections.ts';
import { add, cross, length, mix, type Vec3 } from '../vector.ts';
import { wythoff, type GeneratingPoint } from '../wythoff.ts';

/** No kind of edge shrinks below this share of its length, or cells would seem to lose sides. */
const SHORTEST_EDGE = 0.3;

function faceArea(face: readonly Vec3[]): number {
  return length(face.map((corner, index) => cross(corner, cyclic(face, index + 1))).reduce(add)) / 2;
}

/** Searches by ever smaller steps for the generating point whose cells are most nearly equal. */
const mostEqualPoint = oncePer((regular: GeneratingPoint): GeneratingPoint => {
  const ratioAt = (point: GeneratingPoint): number =>
    areaRatio(uniqueBy(wythoff(point), (face) => face.length).map(faceArea));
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
