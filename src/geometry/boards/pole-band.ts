import { fractions } from '../../base/numbers.ts';
import type { Vec2 } from '../vector.ts';

/** On a map a pole is a band, so a track that enters it anywhere sweeps round to its one centre. */
export function sweep([x, y]: Vec2, centre: Vec2): Vec2[] {
  return fractions(10).map((share) => [
    x + (centre[0] - x) * share ** 3,
    centre[1] + (y - centre[1]) * (1 - share) ** 3,
  ]);
}
