import { useState } from 'react';
import { create } from 'zustand';
import type { Game } from '../../../../games/definition.ts';
import type { Composition } from '../../../../lab/compose/appraisal.ts';
import type { Brief } from '../../../../lab/compose/brief.ts';
import { runJobPatiently, useWork, type Work } from '../../../state/use-job.ts';
import { ticketOf } from '../../../workers/ticket.ts';

interface Found {
  readonly key?: string;
  readonly problems: readonly Composition[];
}

/** What the last search found, which outlasts the dialog so that Back returns to it. */
const useFound = create<Found>(() => ({ problems: [] }));

/** Runs a search, and gives the best problems so far. One that was left with some found is not begun again unasked. */
export function useComposing(
  game: Game,
  brief: Brief | undefined,
): { job: Work<number, true>; problems: readonly Composition[] } {
  const request = brief && { game: ticketOf(game), brief };
  const key = request && JSON.stringify(request);
  const [kept] = useState(() => useFound.getState());
  const isKept = kept.key === key && kept.problems.length > 0;
  const job = useWork<number, true>(isKept ? undefined : key, async (signal, report) => {
    const problems = await runJobPatiently('compose', request!, signal, (progress) => {
      // Most reports bring the same problems, whose pictures need not be drawn again.
      const { key: was, problems: old } = useFound.getState();
      if (was !== key || JSON.stringify(old) !== JSON.stringify(progress.problems))
        useFound.setState({ key: key!, problems: progress.problems });
      report(progress.share);
    });
    useFound.setState({ key: key!, problems });
    return true;
  });
  const found = useFound();
  return { job, problems: isKept ? kept.problems : found.key === key ? found.problems : [] };
}
