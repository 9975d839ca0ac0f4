import { minBy, uniqueBy } from '../../base/collections.ts';
import { areaRatio } from '../areas.ts';
import { areaVector, EPSILON, length, mix, type Vec3 } from '../vector.ts';
import { wythoff, type GeneratingPoint, type Order } from '../wythoff.ts';

/** No kind of edge shrinks below this share of the longest, or cells would seem to lose sides. */
const SHORTEST_EDGE = 0.3;

/** Searches by ever smaller steps for the generating point with the least cost. Zeros stay zeros. */
function descend(start: GeneratingPoint, costOf: (point: GeneratingPoint) => number): GeneratingPoint {
  let best = start;
  for (let step = 1.5; step > 1.0005;) {
    const nudges = [-1, 0, 1].flatMap((a) =>
      [-1, 0, 1].map((b): GeneratingPoint => [best[0] * step ** a, best[1] * step ** b, best[2]]),
    );
    const next = minBy(nudges, costOf)!;
    if (costOf(next) > costOf(best) - EPSILON) step = Math.sqrt(step);
    else best = next;
  }
  return best;
}

/** A solid's faces at any share of the way from regular to as nearly equal as moving its generating point can make them. */
export function equalisable(regular: GeneratingPoint, order: Order): (equality: number) => Vec3[][] {
  const ratioAt = (point: GeneratingPoint): number =>
    point.every((part) => part === 0 || part >= SHORTEST_EDGE * Math.max(...point))
      ? areaRatio(uniqueBy(wythoff(point, order), (face) => face.length).map((face) => length(areaVector(face))))
      : Infinity;
  let mostEqual: GeneratingPoint | undefined;
  let regularFaces: Vec3[][] | undefined;
  return (equality) =>
    equality === 0
      ? (regularFaces ??= wythoff(regular, order))
      : wythoff(mix(regular, (mostEqual ??= descend(regular, ratioAt)), equality), order);
}
