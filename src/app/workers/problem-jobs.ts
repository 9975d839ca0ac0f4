import { readPopeye } from '../../lab/problems/popeye/file.ts';
import { solve, standingOf, type Analysis, type Standing } from '../../lab/solver/solve.ts';
import { problemScreen } from '../model/lab-moves.ts';
import { LONGEST_TITLE } from '../model/lab-screen.ts';
import { posed } from '../model/posed.ts';
import { contentsOfDocument } from '../model/saving/contents.ts';
import type { ReadDocument } from '../model/saving/pgn.ts';
import { bytesOf } from './file-jobs.ts';
import { positionFromTicket, problemFromTicket, type ProblemTicket } from './ticket.ts';

export const PROBLEM_JOBS = {
  solve: (
    request: ProblemTicket & { seconds: number; brief: boolean },
    onProgress: (share: number) => void,
  ): Analysis => solve(problemFromTicket(request), { ...request, onProgress }),

  standing: (request: ProblemTicket & { attacking: boolean; within: number }): Standing =>
    standingOf(positionFromTicket(request.position), request.stipulation, request.attacking, request.within),

  async popeye(file: Blob): Promise<ReadDocument[]> {
    return readPopeye(await bytesOf(file)).map(({ value, fault }) => {
      if (!value) return { incoming: undefined, faults: [fault] };
      const { diagram, twins, intended, title, notes, seconds, most } = value;
      const screen = problemScreen(posed(diagram.game), diagram.setup, diagram.stipulation);
      const limits = (seconds ?? most) ? ['MaxTime and MaxSolutions limit only the command line.'] : [];
      return {
        incoming: contentsOfDocument({ ...screen, twins, intended, title: title.slice(0, LONGEST_TITLE) }),
        faults: [],
        warnings: [...notes, ...limits],
      };
    });
  },
};
