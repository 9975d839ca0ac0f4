import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OPTIONAL_RULES } from '../../src/rules/variants/index.ts';

/** Where games, rules and pieces are defined, and what quotes the articles. */
const MAY_NAME = [
  /^games\/(?!(catalogue|definition|fetching|options|pieces|registry|starting)\.ts|designs|meshes)/,
  /^rules\/(variants\/|betza\/|pieces\.ts|usual-pieces\.ts)/,
  /^(lab\/(claims|magazine)|app\/model\/tours)\//,
  // What Popeye calls each of them.
  /^lab\/problems\/popeye\/vocabulary\.ts/,
  // FEN's castling letters, and the released type of a promotion.
  /^(notation\/fen|library\/move-type)\.ts/,
  // SVG's letter for a quadratic curve.
  /^drawing\/craft\/pdf\/paths\.ts/,
];

const sources = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path) && !MAY_NAME.some((place) => place.test(path)))
  .map((path) => ({ path, code: readFileSync(`src/${path}`, 'utf8').replaceAll(/\/\*[^]*?\*\/|\/\/ .*/g, '') }));

const naming = (pattern) => sources.filter(({ code }) => pattern.test(code)).map(({ path }) => path);

test('no code asks for a piece by its letter', () => {
  expect(sources.length).toBeGreaterThan(100);
  expect(naming(/'[KQRBNPJ]'/)).toEqual([]);
});

test.each(OPTIONAL_RULES)('no code asks for $option=$value', ({ option, value }) => {
  expect(naming(new RegExp(`options(\\['${option}'\\]|\\.${option}\\b)|['\`]${option}=${value}['\`]`))).toEqual([]);
});

test('no code imports one rule, or tells rules or games apart by name', () => {
  expect(naming(/from '.*rules\/variants\/(?!index)/)).toEqual([]);
  expect(naming(/(\b(rule|hook)\.name|\.option) [!=]== '/)).toEqual([]);
  expect(naming(/definition\.id [!=]== '/)).toEqual([]);
});
