import type { Assessment, Verdict } from '../../lab/review/grades.ts';
import { Reviewer } from '../../lab/review/reviewer.ts';
import { positionFromTicket, type PositionTicket } from './ticket.ts';

export const REVIEW_JOBS = {
  /** Reports the verdict on each turn after those `known` already. Each report is heard before the job ends. */
  async review(
    { start, turns, known }: { start: PositionTicket; turns: readonly (readonly number[])[]; known: number },
    report: (finding: { turn: number; verdict: Verdict }) => unknown,
  ): Promise<true> {
    let turn = known;
    for (const verdict of new Reviewer().review(positionFromTicket(start), turns, known))
      await report({ turn: turn++, verdict });
    return true;
  },

  assess: ({ position, codes }: { position: PositionTicket; codes: readonly number[] }): Assessment =>
    new Reviewer().assess(positionFromTicket(position), codes),
};
