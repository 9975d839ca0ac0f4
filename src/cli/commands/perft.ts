import type { Command } from 'commander';
import { sum } from '../../base/numbers.ts';
import { counted } from '../../base/words.ts';
import { moveInfo } from '../../library/reports.ts';
import { MAX_PERFT_DEPTH, perft } from '../../rules/perft.ts';
import { gameFrom, positionCommand, positionFrom, wholeNumber, type PositionFlags } from '../arguments.ts';
import { columns, examples, report, timed } from '../output.ts';

export function addPerft(program: Command): void {
  positionCommand(program, 'perft', 'count the sequences of legal moves to a depth')
    .argument('<depth>', `how many moves deep, up to ${MAX_PERFT_DEPTH}`, wholeNumber('The depth', 0, MAX_PERFT_DEPTH))
    .option('--divide', 'also give the count after each first move')
    .addHelpText('after', examples('antipode perft 4-6-10 4', 'antipode perft cylinder 3 --divide'))
    .action((id: string, depth: number, flags: PositionFlags & { divide?: boolean }) => {
      const position = positionFrom(gameFrom(id, flags), flags);
      const firstMoves = position.moves;
      const [{ nodes, divide }, seconds] = timed(() => {
        if (!flags.divide || depth === 0) return { nodes: perft(position, depth), divide: undefined };
        const branches = firstMoves.map((move) => ({
          ...moveInfo(position, move),
          nodes: perft(position.play(move), depth - 1),
        }));
        return { nodes: sum(branches.map((branch) => branch.nodes)), divide: branches };
      });
      report(flags, { nodes, seconds, divide }, () => [
        ...columns(divide?.map((branch) => [branch.san, branch.nodes]) ?? []),
        `${counted(nodes, 'node')} in ${seconds.toFixed(3)} s`,
      ]);
    });
}
