import { pickFrom, seeded } from '../src/base/random.ts';
import { chanceOf, MOST_WEIGHTS, type Sample } from './samples.ts';

const HIDDEN = 16;
/** The first layer has a row for each input of either side, and then one of biases. */
const BIASES = 2 * MOST_WEIGHTS * HIDDEN;
/** Inputs are squashed to about this size, and the output is in pawns. */
const INPUT_SIZE = 0.5;
const RATE = 0.01;

/**
 * A trial of a learned evaluation: one hidden layer that sees both sides' features, and corrects the fitted sum. It is
 * run from each side's point of view, so that it favours neither.
 */
export class Network {
  readonly #random = seeded(16);
  readonly #first = new Float32Array(BIASES + HIDDEN).map(() => 0.3 * (this.#random() - 0.5));
  /** Each unit's worth with full armies, and next its worth with none. */
  readonly #second = new Float32Array(2 * HIDDEN);
  /** The units as White sees them, and as Black does. */
  readonly #units = [new Float32Array(HIDDEN), new Float32Array(HIDDEN)] as const;
  readonly #fitted: (sample: Sample) => number;
  #rate = RATE;

  constructor(fitted: (sample: Sample) => number) {
    this.#fitted = fitted;
  }

  scoreOf(sample: Sample): number {
    const { inputs, levels, phase } = sample;
    const first = this.#first;
    let lead = 0;
    this.#units.forEach((units, side) => {
      units.set(first.subarray(BIASES));
      for (let at = 0; at < inputs.length; at++) {
        const row = rowOf(inputs[at]!, side);
        const level = squashed(levels[at]!);
        for (let unit = 0; unit < HIDDEN; unit++) units[unit]! += level * first[row + unit]!;
      }
      for (let unit = 0; unit < HIDDEN; unit++)
        lead += (1 - 2 * side) * Math.max(units[unit]!, 0) * this.#worthOf(unit, phase);
    });
    return this.#fitted(sample) + 100 * lead;
  }

  /** One pass of stochastic gradient descent. Each is gentler than the last. */
  learn(samples: readonly Sample[]): void {
    for (let left = samples.length; left > 0; left--) this.#learnFrom(pickFrom(samples, this.#random));
    this.#rate /= 2;
  }

  #learnFrom(sample: Sample): void {
    const { inputs, levels, phase, target } = sample;
    const first = this.#first;
    const error = this.#rate * (chanceOf(this.scoreOf(sample), phase) - target);
    this.#units.forEach((units, side) => {
      const blame = (1 - 2 * side) * error;
      // Each unit's value gives way to its share of the blame.
      for (let unit = 0; unit < HIDDEN; unit++) {
        const value = Math.max(units[unit]!, 0);
        units[unit] = value > 0 ? blame * this.#worthOf(unit, phase) : 0;
        first[BIASES + unit]! -= units[unit]!;
        this.#second[2 * unit]! -= blame * value * phase;
        this.#second[2 * unit + 1]! -= blame * value * (1 - phase);
      }
      for (let at = 0; at < inputs.length; at++) {
        const row = rowOf(inputs[at]!, side);
        const level = squashed(levels[at]!);
        for (let unit = 0; unit < HIDDEN; unit++) first[row + unit]! -= level * units[unit]!;
      }
    });
  }

  #worthOf(unit: number, phase: number): number {
    return phase * this.#second[2 * unit]! + (1 - phase) * this.#second[2 * unit + 1]!;
  }
}

/** As Black sees it, the sides change places. */
const rowOf = (input: number, side: number): number => ((input + side * MOST_WEIGHTS) % (2 * MOST_WEIGHTS)) * HIDDEN;

const squashed = (level: number): number => INPUT_SIZE * Math.sign(level) * Math.sqrt(Math.abs(level));
