import { useMemo } from 'react';
import type { Game } from '../../games/definition.ts';
import { DRAW } from '../../lab/tables/codes.ts';
import { setupAt, type Table } from '../../lab/tables/table.ts';
import { Tablebase } from '../../lab/tables/tablebase.ts';
import { Position } from '../../rules/position.ts';
import { useJob, type Job } from '../state/use-job.ts';
import type { TableDelivery } from '../workers/table-jobs.ts';
import { ticketOf } from '../workers/ticket.ts';

/** A table that a worker has delivered, ready to be read on this thread. */
export interface OpenTable extends Pick<TableDelivery, 'lists' | 'examples'> {
  readonly tablebase: Tablebase;
  readonly table: Table;
  readonly positionAt: (entry: number) => Position;
  /** The position to show first: the longest mate, if there is one. */
  readonly first: Position | undefined;
}

function open(game: Game, { symmetries, tables, lists, examples }: TableDelivery): OpenTable {
  const tablebase = new Tablebase(game, symmetries);
  const table = tables.map((data) => tablebase.add(data)).at(-1)!;
  const positionAt = (entry: number): Position => Position.from(game, tablebase.centred(setupAt(table, entry)));
  const entry = lists.longest.entries[0] ?? table.entries.indexOf(DRAW, table.indexing.size >> 1);
  return { tablebase, table, lists, examples, positionAt, first: entry < 0 ? undefined : positionAt(entry) };
}

/** Loads or builds the table for some material, such as `KRvK`. */
export function useTable(
  game: Game,
  material: string | undefined,
): { job: Job<'table'>; table: OpenTable | undefined } {
  const job = useJob('table', material === undefined ? undefined : { game: ticketOf(game), material });
  return { job, table: useMemo(() => job.result && open(game, job.result), [game, job.result]) };
}
