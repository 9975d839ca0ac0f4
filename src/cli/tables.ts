import type { Command } from 'commander';
import { makeOptions, shortNameOf } from '../games/options.ts';
import { makePieces } from '../games/pieces.ts';
import type { Game } from '../games/definition.ts';
import { USUAL_MEGABYTES } from '../lab/tables/build.ts';
import type { Material } from '../lab/tables/material.ts';
import { obtainTable } from '../lab/tables/obtain.ts';
import { Tablebase, tablebaseOf } from '../lab/tables/tablebase.ts';
import { ifReadable, shelfFolder, shelfOf } from '../node/table-shelf.ts';
import { tableThreads } from '../node/table-threads.ts';
import { threadsOption, wholeNumber } from './arguments.ts';
import { causeOf } from './output.ts';
import { withProgressAwaited } from './progress.ts';

export interface TableFlags {
  readonly memory?: number;
  readonly threads?: number;
  readonly cache: boolean;
}

/** Adds the flags of a command that needs tables. */
export const withTables = (command: Command): Command =>
  command
    .option(
      '--memory <MB>',
      `refuse a table that needs more than this (default: ${USUAL_MEGABYTES})`,
      wholeNumber('The memory limit', 1, 1e6),
    )
    .addOption(threadsOption())
    .option('--no-cache', 'neither read nor keep tables on disk');

const nameOf = (game: Game): string =>
  [shortNameOf(game.definition), ...makeOptions(game), ...makePieces(game)].join(' ');

/** Brings a material's tables to hand whole, from disk where they are there. */
export async function bringTables(game: Game, material: Material, flags: TableFlags): Promise<Tablebase> {
  const tablebase = tablebaseOf(game);
  let fault: unknown;
  const shelf = shelfOf(tablebase, nameOf(game), (error) => (fault = error));
  await withProgressAwaited((show) =>
    obtainTable(tablebase, material, {
      megabytes: flags.memory,
      onProgress: ({ share, table }) => show(share, table),
      threads: tableThreads(game, flags.threads),
      store: flags.cache ? shelf : undefined,
    }),
  );
  if (fault) console.error(`antipode: The tables could not be kept in ${shelfFolder()}: ${causeOf(fault)}.`);
  return tablebase;
}

/** For a question that reads only summaries and probes. If the tables are all kept, it reads no more than it needs. */
export async function askTables<Answer>(
  game: Game,
  material: Material,
  flags: TableFlags,
  ask: (tablebase: Tablebase) => Answer,
): Promise<Answer> {
  function askOnDisk(): Answer {
    const tablebase = new Tablebase(game);
    const shelf = shelfOf(tablebase, nameOf(game));
    // The largest is the likeliest to be missing.
    for (const needed of tablebase.plan(material, flags.memory ?? USUAL_MEGABYTES).toReversed())
      tablebase.add(shelf.open(needed));
    return ask(tablebase);
  }
  return (flags.cache ? ifReadable(askOnDisk) : undefined) ?? ask(await bringTables(game, material, flags));
}
