import { InputError } from './errors.ts';
import { listed, quoted } from './words.ts';

/** The named parts of an address. Those that are undefined are left out of it. */
export type Params = Readonly<Record<string, string | undefined>>;

export const entriesOf = (params: Params): [string, string][] =>
  Object.entries(params).flatMap(([name, value]): [string, string][] => (value ? [[name, value]] : []));

export function readNumber(params: Params, name: string, least: number, most: number): number | undefined {
  const text = params[name];
  if (text === undefined) return undefined;
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InputError('bad-argument', `Its "${name}" is ${quoted(text)}, which is out of range.`);
}

/** The same, rounded down. */
export function readWhole(params: Params, name: string, least: number, most: number): number | undefined {
  const number = readNumber(params, name, least, most);
  return number && Math.floor(number);
}

/** Finds the item of a list that an address gives by its number, counted from 1. */
export function readItem<T>(params: Params, name: string, items: readonly T[]): T | undefined {
  const number = readWhole(params, name, 1, items.length);
  return number === undefined ? undefined : items[number - 1];
}

/** The first choice is the default. */
export function readChoice<T extends string>(params: Params, name: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === (params[name] ?? choices[0]));
  if (choice) return choice;
  throw new InputError(
    'bad-argument',
    `Its "${name}" is ${quoted(params[name] ?? '')}, and not ${listed(choices, 'or')}.`,
  );
}

export const writeChoice = <T extends string>(choice: T, choices: readonly T[]): T | undefined =>
  choice === choices[0] ? undefined : choice;
