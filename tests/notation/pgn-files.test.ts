import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readGame, readSetup } from '../../src/notation/pgn/read.ts';
import { splitGames } from '../../src/notation/pgn/split.ts';
import { makeMoveText, makePgn } from '../../src/notation/pgn/write.ts';
import { makePosition, makeSetup } from '../../src/notation/position.ts';
import { isPass, outcomeOf, positionAt } from '../../src/notation/record.ts';
import { positionOf, refusal } from '../support.ts';

const sample = (name) => readFileSync(new URL(`../fixtures/faults/${name}`, import.meta.url), 'utf8');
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

test.each([
  ['comment-numbered.pgn', 'e4 {It ended 1-0\n1. d4 is also good} e5'],
  ['comment-tag.pgn', 'e4 {Compare\n[Event "b"]\nfor more} e5'],
  ['lichess.pgn', 'e4 {[%eval 0.2] [%clk 0:03:00] [%csl Gd4][%cal Ge2e4]} Kd7 {[%clk 0:03:00]}'],
])('%s is one game, whose comments survive an export', (name, moves) => {
  const record = only(sample(name));
  expect([makeMoveText(record), makeMoveText(only(makePgn(record)))]).toEqual([moves, moves]);
});

test.each(['[Variant"cylinder"]', '[ Variant\n"cylinder" ]', '[]\n[Variant "cylinder"]', '[] [Variant"cylinder"]'])(
  '%j names the game',
  (tags) => {
    expect(only(`${tags}\n\n1. e4 e5 *`).game.definition.id).toBe('cylinder');
  },
);

test.each(['[]', '[ ]', '[Site]', '[""]'])('the tag %s is left out, with a warning', (tag) => {
  expect(read(`[Event "Club"]\n${tag}\n\n1. e4 *`)).toMatchObject([
    {
      faults: [],
      warnings: [expect.stringMatching(/^Game 1, line 2: .* no value/)],
      record: { tags: { Event: 'Club' } },
    },
  ]);
});

test.each([
  ['1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 *', 'e4 e5 Nf3 Nc6 Bb5 a6', 'S as N and L as B'],
  ['1. e4 d5 2. exd5 Dxd5', 'e4 d5 exd5 Qxd5', 'D as Q'],
  ['1. e4 e5 2. Pf3 Lc5', 'e4 e5 Nf3 Bc5', 'P as N and L as B'],
  ['1. e4 e5 2. Cf3 Re7 3. Fc4', 'e4 e5 Nf3 Ke7 Bc4', 'C as N, R as K and F as B'],
  ['[FEN "8/P6k/8/8/8/8/8/K7 w"]\n1. a8=T', 'a8=R', 'T as R'],
  ['1. e4 d5 2. d3 Dxe4', 'e4 d5 d3 dxe4', undefined],
])('the letters of %j are understood', (text, moves, changes) => {
  expect(makeMoveText(only(text))).toBe(moves);
  expect(read(text)[0].warnings).toEqual(changes ? [expect.stringContaining(changes)] : []);
});

test('letters of two languages are not guessed at', () => {
  expect(read('1. Nf3 Sc6')[0].faults).toEqual([
    expect.stringContaining('no piece has the letter S. The English letters'),
  ]);
});

const ROOK = 'white: Ke1 Ra2; black: Ke8; turn: white';

test.each([
  ['4k3/8/8/8/8/8/R7/4K3 w - - bm Ra8+;\n', ROOK],
  ['4k3/8/8/8/8/8/R7/4K3 w - - bm Ra8+', ROOK],
  ['4k3/8/8/8/8/8/R7/4K3 w - -;', ROOK],
  ['4k3/8/8/8/8/8/R7/4K3 w - - id "a b"; hmvc 3; fmvn 20;', `${ROOK}; clock: 3; move: 20`],
  ['4k3/8/8/8/8/8/R7/4K3 w - - 3 20 ;D1 19', `${ROOK}; clock: 3; move: 20`],
  ['  4k3/8/8/8/8/8/R7/4K3 w - - 0 1', ROOK],
  ['white: Ke1 Ra2\nblack: Ke8\n', ROOK],
])('%j is a position, and as a file a game that starts there', (text, position) => {
  expect([makePosition(positionOf('flat', text)), makePosition(only(text).start)]).toEqual([position, position]);
});

test('each line of an EPD file is a game', () => {
  const file = '4k3/8/8/8/8/8/R7/4K3 w - - id "one";\n\n7k/8/6K1/8/8/8/R7/8 w - - dm 1;\n8/8/8/8/8/8/8/9 w - -';
  expect(read(file)).toMatchObject([
    { faults: [], record: { tags: { Event: 'one' } } },
    { faults: [], record: { tags: { Stipulation: '#1' }, comment: 'dm 1;' } },
    { faults: [expect.stringContaining('Game 3, line 4: In the FEN tag')] },
  ]);
  expect(refusal(() => positionOf('flat', file)).message).toContain('more than one position');
});

test('moves go on from a bare FEN, and names above a game are no position', () => {
  expect(makeMoveText(only('4k3/8/8/8/8/8/R7/4K3 w - - 0 1\n1. Ra8+ Ke7'))).toBe('Ra8+ Ke7');
  expect(makeMoveText(only('White: Kasparov\nBlack: Karpov\n1. e4'))).toBe('{White: Kasparov\nBlack: Karpov} e4');
  expect(refusal(() => splitGames('white: KX; black: KY')).message).toContain('open its board');
});

test.each([
  ['Kh7 a3 *', 'a3 Kh7'],
  ['1... Kh7 2. a3 {x} a4 {y} 3. Kh8 *', 'a3 {x} Kh7 a4 {y} Kh8'],
  ['1... Kh7 2. a3 a4 (2... Kb1 Kh6) Kh8 *', 'a3 Kh7 a4 ( Kb1 Kh6 ) Kh8'],
  ['Kh7 {x} (Kg8 Kb1) a3 (Kb2) *', 'a3 ( Kb2 Kh7 ) ( Kb1 Kg8 ) Kh7 {x}'],
  ['1. a3 Kh7 *', 'a3 Kh7'],
  ['*', ''],
])('from a synchronous position with Black to move, %j is recorded with White first', (text, moves) => {
  const record = only(`[Options "turns=synchronous"]\n[Position "white: Ka1 Pa2; black: Kh8; turn: black"]\n\n${text}`);
  expect([record.start.setup.turn, makeMoveText(record)]).toEqual([0, moves]);
});

test.each([
  ['Normal', 'resignation'],
  ['bob won by resignation', 'resignation'],
  ['Black resigns', 'resignation'],
  ['NormalGuy won on time', undefined],
  ['Resign won on time', undefined],
  ['Time forfeit', undefined],
])('a win whose Termination is %j has the reason %s', (cause, reason) => {
  const [{ record, end }] = read(`[Termination "${cause}"]\n1. e4 e5 1-0`);
  expect(outcomeOf(record, end)?.reason).toBe(reason);
});
