import { KIND, NO_CELL, PAWN } from '../../rules/core/codes.ts';
import type { State } from '../../rules/core/state.ts';
import type { Rules } from '../../rules/rules.ts';
import { Evaluator } from '../evaluation/evaluate.ts';
import { BurdenJudge, isMaterialBurden, type Judge } from '../judge.ts';
import { INFINITE } from '../scores.ts';
import { terrainOf, type Terrain } from '../terrain.ts';
import type { Guide } from './beam.ts';

/** What a pawn that can still promote in this turn is worth beyond itself, and what each step to go takes off that. */
const RUNNER = 500;
const RUNNER_STEP = 90;
/** A series mates a king who is hemmed in far more easily than one in the open. */
const FLIGHT = 22;

/** Leads a series toward the position that is best for its maker. */
export class GainGuide implements Guide {
  readonly #state: State;
  readonly #terrain: Terrain;
  readonly #judge: Judge;
  /** There is none where pieces are a burden. */
  readonly #evaluator: Evaluator | undefined;

  constructor(state: State, rules: Rules) {
    this.#state = state;
    this.#terrain = terrainOf(rules);
    this.#evaluator = isMaterialBurden(rules) ? undefined : new Evaluator(state, rules);
    this.#judge = this.#evaluator ?? new BurdenJudge(state);
  }

  promise(left: number): number {
    const { turn } = this.#state;
    return this.worth(turn) + (this.#evaluator ? this.#runner(turn, left) : 0);
  }

  worth(player: number): number {
    this.#evaluator?.stock.recount();
    // A window that nothing can reach asks for the rough score. Fine points do not outlast the next series.
    return this.#judge.scoreFor(player, INFINITE) + FLIGHT * (this.#flights(player) - this.#flights(1 - player));
  }

  #flights(player: number): number {
    const state = this.#state;
    if (state.kings[player] === NO_CELL) return 0;
    const around = this.#terrain.around[state.kings[player]!]!;
    let free = 0;
    for (let index = 0; index < around.length; index++) free += Number(state.pieceOn(around[index]!) === 0);
    return free;
  }

  #runner(player: number, left: number): number {
    const state = this.#state;
    const { size } = state.compiled;
    let nearest = Infinity;
    for (let slot = player * size, end = slot + state.armySizes[player]!; slot < end; slot++) {
      const cell = state.armies[slot]!;
      if ((state.pieceOn(cell) & KIND) === PAWN) nearest = Math.min(nearest, this.#terrain.toGo[player * size + cell]!);
    }
    return nearest <= left ? Math.max(0, RUNNER - RUNNER_STEP * nearest) : 0;
  }
}
