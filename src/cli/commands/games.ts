import type { Command } from 'commander';
import { optionsWorthOffering } from '../../games/options.ts';
import { loadGame } from '../../games/registry.ts';
import { listGames } from '../../library/api.ts';
import { subcommand } from '../arguments.ts';
import { columns, report } from '../output.ts';

export function addGames(program: Command): void {
  subcommand(program, 'games', 'list the games and their options').action((flags: { json?: boolean }) => {
    const games = listGames();
    const options = games.map(({ id }) =>
      optionsWorthOffering(loadGame(id), true).map(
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
