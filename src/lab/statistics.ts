import { mean } from '../base/numbers.ts';

/** A measurement, with the ends of its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.96;
/** The chance left beyond each end of an interval. */
const TAIL = 0.025;

/** Wilson's interval, which stays sensible for few trials and for shares near 0 or 1. */
export function shareOf(successes: number, trials: number): Estimate {
  const value = successes / trials;
  const spread = Z * Math.sqrt((value * (1 - value)) / trials + (Z / (2 * trials)) ** 2);
  const bound = (sign: number): number => (value + Z ** 2 / (2 * trials) + sign * spread) / (1 + Z ** 2 / trials);
  return { value, low: Math.max(0, bound(-1)), high: Math.min(1, bound(1)) };
}

/** Of amounts that cannot be negative, by the normal approximation. */
export function meanOf(samples: readonly number[]): Estimate {
  const value = mean(samples);
  const spread = Z * Math.sqrt(mean(samples.map((sample) => (sample - value) ** 2)) / Math.max(samples.length - 1, 1));
  return { value, low: Math.max(0, value - spread), high: value + spread };
}

export function medianOf(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** An estimate whose interval is null while there are too few samples to give one. */
export type Measure = Estimate | { readonly value: number; readonly low: null; readonly high: null };

/** No two of fewer samples than this are 95% sure to have the median between them. */
const FEWEST_SAMPLES = 6;

/** The median, between the two samples that the binomial distribution picks, so nothing is supposed of their shape. */
export function medianMeasure(samples: readonly number[]): Measure {
  const [value, count] = [medianOf(samples), samples.length];
  if (count < FEWEST_SAMPLES) return { value, low: null, high: null };
  let outside = 0;
  // In logarithms, since the first terms are too small for a number.
  for (let term = -count * Math.LN2, tail = Math.exp(term); tail <= TAIL; tail += Math.exp(term))
    term += Math.log((count - outside) / ++outside);
  const sorted = samples.toSorted((a, b) => a - b);
  return { value, low: sorted[outside - 1]!, high: sorted[count - outside]! };
}

/** The mean, with its interval widened as Student's is, by the first terms of Fisher's series. */
export function meanMeasure(samples: readonly number[]): Measure {
  const { value, high } = meanOf(samples);
  if (samples.length < FEWEST_SAMPLES) return { value, low: null, high: null };
  const freedom = samples.length - 1;
  const widening = 1 + (Z ** 2 + 1) / (4 * freedom) + (5 * Z ** 4 + 16 * Z ** 2 + 3) / (96 * freedom ** 2);
  const spread = (high - value) * widening;
  return { value, low: Math.max(0, value - spread), high: value + spread };
}

/** "31–36", rounded outward. */
export const describeSpan = ({ low, high }: Estimate): string => `${Math.floor(low)}–${Math.ceil(high)}`;

/** "33 (31–36)" */
export const describeMeasure = (measure: Measure): string =>
  `${Math.round(measure.value)}${measure.low === null ? '' : ` (${describeSpan(measure)})`}`;

/** "52% (45–59)" */
export const describeShare = ({ value, low, high }: Estimate): string =>
  `${Math.round(100 * value)}% (${Math.round(100 * low)}–${Math.round(100 * high)})`;

/** "3.2 (2.7 to 3.7)" */
export const describeMean = ({ value, low, high }: Estimate): string =>
  `${value.toFixed(1)} (${low.toFixed(1)} to ${high.toFixed(1)})`;
