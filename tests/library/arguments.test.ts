import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkClaims, InputError, loadGame, loadMesh, replay } from '../../src/index.ts';
import { bytesOf } from '../released/recorded.ts';
import { refusal } from '../support.ts';

const game = loadGame('4-6-8');
const position = game.position('white: KX Ra1; black: Kc3; turn: black');

test.each([
  [() => loadGame(), 'The game’s id must be a string, not undefined.'],
  [
    () => loadGame('flat', 'turns=synchronous'),
    /^The options must be an object .*, not the string "turns=synchronous"/,
  ],
  [() => loadGame('flat', new Map()), /, not an instance of Map\.$/],
  [() => loadMesh(bytesOf('inputs/gem.obj')), 'The file’s name must be a string, not an instance of Uint8Array.'],
  [() => loadMesh('gem.obj'), 'The file must be a string, an ArrayBuffer or a view of one, not undefined.'],
  [() => replay(new Blob(['e4'])), /, not an instance of Blob\.$/],
  [() => replay(Promise.resolve('e4')), /, not an instance of Promise\.$/],
  [() => checkClaims(500), 'The options must be an object such as { memory: 500 }, not the number 500.'],
  [() => game.position(null), 'The position must be a string, not null.'],
  [() => game.table(['K', 'R']), 'The material must be a string, not an array.'],
  [() => game.table('KRvK').positions(), 'The list must be a string, not undefined.'],
  [() => position.play(), 'The move must be a string, or an object with "from" and "to", not undefined.'],
  [() => position.play({ from: 'a1' }), 'The move’s "to" must be a string, not undefined.'],
  [() => position.perft('2'), 'The depth must be a number, not the string "2".'],
  [() => position.probe({ onProgress: true }), 'The field "onProgress" must be a function, not true.'],
  [() => position.solve(2), 'The problem must be an object such as { mate: 2 }, not the number 2.'],
  [() => position.solve({ mate: '2' }), 'The field "mate" must be a number, not the string "2".'],
  [() => position.best({ seed: NaN }), 'The field "seed" must be a number, not NaN.'],
  [() => position.best({ nodes: 5n }), 'The field "nodes" must be a number, not a bigint.'],
  [() => position.playtest({}), 'The field "games" must be a number, not undefined.'],
])('a wrong argument is named, with what was expected and what came: %s', (call, message) => {
  expect(refusal(call)).toEqual({
    code: 'bad-argument',
    message: typeof message === 'string' ? message : expect.stringMatching(message),
  });
});

test('a rule option of the wrong type is a bad option', () => {
  expect(refusal(() => loadGame('cylinder', { 'null-move': true }))).toEqual({
    code: 'bad-option',
    message: 'The option "null-move" must be a string, not true.',
  });
});

test('whatever is passed, only an InputError is thrown', () => {
  const anything = fc.oneof(
    fc.anything({ withBigInt: true, withDate: true, withMap: true, withNullPrototype: true, withTypedArray: true }),
    fc.constantFrom(Symbol('odd'), () => undefined, new String('flat')),
  );
  const calls = [
    (value) => loadGame(value),
    (value) => loadGame('flat', value),
    (value) => loadGame('flat', { turns: value }),
    (value) => loadMesh(value, ''),
    (value) => loadMesh('a.off', value),
    (value) => [...replay(value)],
    (value) => game.position(value),
    (value) => game.table(value),
    (value) => [...game.table('KRvK', { memory: value }).positions(value)],
    (value) => position.play(value),
    (value) => position.play({ from: 'a1', to: value, promotion: value }),
    (value) => position.probe(value),
    (value) => position.solve(value),
    (value) => position.solve({ mate: 1, seconds: value }),
    (value) => position.best({ nodes: 10, level: 1, seed: value }),
    (value) => position.best({ nodes: 10, level: value }),
    (value) => position.playtest(value),
  ];
  fc.assert(
    fc.property(anything, (value) => {
      for (const call of calls) {
        try {
          call(value);
        } catch (error) {
          expect(error, String(call)).toBeInstanceOf(InputError);
        }
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

const { buffer } = new TextEncoder().encode('????1. e4 e5????');

test.each([
  ['an ArrayBuffer', buffer.slice(4, 12)],
  ['a Buffer', Buffer.from(buffer, 4, 8)],
  ['a DataView', new DataView(buffer, 4, 8)],
  ['a wider view', new Uint16Array(buffer, 4, 4)],
  ['another frame’s ArrayBuffer', runInNewContext('Uint8Array.from(bytes).buffer', { bytes: Buffer.from('e4 e5') })],
])('%s is read as its bytes', (_, file) => {
  expect([...replay(file)]).toMatchObject([{ faults: [], played: { plies: 2 } }]);
});

test('a mesh is read from an ArrayBuffer, and one that has been transferred is empty', () => {
  const file = Uint8Array.from(bytesOf('inputs/gem.obj')).buffer;
  expect(loadMesh('gem.obj', file).board().cells).toHaveLength(8);
  structuredClone(file, { transfer: [file] });
  expect(refusal(() => loadMesh('gem.obj', file)).code).toBe('bad-mesh');
});

test('null stands for no promotion, as in a move that has been through a database', () => {
  const { from, to } = position.moves()[0];
  expect(position.play({ from, to, promotion: null }).turn).toBe('white');
});
