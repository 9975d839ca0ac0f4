import type { Command } from 'commander';
import { MOST_MOVES, USUAL_SECONDS, type Solution } from '../../lab/solver/solve.ts';
import { describeAnalysis, describeStipulation } from '../../lab/solver/words.ts';
import { solveInfo, stipulationOf } from '../../library/lab.ts';
import type { Problem } from '../../library/lab-types.ts';
import { gameFrom, positionCommand, positionFrom, wholeNumber, type PositionFlags } from '../arguments.ts';
import { columns, examples, report } from '../output.ts';
import { withProgress } from '../progress.ts';

const describeSolution = ({ moves, variations }: Solution): string[] => [
  moves.join(' '),
  ...columns(
    variations.map(({ defence, continuations, dual }) => [
      `  …${defence}`,
      continuations.map(({ san }) => san).join(', '),
      dual ? '(dual)' : '',
    ]),
  ),
];

export function addSolve(program: Command): void {
  const moves = wholeNumber('The number of moves', 1, MOST_MOVES);
  positionCommand(program, 'solve', 'find every solution of a direct mate or a helpmate')
    .option('--mate <n>', 'the side to move mates in this many moves or fewer', moves)
    .option('--helpmate <n>', 'the side to move begins, and is helped to be mated in this many', moves)
    .option('--seconds <n>', `give up after this long (default: ${USUAL_SECONDS})`, wholeNumber('The time', 1, 1e6))
    .addHelpText(
      'after',
      examples(
        'antipode solve cylinder --mate 2 --option null-move=on --position "white: Ka3 Rh4 Rh6; black: Kb5 Pc5 Pc6"',
        'antipode solve flat --helpmate 2',
      ),
    )
    .action((id: string, flags: PositionFlags & Problem) => {
      const position = positionFrom(gameFrom(id, flags), flags);
      const stipulation = stipulationOf(flags);
      const info = withProgress((show) =>
        solveInfo(position, { ...flags, onProgress: (share) => show(share, 'solving') }),
      );
      report(flags, info, () => [
        `${describeStipulation(position, stipulation)}. ${describeAnalysis(info, stipulation).join('. ')}`,
        ...info.solutions.flatMap(describeSolution),
        ...(info.tries.length > 0
          ? ['Tries', ...columns(info.tries.map(({ san, refutation }) => [`  ${san}?`, `…${refutation}!`]))]
          : []),
      ]);
    });
}
