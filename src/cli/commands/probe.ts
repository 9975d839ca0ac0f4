import type { Command } from 'commander';
import { groupBy } from '../../base/collections.ts';
import { describeVerdict } from '../../lab/tables/words.ts';
import { probeInfo } from '../../library/lab.ts';
import { playerName } from '../../rules/validate.ts';
import {
  gameFrom,
  memoryOption,
  positionCommand,
  positionFrom,
  type MemoryFlags,
  type PositionFlags,
} from '../arguments.ts';
import { columns, examples, report } from '../output.ts';
import { withProgress } from '../progress.ts';

export function addProbe(program: Command): void {
  positionCommand(program, 'probe', 'give the exact result of a position, and of each move')
    .addOption(memoryOption())
    .addHelpText('after', examples('antipode probe 4-6-10 --position "white: KX Na1 Nb1; black: Kc4"'))
    .action((id: string, flags: PositionFlags & MemoryFlags) => {
      const position = positionFrom(gameFrom(id, flags), flags);
      const info = withProgress((show) =>
        probeInfo(position, { ...flags, onProgress: ({ share, table }) => show(share, table) }),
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
