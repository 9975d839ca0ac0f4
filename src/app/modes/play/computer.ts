import { LEVELS } from '../../../engine/levels.ts';
import type { Action } from '../../../match/actions.ts';
import { budgetFor } from '../../../match/budget.ts';
import { Plan } from '../../../match/plan.ts';
import { asRecorded, type Observation, type Seat } from '../../../match/seats.ts';
import { pause } from '../../features/pause.ts';
import { runJobPatiently } from '../../state/use-job.ts';
import { positionTicket } from '../../workers/ticket.ts';

/** The last series that was thought out, at each level. */
const PLANS = LEVELS.map(() => new Plan());

async function decide(level: number, observation: Observation, signal: AbortSignal): Promise<Action> {
  const { game, player, revealed, named, veil, seed } = observation;
  const position = positionTicket(game, observation.position);
  const { limits } = budgetFor(observation);
  if (game.traits.simultaneous || veil || named !== undefined)
    return runJobPatiently('decide', { position, player, revealed, named, veil, seed, level, limits }, signal);
  const plan = PLANS[level - 1]!;
  const planned = plan.codeAt(observation.position);
  if (planned !== undefined) return { type: 'move', code: planned };
  const { codes } = await runJobPatiently('think', { position, level, seed, ...limits }, signal);
  plan.adopt(observation.position, codes);
  return { type: 'move', code: codes[0]! };
}

export const computerAt = (level: number): Seat => ({
  async choose(observation, signal) {
    const [action] = await Promise.all([
      asRecorded(observation) ?? decide(level, observation, signal),
      pause(budgetFor(observation).courtesy),
    ]);
    return action;
  },
});
