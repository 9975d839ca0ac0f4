/** 0, 1, … up to but not including `count`. */
export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The remainder that is never negative. */
export const wrap = (value: number, period: number): number => ((value % period) + period) % period;

/** The copy of `value`, among those a whole number of periods apart, that is nearest `anchor`. */
export const nearestCopy = (value: number, anchor: number, period: number): number =>
  value - period * Math.round((value - anchor) / period);

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Turns counts into their running totals, in place. */
export function accumulate(counts: Int32Array): void {
  for (let index = 1; index < counts.length; index++) counts[index]! += counts[index - 1]!;
}

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** 0 to 1 in `steps` equal steps, both ends included. */
export const fractions = (steps: number): number[] => range(steps + 1).map((step) => step / steps);
