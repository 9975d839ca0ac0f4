import { Option, type Command } from 'commander';
import { counted, quoted } from '../../base/words.ts';
import { findGame } from '../../games/registry.ts';
import { replay } from '../../library/records.ts';
import type { Replay } from '../../library/types.ts';
import { REASONS } from '../../notation/outcome.ts';
import { playersIn, UNFINISHED } from '../../notation/record.ts';
import { subcommand } from '../arguments.ts';
import { readInput } from '../files.ts';
import { BAD_INPUT, examples, report } from '../output.ts';

type Played = NonNullable<Replay['played']>;

function describeEnd({ outcome, result, tags }: Played): string {
  if (outcome && result === UNFINISHED) return `no result given, but a draw by ${REASONS[outcome.reason]}`;
  if (outcome) return `${result} by ${REASONS[outcome.reason]}`;
  const cause = tags['Termination'];
  return cause ? `${result} (${quoted(cause)})` : result;
}

function describeGame(played: Played, number: number): string {
  const { game, plies, position, tags } = played;
  const facts = [
    findGame(game).name,
    playersIn(tags).map(quoted).join(' v '),
    counted(plies, 'ply', 'plies'),
    describeEnd(played),
  ];
  return `${number}. ${facts.filter(Boolean).join(', ')}\n   ${position}`;
}

export function addReplay(program: Command): void {
  subcommand(program, 'replay', 'play through the games of a PGN file, and say how each ends')
    .argument('<file>', 'a PGN, FEN or EPD file, or - for standard input')
    .addOption(new Option('--pgn', 'write the games out again as standard PGN').conflicts('json'))
    .addHelpText('after', examples('antipode replay games.pgn', 'echo f3 e5 g4 Qh4 | antipode replay - --json'))
    .action((path: string, flags: { json?: boolean; pgn?: boolean }) => {
      const good: Played[] = [];
      const lines: string[] = [];
      let number = 0;
      for (const { played, faults, warnings, pgn } of replay(readInput(path))) {
        number++;
        for (const warning of warnings) console.error(`antipode: warning: ${warning}`);
        for (const fault of faults) console.error(`antipode: ${fault}`);
        if (faults.length > 0 || !played) process.exitCode = BAD_INPUT;
        else if (flags.json) good.push(played);
        else lines.push(flags.pgn ? pgn() : describeGame(played, number));
      }
      report(flags, good, () => lines);
    });
}
