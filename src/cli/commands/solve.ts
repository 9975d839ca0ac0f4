import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { MOST_INTENDED, overlookedBeginner } from '../../lab/problems/diagram.ts';
import { isPopeyeFile } from '../../lab/problems/popeye/recognise.ts';
import { USUAL_SECONDS } from '../../lab/solver/solutions.ts';
import { MOST_MOVES } from '../../lab/solver/stipulation.ts';
import type { Problem, SolveInfo } from '../../library/lab-types.ts';
import { popeyeInfo, solveInfo, stipulationOf } from '../../library/problems.ts';
import { parseSetup, startPosition } from '../../notation/position.ts';
import { playerName } from '../../rules/rules.ts';
import { collected, gameFrom, positionCommand, wholeNumber, type PositionFlags } from '../arguments.ts';
import { readInput } from '../files.ts';
import { BAD_INPUT, complain, examples, print, report } from '../output.ts';
import { withProgress } from '../progress.ts';

type Flags = PositionFlags & Omit<Problem, 'twins'> & { readonly twin?: readonly string[] };

const SAID_BY_A_FILE = ['position', 'stipulation', 'mate', 'helpmate', 'twin', 'option', 'piece'] as const;

const textOf = (info: SolveInfo): string => [info, ...info.twins].map(({ text }) => text).join('\n\n');

function solveOne(id: string, flags: Flags): void {
  const game = gameFrom(id, flags);
  const setup = flags.position === undefined ? startPosition(game).setup : parseSetup(game, flags.position);
  const diagram = { game, setup, stipulation: stipulationOf(flags) };
  const info = withProgress((show) =>
    solveInfo(diagram, flags.twin ?? [], { ...flags, onProgress: (share) => show(share, 'solving') }),
  );
  const usual = info.solutions.length === 0 && flags.position ? overlookedBeginner(diagram) : undefined;
  const hint = (player: number): string =>
    `By custom ${playerName(game, player)} begins such a problem. For that, the position must say "turn: ${game.players[player]}".`;
  report(flags, info, () => [textOf(info), ...(usual === undefined ? [] : [hint(usual)])]);
}

/** People get each problem as soon as it is solved. One that is refused does not stop the rest. */
function solveFile(path: string, flags: Flags): void {
  const flag = SAID_BY_A_FILE.find((name) => flags[name] !== undefined);
  if (flag)
    throw new InputError('bad-argument', `A Popeye file sets its own problems, so --${flag} cannot go with it.`);
  let onProgress: ((share: number) => void) | undefined;
  const problems = popeyeInfo(readInput(path), { ...flags, onProgress: (share) => onProgress?.(share) });
  const solving = problems[Symbol.iterator]();
  const good: unknown[] = [];
  for (;;) {
    const next = withProgress((show) => {
      onProgress = (share) => show(share, 'solving');
      return solving.next();
    });
    if (next.done) break;
    const { number, title, notes, fault, solved } = next.value;
    if (!solved) {
      complain(fault!);
      process.exitCode = BAD_INPUT;
      continue;
    }
    const heading = `${good.length > 0 ? '\n' : ''}Problem ${number}${title && `: ${title}`}`;
    if (!flags.json) print([heading, solved.position, ...notes, textOf(solved)].join('\n'));
    good.push({ number, title, notes, ...solved });
  }
  if (flags.json && good.length > 0) print(JSON.stringify(good));
}

export function addSolve(program: Command): void {
  const moves = wholeNumber('The number of moves', 1, MOST_MOVES);
  positionCommand(program, 'solve', 'solve a problem, or each one in a Popeye file')
    .usage('[options] <game | file.inp>')
    .option('--stipulation <text>', 'as Popeye writes it: #3, =2, s#2, r#2, h#2.5, h=2, hs#2, ser-h#6, dia4.5')
    .option('--mate <n>', 'the side to move mates in this many moves or fewer', moves)
    .option('--helpmate <n>', 'the side to move begins, and is helped to be mated in this many', moves)
    .option(
      '--twin <changes>',
      'also solve it with changes, such as "move a1 b2" or "board torus" (repeatable)',
      collected,
    )
    .option(
      '--intended <n>',
      'this many solutions are meant, and are not cooks',
      wholeNumber('The number of solutions', 1, MOST_INTENDED),
    )
    .option('--seconds <n>', `give up after this long (default: ${USUAL_SECONDS})`, wholeNumber('The time', 1, 1e6))
    .addHelpText(
      'after',
      `\nIn place of a game, give a Popeye input file in English (.inp, .pop or .txt), or - for standard input.\n${examples(
        'antipode solve cylinder --mate 2 --option null-move=on --position "white: Ka3 Rh4 Rh6; black: Kb5 Pc5 Pc6"',
        'antipode solve flat --stipulation "s#2" --position "white Ka1 Qc4 Rb4 Bd4 black Kd1 Ra4 Pa3d2"',
        'antipode solve flat --stipulation "h#2" --intended 8 --twin "board cylinder"',
        'echo "begin stip #2 forsyth kbK5/pp6/1P6/8/8/8/8/R7 end" | antipode solve -',
      )}`,
    )
    .action((name: string, flags: Flags) =>
      (name === '-' || /\.txt$/i.test(name) || isPopeyeFile(name) ? solveFile : solveOne)(name, flags),
    );
}
