import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { sum } from '../../base/numbers.ts';
import { counted } from '../../base/words.ts';
import { clearShelf, listShelf, shelfFolder, type Shelved } from '../../node/table-shelf.ts';
import { subcommand } from '../arguments.ts';
import { causeOf, columns, examples, report } from '../output.ts';

const kilobytes = (bytes: number): number => Math.ceil(bytes / 1024);

const describe = (tables: readonly Shelved[]): string =>
  `${counted(tables.length, 'table')} (${kilobytes(sum(tables.map(({ bytes }) => bytes))).toLocaleString('en')} kB)`;

const refuse =
  (doing: string) =>
  (error: unknown): never => {
    throw new InputError('bad-argument', `Cannot ${doing} ${shelfFolder()}: ${causeOf(error)}.`);
  };

export function addCache(program: Command): void {
  subcommand(program, 'cache', 'list the endgame tables that are kept on disk')
    .option('--clear', 'delete them')
    .addHelpText('after', examples('antipode cache', 'antipode cache --clear'))
    .action(async (flags: { clear?: boolean; json?: boolean }) => {
      const [folder, tables] = [shelfFolder(), await listShelf().catch(refuse('read'))];
      if (flags.clear) await clearShelf(tables).catch(refuse('clear'));
      report(flags, { folder, tables, cleared: flags.clear ?? false }, () => {
        if (tables.length === 0) return [`There are no tables in ${folder}.`];
        if (flags.clear) return [`Deleted ${describe(tables)} from ${folder}.`];
        const rows = tables.map(({ game, material, bytes }) => [game ?? '(unusable)', material, kilobytes(bytes)]);
        return [...columns([['Game', 'Material', 'kB'], ...rows]), '', `${describe(tables)} in ${folder}.`];
      });
    });
}
