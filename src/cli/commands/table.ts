import { Option, type Command } from 'commander';
import { counted } from '../../base/words.ts';
import { LISTS, type ListName } from '../../lab/tables/listing.ts';
import { parseMaterial } from '../../lab/tables/material.ts';
import type { Table, Tally } from '../../lab/tables/table.ts';
import { tablebaseOf, type Tablebase } from '../../lab/tables/tablebase.ts';
import { verifyTable } from '../../lab/tables/verify.ts';
import { describeProspect, percent, totalOf } from '../../lab/tables/words.ts';
import { tableInfo } from '../../library/lab.ts';
import { playerName } from '../../rules/validate.ts';
import { gameCommand, gameFrom, type GameFlags } from '../arguments.ts';
import { columns, examples, report } from '../output.ts';
import { withProgress } from '../progress.ts';
import { bringTables, withTables, type TableFlags } from '../tables.ts';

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
    .addOption(new Option('--list <which>', 'print positions, one of each symmetrical set').choices(LISTS))
    .addHelpText('after', examples('antipode table 4-6-10 KNNvK', 'antipode table 4-6-10 KRvK --verify --list longest'))
    .action(
      async (id: string, material: string, flags: GameFlags & TableFlags & { verify?: boolean; list?: ListName }) => {
        const game = gameFrom(id, flags);
        const seconds = await bringTables(game, parseMaterial(game, material), flags);
        const info = tableInfo(game, material, flags);
        const tablebase = tablebaseOf(game);
        const verified = flags.verify ? verifyAll(tablebase) : undefined;
        const positions = flags.list && [...info.positions(flags.list)];

        report(flags, { ...info, seconds, verified, positions }, () => [
          ...describeTable(tablebase.get(parseMaterial(game, material))!),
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
