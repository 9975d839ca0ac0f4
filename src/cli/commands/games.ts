import { Help, type Command } from 'commander';
import { nameOfRule, optionsWorthOffering } from '../../games/options.ts';
import { loadGame } from '../../games/registry.ts';
import { BOARD_FAMILIES, sizedId } from '../../games/sized.ts';
import { listGames } from '../../library/api.ts';
import { READY_MADE } from '../../rules/betza/ready-made.ts';
import { OPTIONAL_RULES } from '../../rules/variants/index.ts';
import { subcommand } from '../arguments.ts';
import { columns, report } from '../output.ts';

function describeRules(): string[] {
  const help = new Help();
  const width = Math.max(...OPTIONAL_RULES.map((rule) => nameOfRule(rule).length));
  return [
    'Rules for --option, on any board that they suit',
    ...OPTIONAL_RULES.map((rule) => help.formatItem(nameOfRule(rule), width, rule.meaning, help)),
  ];
}

const describeReadyMade = (): string[] => [
  'Pieces for --piece, by name or in Betza’s notation',
  ...columns(Object.entries(READY_MADE).map(([notation, name]) => [`  ${name}`, notation])),
];

const describeFamilies = (): string[] => [
  'Boards of any size',
  ...columns(
    BOARD_FAMILIES.map((family) => [
      `  ${sizedId(
        family,
        family.dimensions.map(({ usual }) => usual),
      )}`,
      family.dimensions.map(({ label, least, most }) => `${least} to ${most} ${label}`).join(', '),
    ]),
  ),
];

export function addGames(program: Command): void {
  subcommand(program, 'games', 'list the games, rules and ready-made pieces').action((flags: { json?: boolean }) => {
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
      ]).concat('', ...describeFamilies(), '', ...describeRules(), '', ...describeReadyMade()),
    );
  });
}
