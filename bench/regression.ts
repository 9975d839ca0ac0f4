import { mean } from '../src/base/numbers.ts';
import { chanceOf, steepnessAt, type Sample } from './samples.ts';

// Logistic regression by Newton's method. At `2 * n` is weight n with full armies, and next the same with none.

/** How hard each weight is held to where it was. It decides those that the games say little about. */
const STIFFNESS = 0.012;
const STEPS = 6;
/** The curvature is worked out once, and a little overstated so that no step overshoots. */
const LEAST_SLOPE = 0.08;

export function scoreOf({ material, phase, weights: used, amounts }: Sample, weights: Float64Array): number {
  let score = material;
  for (let at = 0; at < used.length; at++)
    score += amounts[at]! * (phase * weights[2 * used[at]!]! + (1 - phase) * weights[2 * used[at]! + 1]!);
  return score;
}

/** What it costs to give a chance where the target was right: their Kullback-Leibler divergence. */
function divergence(target: number, chance: number): number {
  const part = (wanted: number, given: number): number =>
    wanted < 1e-9 ? 0 : wanted * Math.log(wanted / Math.max(given, 1e-9));
  return part(target, chance) + part(1 - target, 1 - chance);
}

export const lossOf = (samples: readonly Sample[], judge: (sample: Sample) => number): number =>
  mean(samples.map((sample) => divergence(sample.target, chanceOf(judge(sample), sample.phase))));

/** The lower triangle of the loss's second derivatives. */
function curvatureOf(samples: readonly Sample[], weights: Float64Array): Float64Array[] {
  const rows = Array.from(weights, (_, row) => new Float64Array(weights.length).fill(STIFFNESS, row, row + 1));
  for (const sample of samples) {
    const { phase, weights: used, amounts } = sample;
    const chance = chanceOf(scoreOf(sample, weights), phase);
    const slope = steepnessAt(phase) ** 2 * Math.max(chance * (1 - chance), LEAST_SLOPE);
    const [both, mixed, neither] = [phase * phase, phase * (1 - phase), (1 - phase) * (1 - phase)];
    for (let row = 0; row < used.length; row++) {
      const early = rows[2 * used[row]!]!;
      const late = rows[2 * used[row]! + 1]!;
      for (let column = 0; column <= row; column++) {
        const product = slope * amounts[row]! * amounts[column]!;
        const at = 2 * used[column]!;
        early[at]! += product * both;
        early[at + 1]! += product * mixed;
        late[at]! += product * mixed;
        late[at + 1]! += product * neither;
      }
    }
  }
  return rows;
}

/** Factors a lower triangle in place, by Cholesky's method, and gives a function that divides a vector by it in place. */
function solverOf(rows: readonly Float64Array[]): (vector: Float64Array) => void {
  const rest = (row: Float64Array, other: Float64Array, count: number, from: number): number => {
    for (let at = 0; at < count; at++) from -= row[at]! * other[at]!;
    return from;
  };
  rows.forEach((row, index) => {
    for (let at = 0; at < index; at++) row[at] = rest(row, rows[at]!, at, row[at]!) / rows[at]![at]!;
    row[index] = Math.sqrt(rest(row, row, index, row[index]!));
  });
  return (vector) => {
    rows.forEach((row, index) => (vector[index] = rest(row, vector, index, vector[index]!) / row[index]!));
    for (let index = rows.length - 1; index >= 0; index--) {
      vector[index]! /= rows[index]![index]!;
      for (let at = 0; at < index; at++) vector[at]! -= rows[index]![at]! * vector[index]!;
    }
  };
}

export function regress(samples: readonly Sample[], start: Float64Array): Float64Array {
  const solve = solverOf(curvatureOf(samples, start));
  const weights = start.slice();
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight, at) => STIFFNESS * (weight - start[at]!));
    for (const sample of samples) {
      const { phase, weights: used, amounts } = sample;
      const error = steepnessAt(phase) * (chanceOf(scoreOf(sample, weights), phase) - sample.target);
      for (let at = 0; at < used.length; at++) {
        gradient[2 * used[at]!]! += error * amounts[at]! * phase;
        gradient[2 * used[at]! + 1]! += error * amounts[at]! * (1 - phase);
      }
    }
    solve(gradient);
    gradient.forEach((change, at) => (weights[at]! -= change));
  }
  return weights;
}
