import { expect, test } from 'vitest';
import { readGame, readSetup } from '../../src/notation/pgn/read.ts';
import { splitGames } from '../../src/notation/pgn/split.ts';
import { makeMoveText } from '../../src/notation/pgn/write.ts';
import { makePosition, makeSetup } from '../../src/notation/position.ts';
import { isPass, positionAt } from '../../src/notation/record.ts';

const read = (text) => splitGames(text).map(readGame);
const only = (text) => {
  const games = read(text);
  expect(games.map(({ faults }) => faults)).toEqual([[]]);
  return games[0].record;
};

test.each([
  ['1. e4 e5 2. Nf3 (2. Bc4 -- 3. Qh5) Nc6 *', 'e4 e5 Nf3 ( Bc4 -- Qh5 ) Nc6'],
  ['1. e4 Z0 2. d4 *', 'e4 -- d4'],
  ['1.-- e5 2.Z0! *', '-- e5 -- $1'],
  ['[Variant "jester"]\n1. -- -- Nk7', '-- -- Nk7'],
])('the pass in %j is read and written back', (text, moves) => {
  expect(makeMoveText(only(text))).toBe(moves);
});

test('a pass gives up the turn and the right to take en passant', () => {
  const record = only('[FEN "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9"]\n9... -- *');
  expect(isPass(record.line[0].move)).toBe(true);
  expect(record.start.moves.some(isPass)).toBe(false);
  expect(makePosition(positionAt(record, [1]))).toBe('white: Ke1 Pe4; black: Ke8 Pd4; turn: white; clock: 1; move: 10');
});

test.each([
  ['1. e4 f5 2. Qh5+ -- *', 'move 2…: "--" is illegal: Black cannot pass while in check.'],
  ['1. f3 e5 2. g4 Qh4# 3. Z0', '"Z0" is illegal: the game is over.'],
  ['[Options "turns=synchronous"]\n1. -- e5', 'there is no passing in synchronous play'],
])('the pass in %j is a fault', (text, fault) => {
  expect(read(text)[0].faults).toEqual([expect.stringContaining(fault)]);
});

test('a game with no moves gives its set-up, valid or not', () => {
  const setupIn = (text) => readSetup(splitGames(text)[0]);
  const { game, setup, tags } = setupIn(
    '[variant "cylinder"]\n[Options "null-move=on"]\n[Position "white: Ka1 Ka2"]\n[Stipulation "#2"]\n*',
  );
  expect([game.definition.id, game.options['null-move'], makeSetup(game, setup), tags]).toEqual([
    'cylinder',
    'on',
    'white: Ka1 Ka2; turn: white',
    { Stipulation: '#2' },
  ]);
  expect(setupIn('[Variant "4-6-8"]\n*')).toMatchObject({ setup: undefined, tags: {} });
  for (const text of ['1. e4 *', '[Variant "Atomic"]\n*', '[FEN "8/8"]\n*']) expect(setupIn(text)).toBeUndefined();
});
