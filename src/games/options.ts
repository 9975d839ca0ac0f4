import { InputError } from '../base/errors.ts';
import { listed, quoted } from '../base/words.ts';
import type { Game, GameDefinition, Options, OptionSpec } from './definition.ts';

/** An imported board's id is far longer, and no use in a message. */
const LONGEST_ID = 20;

const NULL_MOVE: OptionSpec = {
  name: 'null-move',
  label: 'Full laps',
  values: [
    { value: 'off', label: 'Off', meaning: 'A piece cannot end its move where it began.' },
    {
      value: 'on',
      label: 'On',
      meaning: 'A rook, bishop or queen may go right round an empty closed line, and so pass.',
    },
  ],
};

export const TURNS: OptionSpec = {
  name: 'turns',
  label: 'Turns',
  values: [
    { value: 'alternate', label: 'Alternate', meaning: 'The players move one after the other.' },
    {
      value: 'synchronous',
      label: 'Synchronous',
      meaning:
        'Both move at once, revealing their moves in four steps. Take the king to win. You may take your own piece, to catch a raider there.',
    },
  ],
};

const optionsOf = (definition: GameDefinition): OptionSpec[] => [...(definition.options ?? []), NULL_MOVE, TURNS];

/** The options that change how pieces move on this board, and if a game is `starting`, its array. Laps need a closed line, and alternate turns. */
export function optionsWorthOffering(
  { definition, lines, synchronous }: Game,
  starting: boolean = false,
): OptionSpec[] {
  const hasLaps = !synchronous && [...lines.rook, ...lines.bishop].some((line) => line.closed);
  return optionsOf(definition).filter(
    (option) => option !== TURNS && (starting || !option.starting) && (option !== NULL_MOVE || hasLaps),
  );
}

/** Checks the options chosen, and fills in the defaults. */
export function completeOptions(definition: GameDefinition, chosen: Options): Options {
  const specs = optionsOf(definition);
  for (const [name, value] of Object.entries(chosen)) {
    const values = specs.find((spec) => spec.name === name)?.values.map((choice) => choice.value);
    if (!values) {
      throw new InputError(
        'bad-option',
        `${definition.id.length > LONGEST_ID ? definition.name : definition.id} has no option ${quoted(name)}. It has ${listed(specs.map((spec) => spec.name))}.`,
      );
    }
    if (!values.includes(value))
      throw new InputError(
        'bad-option',
        `The option ${name} is ${listed(values, 'or')}, not ${quoted(String(value))}.`,
      );
  }
  if (chosen['turns'] === 'synchronous' && chosen['null-move'] === 'on')
    throw new InputError('bad-option', 'Synchronous play cannot be combined with null-move=on.');
  return Object.fromEntries(specs.map((spec) => [spec.name, chosen[spec.name] ?? spec.values[0]!.value]));
}

/** Reads settings of the form `name=value`. */
export function parseOptions(settings: readonly string[]): Options {
  const options = new Map<string, string>();
  for (const setting of settings.flatMap((text) => text.split(/[\s,]+/)).filter(Boolean)) {
    const [, name, value] = /^([^=]+)=([^=]+)$/.exec(setting.toLowerCase()) ?? [];
    if (!name || !value) throw new InputError('bad-option', `An option is written name=value, not ${quoted(setting)}.`);
    if ((options.get(name) ?? value) !== value)
      throw new InputError('bad-option', `The option ${quoted(name)} is given two different values.`);
    options.set(name, value);
  }
  return Object.fromEntries(options);
}

/** The settings that differ from the defaults, as `name=value`. */
export function makeOptions({ definition, options }: Game): string[] {
  return optionsOf(definition).flatMap(({ name, values }) =>
    options[name] === values[0]!.value ? [] : [`${name}=${options[name]}`],
  );
}
