import { Option, type Command } from 'commander';
import { counted, quoted } from '../../base/words.ts';
import { findGame } from '../../games/registry.ts';
import { replay } from '../../library/records.ts';
import type { Replay } from '../../library/types.ts';
import { playersIn } from '../../notation/record.ts';
import { subcommand } from '../arguments.ts';
import { readInput } from '../files.ts';
import { BAD_INPUT, examples, report } from '../output.ts';

type Played = NonNullable<Replay['played']>;

function describeGame({ game, plies, position, outcome, result, tags }: Played, number: number): string {
  const facts = [
    findGame(game).name,
    playersIn(tags).map(quoted).join(' v '),
    counted(plies, 'ply', 'plies'),
    outcome ? `${result} by ${outcome.reason}` : result,
  ];
  return `${number}. ${facts.filter(Boolean).join(', ')}\n   ${position}`;
}

export function addReplay(program: Command): void {
  subcommand(program, 'replay', 'play through the games of a PGN file, and say how each ends')
    .argument('<file>', 'a PGN file, or - for standard input')
    .addOption(new Option('--pgn', 'write the games out again as standard PGN').conflicts('json'))
    .addHelpText(
      'after',
      examples('antipode replay games.pgn', 'echo "1. f3 e5 2. g4 Qh4#" | antipode replay - --json'),
    )
    .action((path: string, flags: { json?: boolean; pgn?: boolean }) => {
      const good: Played[] = [];
      const lines: string[] = [];
      let number = 0;
      for (const { played, faults, pgn } of replay(readInput(path))) {
        number++;
        for (const fault of faults) console.error(`antipode: ${fault}`);
        if (faults.length > 0 || !played) process.exitCode = BAD_INPUT;
        else if (flags.json) good.push(played);
        else lines.push(flags.pgn ? pgn() : describeGame(played, number));
      }
      report(flags, good, () => lines);
    });
}
