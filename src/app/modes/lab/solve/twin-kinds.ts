import { capitalised } from '../../../../base/words.ts';
import type { Game } from '../../../../games/definition.ts';
import { optionsOf, suits, valueOf } from '../../../../games/options.ts';
import { GAMES, MORE_BOARDS } from '../../../../games/registry.ts';
import { nameOf } from '../../../../geometry/board.ts';
import type { Diagram } from '../../../../lab/problems/diagram.ts';
import { whyNoSolver } from '../../../../lab/requirements.ts';
import { pieceName } from '../../../../rules/rules.ts';
import { OPTIONAL_RULES } from '../../../../rules/variants/index.ts';

/** One word of a twin. With no choices, it is typed. */
interface Field {
  readonly label: string;
  readonly choices?: readonly (readonly [value: string, label: string])[];
}

interface TwinKind {
  readonly label: string;
  readonly fields: readonly Field[];
  readonly text: (...values: string[]) => string;
}

function otherRules(game: Game): [string, string][] {
  return optionsOf(game.definition).flatMap((spec) =>
    spec.values.flatMap(({ value, label }): [string, string][] => {
      const rule = OPTIONAL_RULES.find((one) => one.option === spec.name && one.value === value);
      const changesPlay = !spec.starting && value !== valueOf(game, spec);
      const hooks = rule ? [{ ...rule, name: label }] : [];
      const isSolved = (!rule || suits(game, rule)) && !whyNoSolver({ players: game.players, hooks });
      return changesPlay && isSolved ? [[`${spec.name}=${value}`, `${spec.label}: ${label.toLowerCase()}`]] : [];
    }),
  );
}

/** The kinds of twin that the form offers for a diagram. */
export function twinKindsFor({ game, setup: { pieces } }: Diagram): TwinKind[] {
  const { board, players, kinds, definition } = game;
  const standing: Field = {
    label: 'Piece',
    choices: [...pieces].map(([cell, { kind, player }]) => [
      nameOf(board, cell),
      `${capitalised(players[player]!)} ${kind}${nameOf(board, cell)}`,
    ]),
  };
  const empty: Field = {
    label: 'Cell',
    choices: board.cells.flatMap(({ index, name }) => (pieces.has(index) ? [] : [[name, name] as const])),
  };
  const others = kinds.toReversed();
  const kind: Field = { label: 'Becomes', choices: others.map((one) => [one, capitalised(pieceName(game, one))]) };
  const newcomer: Field = {
    label: 'Piece',
    choices: players.flatMap((side) =>
      others.map((one) => [`${side} ${one}`, `${capitalised(side)} ${pieceName(game, one)}`] as const),
    ),
  };
  const boards: Field = {
    label: 'Board',
    choices: [...GAMES, ...MORE_BOARDS].flatMap(({ id, name }) => (id === definition.id ? [] : [[id, name] as const])),
  };
  return [
    { label: 'Move a piece', fields: [standing, empty], text: (from, to) => `move ${from} ${to}` },
    { label: 'Add a piece', fields: [newcomer, empty], text: (piece, cell) => `add ${piece}${cell}` },
    { label: 'Remove a piece', fields: [standing], text: (cell) => `remove ${cell}` },
    { label: 'Change a piece', fields: [standing, kind], text: (cell, letter) => `change ${cell} ${letter}` },
    { label: 'Another board', fields: [boards], text: (id) => `board ${id}` },
    { label: 'Another rule', fields: [{ label: 'Rule', choices: otherRules(game) }], text: (rule) => `option ${rule}` },
    { label: 'The other side begins', fields: [], text: () => 'duplex' },
    { label: 'Type the changes', fields: [{ label: 'Changes' }], text: (typed) => typed.replaceAll(';', ' ').trim() },
  ];
}
