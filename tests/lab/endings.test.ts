import { expect, test } from 'vitest';
import { showingsOf } from '../../src/lab/endings/ending.ts';
import survey from '../../src/lab/endings/endings.json';
import { FINDINGS } from '../../src/lab/endings/findings.ts';
// For White and for Black, from Eugene Nalimov's tables. `docs/lab.md` says where they are listed.
import published from '../fixtures/longest-mates.json';
import { tableOf } from './reference-tables.ts';

const materialsOf = (endings) => endings.map(({ material }) => material);

test('the survey’s flat endings have the published longest mates', () => {
  const found = Object.keys(published).map((material) => [
    material,
    survey.flat[material].map(([, , longest]) => longest),
  ]);
  expect(Object.fromEntries(found)).toEqual(published);
});

test.each(['KRvK', 'KPvK', 'KRvKR', 'KNNvK', 'KQvKN'])('the survey has 4-6-10 %s as it is built today', (material) => {
  expect(survey['4-6-10'][material]).toEqual(showingsOf(tableOf('4-6-10', material).summary));
});

test('the survey has every ending, and tells those that come out otherwise', () => {
  // With five kinds beside the kings: 5 endings of three pieces, 15 + 15 of four, and 35 + 75 of five.
  expect(FINDINGS.surveyed).toBe(145);
  expect(Object.keys(survey.flat)).toEqual(Object.keys(survey['4-6-10']));
  expect(materialsOf(FINDINGS.wonOnlyHere)).toEqual(expect.arrayContaining(['KNNvK', 'KRvKN']));
  expect(materialsOf(FINDINGS.wonOnlyThere)).toEqual(expect.arrayContaining(['KBNvK', 'KQvKR']));
  expect(materialsOf([...FINDINGS.wonOnlyHere, ...FINDINGS.wonOnlyThere])).not.toContain('KRvK');
});
