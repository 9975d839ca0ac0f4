import { surveyOf, type Survey } from '../../lab/survey.ts';
import { gameFromTicket, type GameTicket } from './ticket.ts';

/** The work that is too long for the page's own thread. Each job takes its request, and a way to report progress. */
export const JOBS = {
  survey(tickets: readonly GameTicket[], report: (surveys: Survey[]) => void): Survey[] {
    const surveys: Survey[] = [];
    for (const ticket of tickets) {
      surveys.push(surveyOf(gameFromTicket(ticket)));
      report(surveys);
    }
    return surveys;
  },
};
