import { LEVELS } from '../../engine/levels.ts';
import type { Oracle } from '../../engine/search.ts';
import type { Thought } from '../../engine/thought.ts';
import type { Game } from '../../games/definition.ts';
import { raidExperiment, type RaidFinding } from '../../lab/raid.ts';
import { whyNoTables } from '../../lab/requirements.ts';
import { MOST_PIECES } from '../../lab/tables/material.ts';
import { obtainTable } from '../../lab/tables/obtain.ts';
import { oracleOf, tablesWithin } from '../../lab/tables/oracle.ts';
import { bestLine, canProbe } from '../../lab/tables/probe.ts';
import { tablebaseOf } from '../../lab/tables/tablebase.ts';
import type { Action } from '../../match/actions.ts';
import { decide, engineOf, type Allowance, type Knowledge } from '../../match/decide.ts';
import type { Position } from '../../rules/position.ts';
import { cacheOf } from './table-cache.ts';
import { BROWSER_MEGABYTES } from './table-jobs.ts';
import { gameFromTicket, positionFromTicket, type GameTicket, type PositionTicket } from './ticket.ts';

/** What the engine thinks of a position, for the side to move. */
export interface Opinion {
  /** The best line, as the codes of its moves. */
  readonly codes: readonly number[];
  readonly score: number;
  readonly depth: number;
  /** It comes from a table. */
  readonly exact: boolean;
  readonly milliseconds: number;
}

interface ThinkRequest {
  readonly position: PositionTicket;
  readonly level: number;
  readonly milliseconds: number;
  readonly seed: number;
  /** There is no time to build a table. */
  readonly hurried?: boolean;
  readonly named?: number | undefined;
}

type DecisionRequest = Omit<Knowledge, 'position'> & {
  readonly position: PositionTicket;
  readonly level: number;
  readonly limits: Allowance;
};

const LONGEST_EXACT_LINE = 12;
/** Tables this small take a second or two. That covers a rook in Total Chess, and bishop and knight on the flat board, where search alone fails. */
const QUICK_MEGABYTES = 18;

/** Brings in the position's tables: those that the Lab has saved, and any that are quick to build, unless it is `hurried`. */
async function oracleFor(game: Game, { setup }: Position, hurried: boolean = false): Promise<Oracle | undefined> {
  if (setup.pieces.size > MOST_PIECES || whyNoTables(game)) return undefined;
  const tablebase = tablebaseOf(game);
  const store = cacheOf(game, tablebase);
  const missing = tablesWithin(tablebase, setup, BROWSER_MEGABYTES).filter((wanted) => !tablebase.covers(wanted));
  for (const material of missing) {
    const saved = await store.load(material);
    if (!saved) break;
    tablebase.add(saved);
  }
  const quick = hurried ? undefined : tablesWithin(tablebase, setup, QUICK_MEGABYTES).at(-1);
  if (quick && !tablebase.covers(quick)) await obtainTable(tablebase, quick, { store });
  return oracleOf(tablebase);
}

export const ENGINE_JOBS = {
  async think(request: ThinkRequest, report: (opinion: Opinion) => void): Promise<Opinion> {
    const game = gameFromTicket(request.position.game);
    const position = positionFromTicket(request.position);
    const began = Date.now();
    const oracle = request.level === LEVELS.length ? await oracleFor(game, position, request.hurried) : undefined;
    const exact = oracle !== undefined && canProbe(tablebaseOf(game), position.setup);
    const opinionOf = ({ line, score, depth }: Thought): Opinion => ({
      codes: (exact && score !== 0 ? bestLine(tablebaseOf(game), position, LONGEST_EXACT_LINE) : line).map(
        ({ code }) => code,
      ),
      score,
      depth,
      exact,
      milliseconds: Date.now() - began,
    });
    return opinionOf(
      engineOf(game).think(position, {
        ...request,
        oracle,
        level: LEVELS[request.level - 1],
        onThought: (thought) => report(opinionOf(thought)),
      }),
    );
  },

  /** What a seat does with only its own observation. It uses no tables, so a free move is better left to `think`. */
  decide({ position, level, limits, ...known }: DecisionRequest): Action {
    return decide({ ...known, position: positionFromTicket(position) }, level, limits);
  },

  raid: (
    { game, games }: { game: GameTicket; games: number },
    onProgress: (soFar: RaidFinding[]) => void,
  ): RaidFinding[] => raidExperiment(gameFromTicket(game), { games, onProgress }),
};
