import { useState } from 'react';
import { create } from 'zustand';
import type { Game } from '../../../../games/definition.ts';
import type { Brief } from '../../../../lab/compose/brief.ts';
import type { Composing } from '../../../../lab/compose/compose.ts';
import { runJobPatiently, useWork, type Work } from '../../../state/use-job.ts';
import { ticketOf } from '../../../workers/ticket.ts';

interface Found {
  readonly key?: string;
  readonly composed: Composing;
}

const NOTHING: Composing = { problems: [], share: 0 };

const contentOf = ({ problems, survey }: Composing): string => JSON.stringify([problems, survey]);

/** What the last search found, which outlasts the dialog so that Back returns to it. */
const useFound = create<Found>(() => ({ composed: NOTHING }));

/** Runs a search, and gives the best problems so far. One that was left with some found is not begun again unasked. */
export function useComposing(game: Game, brief: Brief | undefined): { job: Work<number, true>; composed: Composing } {
  const request = brief && { game: ticketOf(game), brief };
  const key = request && JSON.stringify(request);
  const [kept] = useState(() => useFound.getState());
  const isKept = kept.key === key && kept.composed.problems.length > 0;
  const job = useWork<number, true>(isKept ? undefined : key, async (signal, report) => {
    const composed = await runJobPatiently('compose', request!, signal, (progress) => {
      // Most reports bring the same problems, whose pictures need not be drawn again.
      const { key: was, composed: old } = useFound.getState();
      if (was !== key || contentOf(old) !== contentOf(progress)) useFound.setState({ key: key!, composed: progress });
      report(progress.share);
    });
    useFound.setState({ key: key!, composed });
    return true;
  });
  const found = useFound();
  return { job, composed: isKept ? kept.composed : found.key === key ? found.composed : NOTHING };
}
