import type { Command } from 'commander';
import { optionsWorthOffering } from '../../games/options.ts';
import { GAMES, makeGame } from '../../games/registry.ts';
import { gameInfo } from '../../library/reports.ts';
import { subcommand } from '../arguments.ts';
import { columns, report } from '../output.ts';

export function addGames(program: Command): void {
  subcommand(program, 'games', 'list the games and their options').action((flags: { json?: boolean }) => {
    const games = GAMES.map(gameInfo);
    const options = GAMES.map((game) =>
      optionsWorthOffering(makeGame(game)).map(
        ({ name, values }) => `${name}=${values.map(({ value }) => value).join('|')}`,
      ),
    );
    report(flags, games, () =>
      columns([
        ['Id', 'Game', 'Cells', 'Players', 'Options (default first)'],
        ...games.map(({ id, name, cells, players }, index) => [id, name, cells, players, options[index]!.join('  ')]),
      ]).concat('', 'Every two-player game also takes turns=alternate|synchronous.'),
    );
  });
}
