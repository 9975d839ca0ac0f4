import { InputError } from '../../base/errors.ts';
import { range } from '../../base/numbers.ts';
import type { Game } from '../../games/definition.ts';
import { loadGame } from '../../games/registry.ts';
import { whyExploreOnly } from '../../games/starting.ts';
import type { CheckedClaim } from '../../lab/claims/claim.ts';
import { CLAIMS, GAME_CLAIMS } from '../../lab/claims/index.ts';
import { leastForce, type LeastForce } from '../../lab/least-force.ts';
import { whyNoTables } from '../../lab/requirements.ts';
import type { BuildProgress } from '../../lab/tables/build.ts';
import { entriesWith, listEntries, sampleOf, winCode } from '../../lab/tables/listing.ts';
import { parseMaterial } from '../../lab/tables/material.ts';
import { obtainTable } from '../../lab/tables/obtain.ts';
import { kindsOfPattern, patternsOf, type NamedPattern } from '../../lab/tables/patterns.ts';
import type { Table, TableData } from '../../lab/tables/table.ts';
import { Tablebase } from '../../lab/tables/tablebase.ts';
import { PAWN_KIND } from '../../rules/pieces.ts';
import type { Symmetry } from '../../rules/symmetry.ts';
import { cacheOf } from './table-cache.ts';
import { tableThreads } from './table-threads.ts';
import { gameFromTicket, type GameTicket } from './ticket.ts';

/** What a browser tab can be relied on to give. */
export const BROWSER_MEGABYTES = 600;
const MOST_LISTED = 500;
const MOST_PATTERNS = 3000;

export interface TableRequest {
  readonly game: GameTicket;
  readonly material: string;
}

/** A table and all that it rests on, with the positions worth jumping to. */
export interface TableDelivery {
  readonly symmetries: readonly Symmetry[];
  /** The one asked for is last. */
  readonly tables: readonly TableData[];
  readonly lists: Record<'longest' | 'zugzwangs', ReturnType<typeof sampleOf>>;
  /** For each side to move, an entry won in 0, 1, 2 … moves. */
  readonly examples: readonly (readonly (number | undefined)[])[];
}

/** One cell of the grid: a table's figures, or why there is none. */
export type GridFinding = { readonly summary: TableData['summary'] } | { readonly refusal: string };

export async function obtain(
  game: Game,
  text: string,
  onProgress?: (progress: BuildProgress) => void,
): Promise<[Tablebase, Table]> {
  const tablebase = new Tablebase(game);
  const means = { megabytes: BROWSER_MEGABYTES, store: cacheOf(game, tablebase), threads: tableThreads(game) };
  return [tablebase, await obtainTable(tablebase, parseMaterial(game, text), { ...means, onProgress })];
}

export const TABLE_JOBS = {
  async table({ game, material }: TableRequest, report: (progress: BuildProgress) => void): Promise<TableDelivery> {
    const [tablebase, table] = await obtain(gameFromTicket(game), material, report);
    const example = (side: number, moves: number): number | undefined => {
      const [entry] = table.summary[side]!.winsByLength[moves]
        ? entriesWith(table, winCode(moves), side * table.indexing.size)
        : [];
      return entry;
    };
    return {
      symmetries: tablebase.symmetries,
      tables: tablebase.tables.map(({ material: pieces, entries, summary }) => ({
        material: pieces,
        entries,
        summary,
      })),
      lists: {
        longest: sampleOf(listEntries(table, 'longest'), MOST_LISTED),
        zugzwangs: sampleOf(listEntries(table, 'zugzwangs'), MOST_LISTED),
      },
      examples: table.summary.map(({ longestWin }, side) => range(longestWin + 1).map((moves) => example(side, moves))),
    };
  },

  async patterns({ game, material }: TableRequest): Promise<{ patterns: NamedPattern[]; count: number }> {
    const [tablebase, table] = await obtain(gameFromTicket(game), material);
    const patterns = patternsOf(tablebase, table);
    return {
      patterns: patterns.slice(0, MOST_PATTERNS).map((pattern) => ({
        ...pattern,
        setup: tablebase.centred(pattern.setup),
        kinds: kindsOfPattern(table, pattern),
      })),
      count: patterns.length,
    };
  },

  /** Reports the findings so far, in the order asked for. It builds the smallest tables first. */
  async grid(
    requests: readonly TableRequest[],
    report: (findings: (GridFinding | undefined)[]) => void,
  ): Promise<(GridFinding | undefined)[]> {
    const findings = requests.map((): GridFinding | undefined => undefined);
    const costs = requests.map(
      ({ game, material }) =>
        gameFromTicket(game).board.cells.length ** (material.length - 1) * (material.includes(PAWN_KIND) ? 8 : 1),
    );
    for (const index of range(requests.length).toSorted((a, b) => costs[a]! - costs[b]!)) {
      try {
        const [, { summary }] = await obtain(gameFromTicket(requests[index]!.game), requests[index]!.material);
        findings[index] = { summary };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        findings[index] = { refusal: error.message };
      }
      report(findings);
    }
    return findings;
  },

  /** Null on a board where the question does not arise. */
  async leastForce(ticket: GameTicket, report: (material: string) => void): Promise<LeastForce | null> {
    const game = gameFromTicket(ticket);
    if (whyNoTables(game) ?? whyExploreOnly(game)) return null;
    return leastForce(game, async (material) => {
      report(material);
      return (await obtain(game, material))[1].summary;
    });
  },

  async claims(about: 'boards' | 'games', report: (claims: CheckedClaim[]) => void): Promise<CheckedClaim[]> {
    const checked: CheckedClaim[] = [];
    for (const { claim, needs = [], check } of about === 'games' ? GAME_CLAIMS : CLAIMS) {
      const tables: Table[] = [];
      for (const { game, options, material } of needs)
        tables.push((await obtain(loadGame(game, options), material))[1]);
      checked.push({ claim, ...check(...tables) });
      report(checked);
    }
    return checked;
  },
};
