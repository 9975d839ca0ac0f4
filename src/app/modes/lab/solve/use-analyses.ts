import { useState } from 'react';
import { sheetOf, type Sheet } from '../../../../lab/problems/sheet.ts';
import type { Problem } from '../../../../lab/solver/solutions.ts';
import type { Analysis } from '../../../../lab/solver/solve.ts';
import { runJobPatiently, useWork, type JobControls } from '../../../state/use-job.ts';
import { positionTicket } from '../../../workers/ticket.ts';

export interface Solved {
  readonly analysis: Analysis;
  readonly sheet: Sheet;
  /** The time that it was allowed. */
  readonly seconds: number;
}

export interface Analyses {
  readonly job: JobControls;
  readonly share: number | undefined;
  /** For each problem, once it has been solved. */
  readonly solved: readonly (Solved | undefined)[];
}

/** Solves some problems one after another. When one is added or changed, the others are not solved again. */
export function useAnalyses(problems: readonly (Problem | undefined)[], seconds: number, brief: boolean): Analyses {
  const [known, setKnown] = useState<ReadonlyMap<string, Solved>>(new Map());
  const tickets = problems.map(
    (problem) =>
      problem && { position: positionTicket(problem.game, problem.position), stipulation: problem.stipulation },
  );
  const keys = tickets.map((ticket) => JSON.stringify(ticket ?? null));
  const solved = keys.map((key) => {
    const found = known.get(key);
    return found && (found.analysis.complete || found.seconds >= seconds) ? found : undefined;
  });

  const next = tickets.findIndex((ticket, index) => ticket && !solved[index]);
  const job = useWork<number, true>(next < 0 ? undefined : `${keys[next]} ${seconds}`, async (signal, report) => {
    const analysis = await runJobPatiently('solve', { ...tickets[next]!, seconds, brief }, signal, report);
    const found = { analysis, sheet: sheetOf(analysis, tickets[next]!.stipulation), seconds };
    setKnown((all) => new Map([...all].filter(([key]) => keys.includes(key))).set(keys[next]!, found));
    return true;
  });
  return { job, share: job.progress === undefined ? undefined : (next + job.progress) / problems.length, solved };
}
