import { solve, variationsOf, type Analysis, type Stipulation, type Variation } from '../../lab/solver/solve.ts';
import { surveyOf, type Survey } from '../../lab/survey.ts';
import { ENGINE_JOBS } from './engine-jobs.ts';
import { FILE_JOBS } from './file-jobs.ts';
import { TABLE_JOBS } from './table-jobs.ts';
import { gameFromTicket, positionFromTicket, type GameTicket, type PositionTicket } from './ticket.ts';

/** The work that is too long for the page's own thread. Each job takes its request, and a way to report progress. */
export const JOBS = {
  ...TABLE_JOBS,
  ...ENGINE_JOBS,
  ...FILE_JOBS,

  survey(tickets: readonly GameTicket[], report: (surveys: Survey[]) => void): Survey[] {
    const surveys: Survey[] = [];
    for (const ticket of tickets) {
      surveys.push(surveyOf(gameFromTicket(ticket)));
      report(surveys);
    }
    return surveys;
  },

  solve: (
    problem: { position: PositionTicket; stipulation: Stipulation; seconds: number },
    onProgress: (share: number) => void,
  ): Analysis =>
    solve(positionFromTicket(problem.position), problem.stipulation, { seconds: problem.seconds, onProgress }),

  variations: ({ position, within }: { position: PositionTicket; within: number }): Variation[] =>
    variationsOf(positionFromTicket(position), within),
};
