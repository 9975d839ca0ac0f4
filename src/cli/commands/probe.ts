import type { Command } from 'commander';
import { groupBy } from '../../base/collections.ts';
import { materialToProbe } from '../../lab/tables/probe.ts';
import { describeVerdict } from '../../lab/tables/words.ts';
import { probedIn } from '../../library/lab.ts';
import { playerName } from '../../rules/rules.ts';
import { gameFrom, positionCommand, positionFrom, type PositionFlags } from '../arguments.ts';
import { columns, examples, report } from '../output.ts';
import { askTables, withTables, type TableFlags } from '../tables.ts';

export function addProbe(program: Command): void {
  withTables(positionCommand(program, 'probe', 'give the exact result of a position, and of each move'))
    .addHelpText('after', examples('antipode probe 4-6-10 --position "white: KX Na1 Nb1; black: Kc4"'))
    .action(async (id: string, flags: PositionFlags & TableFlags) => {
      const game = gameFrom(id, flags);
      const position = positionFrom(game, flags);
      const info = await askTables(game, materialToProbe(position.setup), flags, (tablebase) =>
        probedIn(tablebase, position),
      );
      report(flags, info, () => [
        `${playerName(position.rules, position.setup.turn)} to move ${describeVerdict(info)}.`,
        ...columns(
          [...groupBy(info.moves, describeVerdict)].map(([verdict, moves]) => [
            `  ${verdict}`,
            moves.map(({ san }) => san).join(' '),
          ]),
        ),
      ]);
    });
}
