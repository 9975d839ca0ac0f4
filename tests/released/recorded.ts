import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const RELEASED = fileURLToPath(new URL('../fixtures/released/', import.meta.url));

export const bytesOf = (name) => readFileSync(`${RELEASED}${name}`);

export const recorded = (name) => JSON.parse(String(bytesOf(`${name}.json`)));

const isObject = (value) => typeof value === 'object' && value !== null;

/**
 * As much of a value as a record holds, so that the two are equal unless something recorded is missing or changed.
 * In a record, `<number>` stands for any number, and `{"<each>": x}` for a list, not empty, of things like x.
 */
export function asRecorded(value, record) {
  if (record === `<${typeof value}>`) return record;
  if (!isObject(value) || !isObject(record)) return value;
  if (Array.isArray(value)) {
    if (!('<each>' in record)) return value.map((item, index) => asRecorded(item, record[index]));
    const items = value.map((item) => asRecorded(item, record['<each>']));
    return { '<each>': items.find((item) => JSON.stringify(item) !== JSON.stringify(record['<each>'])) ?? items[0] };
  }
  if (Array.isArray(record)) return value;
  return Object.fromEntries(Object.keys(record).map((name) => [name, asRecorded(value[name], record[name])]));
}
