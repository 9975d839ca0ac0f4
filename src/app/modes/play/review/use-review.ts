import { useMemo } from 'react';
import * as v from 'valibot';
import { create } from 'zustand';
import type { Verdict } from '../../../../lab/review/grades.ts';
import { whyNoReview } from '../../../../lab/review/reviewer.ts';
import { checksumOf } from '../../../../base/checksum.ts';
import type { Match } from '../../../../match/match.ts';
import { reduce } from '../../../../match/reduce.ts';
import { findingsOf, playedTurnsOf, type Finding } from '../../../model/review/findings.ts';
import { Notes } from '../../../model/store.ts';
import { TAB_STORE } from '../../../state/browser.ts';
import { workspace } from '../../../state/workspace.ts';
import { useJob, type JobControls } from '../../../state/use-job.ts';
import { positionTicket } from '../../../workers/ticket.ts';

const MOST_GAMES = 6;

const ASSESSMENT = v.object({ codes: v.array(v.number()), score: v.number(), reply: v.array(v.number()) });
const VERDICT = v.object({
  player: v.number(),
  expected: v.number(),
  played: ASSESSMENT,
  better: v.optional(ASSESSMENT),
});

/** The last few reviews, so that Back or a reload does not begin one again. */
const kept = new Notes<Verdict[]>(TAB_STORE, 'reviews', v.array(VERDICT), MOST_GAMES);

/** Counts the changes to those. */
const useChanges = create(() => 0);

const keyOf = ({ game, record, thread }: Match): string =>
  `${thread} ${checksumOf(JSON.stringify(positionTicket(game, record.start)))}`;

function keep(key: string, turn: number, verdict: Verdict): void {
  kept.set(key, [...(kept.get(key) ?? []).slice(0, turn), verdict]);
  useChanges.setState((count) => count + 1, true);
}

/** What the review has found so far. Outside a review, nothing. */
export function useFindings(match: Match): readonly Finding[] {
  const { record, review } = match;
  const key = review && keyOf(match);
  const verdicts = useChanges(() => (key === undefined ? undefined : kept.get(key)));
  return useMemo(() => (verdicts ? findingsOf(record, verdicts) : []), [record, verdicts]);
}

export interface ReviewJob {
  readonly findings: readonly Finding[];
  readonly job: JobControls;
  /** How much of the game has been reviewed, from 0 to 1. */
  readonly share: number;
}

/** Reviews whatever of the main line has not been reviewed yet. */
export function useReview(match: Match): ReviewJob {
  const [findings, key] = [useFindings(match), keyOf(match)];
  const turns = playedTurnsOf(match.record).map(({ codes }) => codes);
  const known = findings.length;
  const job = useJob(
    'review',
    known < turns.length ? { start: positionTicket(match.game, match.record.start), turns, known } : undefined,
    { subject: [key, turns], onProgress: ({ turn, verdict }) => keep(key, turn, verdict) },
  );
  return { findings, job, share: known / Math.max(turns.length, 1) };
}

/** Opens the review as a page of its own, or says why there is none. */
export function openReview(match: Match): void {
  const refusal = whyNoReview(match.game);
  if (refusal) workspace.tell(refusal);
  else workspace.turnTo(reduce(match, { type: 'review', review: { showsAnswer: false } }));
}

export const closeReview = (match: Match): void =>
  workspace.turnTo(reduce(match, { type: 'review', review: undefined }));
