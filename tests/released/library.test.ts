import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { digestsOf, layoutOf, LIBRARY_CALLS } from './observe.ts';
import { asRecorded, recorded } from './recorded.ts';

test.each(Object.entries(recorded('library')))('the library keeps its answer: %s', (name, answer) => {
  expect(asRecorded(LIBRARY_CALLS[name](library), answer)).toEqual(answer);
});

test.each(Object.entries(recorded('boards')))('%s keeps its cells and lines, in order', (id, digests) => {
  expect(digestsOf(layoutOf(library.loadGame(id)))).toEqual(digests);
});

test.each(recorded('meshes'))('the id of the imported $name keeps its cells and lines, in order', (mesh) => {
  const game = library.loadGame(mesh.id);
  expect({ name: game.name, id: game.id, layout: layoutOf(game) }).toEqual(mesh);
});

test('a record allows added fields, and nothing missing or changed', () => {
  const record = { a: 1, b: '<number>', c: [{ d: null }], e: { '<each>': { f: '<string>' } } };
  const same = { a: 1, b: 2, c: [{ d: null, more: 0 }], e: [{ f: '' }, { f: 'x', more: 0 }], more: 0 };
  expect(asRecorded(same, record)).toEqual(record);
  for (const change of [{ a: 2 }, { b: '2' }, { c: [{}] }, { c: [...same.c, {}] }, { e: [] }, { e: [{ f: '' }, {}] }])
    expect(asRecorded({ ...same, ...change }, record)).not.toEqual(record);
});
