import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import { counted } from '../../base/words.ts';
import type { Game } from '../../games/definition.ts';
import type { Composition } from '../../lab/compose/appraisal.ts';
import {
  COMPOSING_SECONDS,
  MOST_COMPOSED_PIECES,
  MOST_PROBLEMS,
  USUAL_PROBLEMS,
  type Brief,
} from '../../lab/compose/brief.ts';
import { composing, type Composing } from '../../lab/compose/compose.ts';
import { signed } from '../../lab/compose/merits.ts';
import { describeExcess, describeLack, writeLines } from '../../lab/compose/words.ts';
import { makeStipulation } from '../../lab/solver/stipulation.ts';
import type { ComposeOptions } from '../../library/compose-types.ts';
import { briefOf, compositionInfo } from '../../library/compose.ts';
import { makeSetup } from '../../notation/position.ts';
import { gameCommand, gameFrom, seedOption, wholeNumber, type GameFlags } from '../arguments.ts';
import { examples, report } from '../output.ts';
import { withProgressAwaited } from '../progress.ts';

/** Composes until it is done, or until Ctrl+C. A second one ends the program as usual. */
function composeUntilStopped(game: Game, brief: Brief): Promise<Composing> {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  process.once('SIGINT', stop);
  return withProgressAwaited(async (show) => {
    let last: Composing = { problems: [], share: 0 };
    for (last of composing(game, brief)) {
      const { problems, share, survey } = last;
      const [best] = problems;
      const outlook = best ? `, the best scoring ${best.score}` : describeExcess(survey) && ': the force is too strong';
      show(share, `${counted(problems.length, 'problem')}${outlook ?? ''}`);
      await setImmediate();
      if (stopping.signal.aborted) break;
    }
    return last;
  }).finally(() => process.off('SIGINT', stop));
}

const describeProblem = (game: Game, brief: Brief, problem: Composition, place: number): string[] => [
  `${place + 1}. ${makeStipulation(brief.stipulation)}, scoring ${problem.score}`,
  makeSetup(game, problem.setup),
  ...writeLines(problem, brief.stipulation).map((line) => `  ${line}`),
  ...problem.merits.map(({ points, reason }) => `${signed(points).padStart(6)}  ${reason}`),
  '',
];

export function addCompose(program: Command): void {
  gameCommand(program, 'compose', 'find sound problems for some pieces, the best first (Ctrl+C prints those so far)')
    .argument('<material>', 'White’s pieces, "v", and Black’s, such as KBNNvKP')
    .requiredOption('--stipulation <s>', 'in Popeye’s notation, such as "#2", "h#3" or "s#2"')
    .option(
      '--count <n>',
      `how many problems (default: ${USUAL_PROBLEMS})`,
      wholeNumber('The number of problems', 1, MOST_PROBLEMS),
    )
    .option(
      '--add <n>',
      'let it add up to this many pieces of its own choice',
      wholeNumber('The number of pieces to add', 0, MOST_COMPOSED_PIECES),
    )
    .option('--exact', 'never leave out any of the material')
    .addOption(seedOption())
    .option(
      '--seconds <n>',
      `stop after this long at the latest (default: ${COMPOSING_SECONDS})`,
      wholeNumber('The time', 1, 1e6),
    )
    .addHelpText(
      'after',
      examples(
        'antipode compose 4-6-10 KNNvK --stipulation "#3" --count 2',
        'antipode compose flat KRNvKB --stipulation "h#2" --seconds 2',
      ),
    )
    .action(async (id: string, material: string, flags: GameFlags & ComposeOptions<string>) => {
      const game = gameFrom(id, flags);
      const brief = briefOf(game, material, flags);
      const composed = await composeUntilStopped(game, brief);
      const { problems } = composed;
      report(
        flags,
        problems.map((problem) => compositionInfo(game, problem)),
        () => [
          ...problems.flatMap((problem, place) => describeProblem(game, brief, problem, place)),
          describeLack(composed, brief) ?? 'Composed by the program. Each has one solution, and no idle piece.',
        ],
      );
    });
}
