import { LEVELS } from '../../../engine/levels.ts';
import { Position } from '../../../rules/position.ts';
import { movesLeft, Plan } from '../../model/play/plan.ts';
import type { Action } from '../../model/play/reduce.ts';
import { asRecorded, type Observation, type Seat } from '../../model/play/seats.ts';
import { runJobPatiently } from '../../state/use-job.ts';
import { positionTicket } from '../../workers/ticket.ts';

const THINKING_MS = { move: 1500, eachOfSeries: 750, most: 5000 };
/** The computer takes at least this long, so that the move before can be seen to land. */
const COURTESY_MS = 500;

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The last series that was thought out, at each level. */
const PLANS = LEVELS.map(() => new Plan());

/** A long series gets longer, but only before its first move. */
function thinkingTime(position: Position): number {
  const { move, eachOfSeries, most } = THINKING_MS;
  return position.setup.made > 0 ? eachOfSeries : Math.min(Math.max(move, eachOfSeries * movesLeft(position)), most);
}

async function decide(level: number, observation: Observation, signal: AbortSignal): Promise<Action> {
  const { game, player, revealed, seed } = observation;
  const position = positionTicket(game, observation.position);
  if (game.traits.simultaneous)
    return {
      type: 'steps',
      options: [await runJobPatiently('step', { position, revealed, player, level, seed }, signal)],
    };
  const plan = PLANS[level - 1]!;
  const planned = plan.codeAt(observation.position);
  if (planned !== undefined) return { type: 'move', code: planned };
  const milliseconds = thinkingTime(observation.position);
  const { codes } = await runJobPatiently('think', { position, level, seed, milliseconds }, signal);
  plan.adopt(observation.position, codes);
  return { type: 'move', code: codes[0]! };
}

export const computerAt = (level: number): Seat => ({
  async choose(observation, signal) {
    const isMidTurn = observation.revealed.length > 0;
    const [action] = await Promise.all([
      asRecorded(observation) ?? decide(level, observation, signal),
      pause(isMidTurn ? 0 : COURTESY_MS),
    ]);
    return action;
  },
});
