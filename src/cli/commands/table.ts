import { Option, type Command } from 'commander';
import { counted } from '../../base/words.ts';
import { KEY_KINDS } from '../../lab/keys.ts';
import { LISTS, type ListName } from '../../lab/tables/listing.ts';
import { parseMaterial } from '../../lab/tables/material.ts';
import type { Query } from '../../lab/tables/query.ts';
import type { Table, Tally } from '../../lab/tables/table.ts';
import type { Tablebase } from '../../lab/tables/tablebase.ts';
import { verifyTable } from '../../lab/tables/verify.ts';
import { describeProspect, percent, totalOf } from '../../lab/tables/words.ts';
import { infoOf } from '../../library/lab.ts';
import { playerName } from '../../rules/rules.ts';
import { gameCommand, gameFrom, wholeNumber, type GameFlags } from '../arguments.ts';
import { columns, examples, report, secondsSince } from '../output.ts';
import { withProgress } from '../progress.ts';
import { askTables, bringTables, withTables, type TableFlags } from '../tables.ts';

function describeTable({ rules, summary }: Table): string[] {
  const row = (name: string, tally: Tally): (string | number)[] => [
    name,
    totalOf(tally),
    ...[tally.wins, tally.draws, tally.losses].flatMap((count) => [count, percent(count, totalOf(tally)).padStart(6)]),
  ];
  return [
    ...summary.flatMap(({ wins }, side) =>
      side === 0 || wins > 0 ? `${playerName(rules, side)} to move ${describeProspect(summary, side)}.` : [],
    ),
    '',
    ...columns([
      ['', 'Positions', 'Wins', '', 'Draws', '', 'Losses', ''],
      ...summary.flatMap((side, player) => [
        row(`${playerName(rules, player)} to move`, side),
        row('  with no capture', side.quiet),
      ]),
    ]),
  ];
}

/** A table is only as good as those it rests on, so they are all checked. */
function verifyAll(tablebase: Tablebase): number {
  const { tables } = tablebase;
  return withProgress((show) =>
    tables.reduce(
      (checked, table, step) =>
        checked + verifyTable(tablebase, table, (share) => show((step + share) / tables.length, 'verifying')),
      0,
    ),
  );
}

export function addTable(program: Command): void {
  withTables(gameCommand(program, 'table', 'build the exact endgame table for some pieces'))
    .argument('<material>', 'White’s pieces, "v", and Black’s, such as KRvK')
    .option('--verify', 'recheck every entry against its moves, and a sample of positions without symmetry')
    .addOption(
      new Option('--list <which>', 'print positions, one of each symmetrical set')
        .choices(LISTS)
        .conflicts(['mate', 'keys', 'key']),
    )
    .option(
      '--mate <n>',
      'print the positions that are won in this many moves',
      wholeNumber('The number of moves', 1, 1e4),
    )
    .option(
      '--keys <n>',
      'print those in which this many moves win as quickly as can be',
      wholeNumber('The number of keys', 1, 1e4),
    )
    .addOption(new Option('--key <kind>', 'print those in which every such move is of this kind').choices(KEY_KINDS))
    .addHelpText('after', examples('antipode table 4-6-10 KNNvK', 'antipode table 4-6-10 KRvK --verify --list longest'))
    .action(
      async (
        id: string,
        pieces: string,
        flags: GameFlags & TableFlags & Query & { verify?: boolean; list?: ListName },
      ) => {
        const game = gameFrom(id, flags);
        const material = parseMaterial(game, pieces);
        const asked = flags.list ?? ((flags.mate ?? flags.keys ?? flags.key) ? flags : undefined);
        const start = performance.now();
        const tablebase = await (asked || flags.verify
          ? bringTables(game, material, flags)
          : askTables(game, material, flags, (tables) => tables));
        const seconds = secondsSince(start);
        const table = tablebase.get(material)!;
        const info = infoOf(table);
        const verified = flags.verify ? verifyAll(tablebase) : undefined;
        const positions = asked && [...info.positions(asked)];

        report(flags, { ...info, seconds, verified, positions }, () => [
          ...describeTable(table),
          '',
          `Ready in ${seconds.toFixed(2)} s.${verified === undefined ? '' : ` Verified ${counted(verified, 'entry', 'entries')}, and a sample without symmetry.`}`,
          ...(positions
            ? [
                '',
                `${counted(positions.length, 'position')}, up to symmetry${positions.length > 0 ? ':' : '.'}`,
                ...positions,
              ]
            : []),
        ]);
      },
    );
}
