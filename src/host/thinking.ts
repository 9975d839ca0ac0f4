import { loadGameInPassing } from '../games/registry.ts';
import type { Action } from '../match/actions.ts';
import { budgetFor } from '../match/budget.ts';
import { timeOf } from '../match/clock.ts';
import { decide } from '../match/decide.ts';
import { observe } from '../match/seats.ts';
import { matchFromSight, type Sight } from '../match/sight.ts';
import type { GameTicket } from '../rooms/fields.ts';
import { startOfSight } from '../rooms/sitting-view.ts';

/** A computer is told what a person in its seat would be, and no more. */
export interface ComputerTask {
  readonly game: GameTicket;
  readonly sight: Sight;
  readonly seed: number;
}

export interface Decision {
  readonly action: Action;
  /** It is not made sooner than this after being asked for. */
  readonly courtesy: number;
}

export const THINKING_JOBS = {
  decide({ game: { id, options }, sight, seed }: ComputerTask): Decision {
    const match = matchFromSight(startOfSight(loadGameInPassing(id, options), sight), sight);
    const player = sight.viewer!;
    const observation = { ...observe(match, player), veil: sight.veil, seed, time: timeOf(match, player) };
    const { limits, courtesy } = budgetFor(observation);
    return { action: decide(observation, sight.seats[player]!, limits), courtesy };
  },
};
