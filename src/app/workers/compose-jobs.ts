import type { Brief } from '../../lab/compose/brief.ts';
import { compose, type Composing } from '../../lab/compose/compose.ts';
import { answerTo, judge, type Judgement } from '../../lab/puzzles/judge.ts';
import type { BuildProgress } from '../../lab/tables/build.ts';
import { winsIn, type Query, type Win } from '../../lab/tables/query.ts';
import { obtain, type TableRequest } from './table-jobs.ts';
import { gameFromTicket, problemFromTicket, type GameTicket, type ProblemTicket } from './ticket.ts';

const MOST_WINS = 240;

/** A puzzle, and the codes of the moves on its board. */
export interface TrialRequest extends ProblemTicket {
  readonly codes: readonly number[];
}

/** A won position, turned to the middle of the map, and how many keys it has. */
export type Listed = Omit<Win, 'keys'> & { readonly keys: number };

export interface Wins {
  readonly wins: readonly Listed[];
  /** There are more than these. */
  readonly isCut?: boolean;
  readonly building?: BuildProgress;
}

export const COMPOSE_JOBS = {
  compose: ({ game, brief }: { game: GameTicket; brief: Brief }, report: (progress: Composing) => void): Composing =>
    compose(gameFromTicket(game), brief, report),

  async wins({ game, material, query }: TableRequest & { query: Query }, report: (found: Wins) => void): Promise<Wins> {
    const [tablebase, table] = await obtain(gameFromTicket(game), material, (building) =>
      report({ wins: [], building }),
    );
    const wins: Listed[] = [];
    report({ wins });
    for (const win of winsIn(tablebase, table, query)) {
      if (wins.length === MOST_WINS) return { wins, isCut: true };
      wins.push({ setup: tablebase.centred(win.setup), mateIn: win.mateIn, keys: win.keys.length });
      if (Number.isInteger(Math.log2(wins.length))) report({ wins });
    }
    return { wins };
  },

  judge: (request: TrialRequest): Judgement => judge(problemFromTicket(request), request.codes),

  /** Null if there is no solution. */
  answer: (request: TrialRequest): number | null => answerTo(problemFromTicket(request), request.codes) ?? null,
};
