import { Option, type Command } from 'commander';
import { counted, quoted } from '../../base/words.ts';
import { makeOptions } from '../../games/options.ts';
import { makePieces } from '../../games/pieces.ts';
import { gamesIn, playedInfo } from '../../library/played.ts';
import type { Played } from '../../library/types.ts';
import { howOf } from '../../notation/outcome.ts';
import { readGame } from '../../notation/pgn/read.ts';
import { makePgn } from '../../notation/pgn/write.ts';
import { makePosition } from '../../notation/position.ts';
import { outcomeOf, playersIn, UNFINISHED, type GameRecord } from '../../notation/record.ts';
import { placeInTurn } from '../../notation/turns.ts';
import type { Position } from '../../rules/position.ts';
import { playerName } from '../../rules/rules.ts';
import { optionsFrom, subcommand, withRules, type GameFlags } from '../arguments.ts';
import { readInput } from '../files.ts';
import { BAD_INPUT, complain, examples, report, warn } from '../output.ts';

function describeEnd(record: GameRecord, end: Position): string {
  const { game, result, tags } = record;
  const outcome = outcomeOf(record, end);
  if (outcome && result === UNFINISHED) return `no result given, but a draw ${howOf(outcome)}`;
  if (outcome) return `${result} ${howOf(outcome)}`;
  const cause = tags['Termination'];
  if (cause) return `${result} (${quoted(cause)})`;
  return end.setup.made > 0 ? `${result} with ${playerName(game, end.setup.turn)} to make ${placeInTurn(end)}` : result;
}

function describeGame(record: GameRecord, end: Position, number: number): string {
  const { game, line, tags } = record;
  const facts = [
    game.definition.name,
    [...makeOptions(game), ...makePieces(game)].join(' '),
    playersIn(tags).map(quoted).join(' v '),
    counted(line.length, 'ply', 'plies'),
    describeEnd(record, end),
  ];
  return `${number}. ${facts.filter(Boolean).join(', ')}\n   ${makePosition(end)}`;
}

export function addReplay(program: Command): void {
  withRules(subcommand(program, 'replay', 'play through the games of a PGN file, and say how each ends'))
    .argument('<file>', 'a PGN, FEN or EPD file, or - for standard input; its tags overrule --option and --piece')
    .addOption(new Option('--pgn', 'write the games out again as standard PGN').conflicts('json'))
    .addHelpText('after', examples('antipode replay games.pgn', 'echo f3 e5 g4 Qh4 | antipode replay - --json'))
    .action((path: string, flags: GameFlags & { pgn?: boolean }) => {
      const assumed = optionsFrom(flags);
      const good: Played[] = [];
      const lines: string[] = [];
      for (const source of gamesIn(readInput(path))) {
        const { record, end, faults, warnings } = readGame(source, assumed);
        for (const warning of warnings) warn(warning);
        for (const fault of faults) complain(fault);
        if (faults.length > 0 || !record || !end) process.exitCode = BAD_INPUT;
        else if (flags.json) good.push(playedInfo(record, end));
        else lines.push(flags.pgn ? makePgn(record) : describeGame(record, end, source.number));
      }
      report(flags, good, () => lines);
    });
}
