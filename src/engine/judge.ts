import { Generator, moveBuffer } from '../rules/core/generator.ts';
import type { State } from '../rules/core/state.ts';
import type { Rules } from '../rules/rules.ts';
import type { Evaluator } from './evaluate.ts';

/** Scores a position without looking ahead, by whatever the rules make worth having. */
export type Judge = Pick<Evaluator, 'scoreFor'>;

const PIECE_BURDEN = 60;
const MOVE_WORTH = 6;

export const isMaterialBurden = ({ hooks }: Rules): boolean => hooks.some(({ material }) => material === 'burden');

/** Where pieces are a burden, a side wants few of them, and many moves so that it is never forced into a bad one. */
export class BurdenJudge implements Judge {
  readonly #generator: Generator;
  readonly #moves: Int32Array;

  constructor(state: State) {
    this.#generator = new Generator(state);
    this.#moves = moveBuffer(state);
  }

  scoreFor(player: number): number {
    return this.#standing(player) - this.#standing(1 - player);
  }

  #standing(player: number): number {
    const generator = this.#generator;
    return MOVE_WORTH * generator.looseMoves(player, this.#moves) - PIECE_BURDEN * generator.state.armySizes[player]!;
  }
}
