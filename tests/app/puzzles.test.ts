import { describe, expect, test } from 'vitest';
import { readAddress, writeAddress } from '../../src/app/model/address.ts';
import { noteSolved, SOLVED_KEY, solvedIn } from '../../src/app/model/solved-puzzles.ts';
import { addressOf, storeOf, Tab } from './tab.ts';

const PROBLEM = { tool: 'solve', position: 'white: Kc8 Ra1 Pb6; black: Ka8 Bb8 Pa7 Pb7', title: 'Paul Morphy' };
const tabAt = (params) => new Tab(undefined, addressOf('lab/flat', params));

describe('a problem’s link', () => {
  test('opens as a puzzle, which a reload keeps, and the problem is saved', () => {
    const tab = tabAt({ ...PROBLEM, twins: 'board cylinder' });
    tab.reload();
    expect(tab.screen).toMatchObject({ mode: 'tour', puzzle: { title: 'Paul Morphy', twins: ['board cylinder'] } });
    expect(tab.documents('problem')).toHaveLength(1);
  });

  test('leads to the solution, which stays one document and is not hidden by a reload', () => {
    const tab = tabAt(PROBLEM);
    tab.workspace.begin(tab.screen.puzzle, 'pasted');
    tab.reload();
    expect(tab.screen).toMatchObject({ mode: 'lab', tool: 'solve' });
    expect(tab.documents()).toHaveLength(1);
    tab.workspace.follow(writeAddress(tab.screen, true));
    expect(tab.screen.mode).toBe('tour');
  });

  test.each([{ answer: 'on' }, { moves: 'a1-a6' }, { tool: 'edit' }, { position: 'white: Ka1 Kb1; black: Kh8' }])(
    'opens in the Lab with %j',
    (params) => expect(tabAt({ ...PROBLEM, ...params }).screen.mode).toBe('lab'),
  );
});

test.each([
  ['tour/total', { puzzle: '3', moves: 'a1:1-a2:1' }],
  ['tour/jester', { puzzle: 'own', position: 'yellow: Ki1; red: Kc7; blue: Ko7; turn: yellow', in: '1' }],
  ['lab/flat', { tool: 'more', experiment: 'find', force: 'KQvKP', add: '0', for: 'h#2', seed: '4' }],
  ['lab/flat', { tool: 'more', experiment: 'find', source: 'table', mate: '3', keys: '1', key: 'quiet' }],
])('the address holds %s %j', (path, params) => {
  const written = writeAddress(readAddress(addressOf(path, params)));
  expect(Object.fromEntries(new URLSearchParams(written.split('?')[1]))).toMatchObject(params);
});

test('a collection is tried under the usual rules', () => {
  expect(writeAddress(readAddress('#/tour/4-6-10?puzzle=2&options=turns%3Dprogressive'))).toBe(
    '#/tour/4-6-10?v=1&puzzle=2',
  );
});

describe('solved puzzles', () => {
  test('are added to those of another tab', () => {
    const store = storeOf({ [SOLVED_KEY]: '{"version":1,"solved":["total a"]}' });
    noteSolved(store, ['jester b']);
    expect(solvedIn(store)).toEqual(['total a', 'jester b']);
  });

  test('take the place of what is damaged, but not of what is newer', () => {
    const [damaged, newer] = ['{"vers', '{"version":2}'].map((text) => storeOf({ [SOLVED_KEY]: text }));
    expect([noteSolved(damaged, ['a']), noteSolved(newer, ['a'])]).toEqual([['a'], ['a']]);
    expect([solvedIn(damaged), newer.get(SOLVED_KEY)]).toEqual([['a'], '{"version":2}']);
  });

  test('are still known to the page when storage is full', () => {
    expect(noteSolved(Object.assign(storeOf(), { room: 0 }), ['a'])).toEqual(['a']);
  });
});
