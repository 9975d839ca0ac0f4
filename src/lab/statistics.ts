import { mean } from '../base/numbers.ts';

/** A measurement, with the ends of its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.96;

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

/** "52% (45–59)" */
export const describeShare = ({ value, low, high }: Estimate): string =>
  `${Math.round(100 * value)}% (${Math.round(100 * low)}–${Math.round(100 * high)})`;

/** "3.2 (2.7 to 3.7)" */
export const describeMean = ({ value, low, high }: Estimate): string =>
  `${value.toFixed(1)} (${low.toFixed(1)} to ${high.toFixed(1)})`;
