import { Help, type Command } from 'commander';
import { RIVALS } from '../../games/families/rivals/index.ts';
import { MAGAZINE_GAMES } from '../../games/magazine/index.ts';
import { nameOfRule, optionsWorthOffering, PRESET } from '../../games/options.ts';
import { GAMES, loadGame } from '../../games/registry.ts';
import { BOARD_FAMILIES, sizedId } from '../../games/sized.ts';
import { listGames } from '../../library/api.ts';
import { READY_MADE } from '../../rules/betza/ready-made.ts';
import { OPTIONAL_RULES } from '../../rules/variants/index.ts';
import { subcommand } from '../arguments.ts';
import { columns, report } from '../output.ts';

function describeOptions(heading: string, options: readonly (readonly [setting: string, meaning: string])[]): string[] {
  const help = new Help();
  const width = Math.max(...options.map(([setting]) => setting.length));
  return [heading, ...options.map(([setting, meaning]) => help.formatItem(setting, width, meaning, help))];
}

const describePresets = (): string[] =>
  describeOptions(
    'Sets of options, for --option',
    GAMES.flatMap(({ id, presets = [] }) =>
      presets.map(({ value, meaning, options }) => {
        const settings = Object.entries(options).map((setting) => setting.join('='));
        return [`${id} ${PRESET}=${value}`, `${meaning} It stands for ${settings.join(' ')}.`] as const;
      }),
    ),
  );

const describeRivals = (): string[] =>
  describeOptions(
    'Rival pieces for --option, on any solid',
    RIVALS.flatMap(({ name, values }) =>
      values.slice(1).map(({ value, meaning }) => [`${name}=${value}`, meaning] as const),
    ),
  );

const describeRules = (): string[] =>
  describeOptions(
    'Rules for --option, on any board that they suit',
    OPTIONAL_RULES.map((rule) => [nameOfRule(rule), rule.meaning]),
  );

const describeReadyMade = (): string[] => [
  'Pieces for --piece, by name or in Betza’s notation',
  ...columns(Object.entries(READY_MADE).map(([notation, name]) => [`  ${name}`, notation])),
];

function describeFamilies(): string[] {
  const rows = BOARD_FAMILIES.map((family) => {
    const usualSize = family.dimensions.map(({ usual }) => usual);
    const ranges = family.dimensions.map(({ label, least, most }) => `${least} to ${most} ${label}`);
    return [`  ${sizedId(family, usualSize)}`, ranges.join(', ')];
  });
  return ['Boards of any size', ...columns(rows)];
}

export function addGames(program: Command): void {
  const command = subcommand(program, 'games', 'list the games, rules and ready-made pieces');
  command.option('--all', 'with --json, list the magazine’s other games too');
  command.action((flags: { json?: boolean; all?: boolean }) => {
    const games = listGames();
    const options = games.map(({ id }) =>
      optionsWorthOffering(loadGame(id), true)
        .filter(({ describes }) => !describes)
        .map(({ name, values }) => `${name}=${values.map(({ value }) => value).join('|')}`),
    );
    // Scripts rely on the list that was first released.
    const listed = games.filter(({ id }) => flags.all || !MAGAZINE_GAMES.some((game) => game.id === id));
    report(flags, listed, () =>
      columns([
        ['Id', 'Game', 'Cells', 'Players', 'Options (default first)'],
        ...games.map(({ id, name, cells, players }, index) => [id, name, cells, players, options[index]!.join('  ')]),
      ]).concat(
        [describeFamilies, describePresets, describeRivals, describeRules, describeReadyMade].flatMap((part) => [
          '',
          ...part(),
        ]),
      ),
    );
  });
}
