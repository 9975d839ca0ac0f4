import type { Action } from '../../model/play/reduce.ts';
import { asRecorded, type Observation, type Seat } from '../../model/play/seats.ts';
import { runJobPatiently } from '../../state/use-job.ts';
import { positionTicket } from '../../workers/ticket.ts';

const THINKING_MS = 1500;
/** The computer takes at least this long, so that the move before can be seen to land. */
const COURTESY_MS = 500;

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function decide(level: number, observation: Observation, signal: AbortSignal): Promise<Action> {
  const { game, player, revealed, seed } = observation;
  const position = positionTicket(game, observation.position);
  if (game.traits.simultaneous)
    return {
      type: 'steps',
      options: [await runJobPatiently('step', { position, revealed, player, level, seed }, signal)],
    };
  const { codes } = await runJobPatiently('think', { position, level, seed, milliseconds: THINKING_MS }, signal);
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
