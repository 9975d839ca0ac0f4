import { SUGGESTION } from '../../../../drawing/palette.ts';
import { arrows, type Layer } from '../../../../drawing/pieces.ts';
import { pathOfTry } from '../../../../drawing/veil.ts';
import { LEVELS } from '../../../../engine/levels.ts';
import type { Match } from '../../../../match/match.ts';
import { seedOf } from '../../../../match/seats.ts';
import { makeLongMove } from '../../../../notation/write-move.ts';
import type { Veil } from '../../../../rules/umpire.ts';
import { useInView } from '../../../features/use-in-view.ts';
import { useJob, type Job } from '../../../state/use-job.ts';
import { useStateFor } from '../../../ui/use-state-for.ts';
import { positionTicket } from '../../../workers/ticket.ts';

export interface BlindHint {
  readonly ask: () => void;
  readonly job: Job<'decide'>;
  readonly words: string | undefined;
  readonly layer: Layer | undefined;
}

/** What the computer would do in the viewer's place, given only their veil. */
export function useBlindHint(match: Match, veil: Veil): BlindHint {
  const { game, record } = match;
  const [isAsked, setAsked] = useStateFor<true>(veil.calls.length);
  const known = { player: veil.turn, veil, revealed: [], seed: seedOf(match) };
  const job = useJob(
    'decide',
    isAsked ? { ...known, position: positionTicket(game, record.start), level: LEVELS.length, limits: {} } : undefined,
  );
  const attempt = job.result?.type === 'try' ? job.result : undefined;
  useInView(game.board, attempt, () => attempt && [attempt.from, attempt.to]);
  const deed = attempt ? `try ${makeLongMove(game.board, attempt)}.` : 'ask “Any?”';
  return {
    ask: () => setAsked(true),
    job,
    words: job.result && `Knowing only what you know, the computer would ${deed}`,
    layer: attempt && { trails: arrows([pathOfTry(game, veil, attempt)], SUGGESTION) },
  };
}
