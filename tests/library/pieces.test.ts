import { expect, test } from 'vitest';
import { loadGame, loadMesh, replay } from '../../src/index.ts';
import { bytesOf } from '../released/recorded.ts';
import { refusal } from '../support.ts';

test('pieces are given and read apart from the options', () => {
  const game = loadGame('flat', { aim: 'losing' }, { g: 'grasshopper' });
  expect([game.options, game.pieces]).toEqual([{ ...loadGame('flat').options, aim: 'losing' }, { G: 'gQ' }]);
  expect(loadGame(game.id, game.options, game.pieces)).toBe(game);
  expect(loadGame('flat').pieces).toEqual({});
  expect(loadMesh('gem.obj', bytesOf('inputs/gem.obj'), undefined, { W: 'W' }).pieces).toEqual({ W: 'W' });
});

test('every move that is listed can be played back', () => {
  const promoting = loadGame('flat', { aim: 'losing' }, { G: 'gQ' }).position('white: Pa7; black: Kh1');
  expect(promoting.moves().map((move) => String(promoting.play(move))[7])).toEqual(Array.from('QRBNGK'));
  const castling = loadGame('flat', {}, { K: 'WFD' }).position('white: Ke1 Rh1; black: Ka8; castling: h1');
  const leaps = castling.moves().filter(({ from, to }) => from === 'e1' && to === 'g1');
  expect(leaps.map((move) => String(castling.play(move)).split(';')[0])).toEqual(['white: Kg1 Rh1']);
});

test('a replayed game has pieces only if its tags give some', () => {
  const [fairy, plain] = replay('[Pieces "N=C"]\n1. Nc4 *\n\n1. e4 *');
  expect([fairy.played.options, fairy.played.pieces]).toEqual([plain.played.options, { N: 'C' }]);
  expect(plain.played).not.toHaveProperty('pieces');
});

test.each([
  [() => loadGame('flat', { G: 'gQ' }), 'bad-option', 'Pieces go in the argument after the options.'],
  [() => loadGame('flat', {}, 'G=gQ'), 'bad-argument', "The pieces must be an object such as { G: 'gQ' }"],
  [() => loadGame('flat', {}, { G: 1 }), 'bad-option', 'The piece "G" must be a string'],
  [() => loadGame('flat', {}, { turns: 'italian' }), 'bad-option', 'a letter and its move'],
  [() => loadGame('flat', {}, { G: 'gL' }), 'bad-option', 'at character 2'],
])('%s is refused', (call, code, words) => {
  expect(refusal(call)).toEqual({ code, message: expect.stringContaining(words) });
});
