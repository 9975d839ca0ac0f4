import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAddress, readLink, writeAddress } from '../../src/app/model/address.ts';
import { matchOf } from '../../src/match/match.ts';
import { posed } from '../../src/app/model/posed.ts';
import { InputError } from '../../src/base/errors.ts';
import { replay } from '../../src/library/records.ts';
import { readGame } from '../../src/notation/pgn/read.ts';
import { splitGames } from '../../src/notation/pgn/split.ts';
import { makeMoveText, makePgn } from '../../src/notation/pgn/write.ts';
import { makePosition, startPosition } from '../../src/notation/position.ts';
import { promoted, truncated, withComment, withMove } from '../../src/notation/record-edits.ts';
import { newRecord, positionAt, stepBack } from '../../src/notation/record.ts';
import { makeSan } from '../../src/notation/write-move.ts';
import { EVERY_VARIANT, holds } from '../arbitrary.ts';
import { gameOf, refusal } from '../support.ts';

const read = (text) => splitGames(text).map(readGame);
const only = (text) => {
  const games = read(text);
  expect(games.map(({ faults }) => faults)).toEqual([[]]);
  return games[0].record;
};

const SCHOLAR = 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#';

test.each([
  ['no tags and no result', '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#'],
  ['no numbers', SCHOLAR],
  ['numbers run in, or with no dot', '1.e4 e5 2 Bc4 2...Nc6 3.Qh5 3… Nf6 4.Qxf7'],
  [
    'indented tags, CRLF and blank lines',
    '  [Event "x"]\r\n\r\n\t[Site "y"]\r\n\r\n\r\n1. e4 e5\r\n\r\n2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\r\n',
  ],
  ['figurines', '1. e4 e5 2. ♗c4 ♞c6 3. ♕h5 ♞f6 4. ♕×f7# 1–0'],
  ['long algebraic and the word mate', '1. e2-e4 e7-e5 2. Bf1-c4 Nb8-c6 3. Qd1-h5 Ng8-f6 4. Qh5xf7 mate'],
  ['UCI', 'e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7'],
  ['a result run on', '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#1-0'],
  ['a spaced result', `${SCHOLAR} 1 - 0`],
  ['commas', '1. e4, e5, 2. Bc4, Nc6, 3. Qh5, Nf6, 4. Qxf7#.'],
  ['a Standard variant in any case', `[variant "STANDARD"]\n${SCHOLAR}`],
])('a game with %s', (_, text) => {
  expect(makeMoveText(only(text))).toBe(SCHOLAR);
});

test.each([
  ['1. e4!? e5?? $14 {one} ; two\n2. Nf3 +/- *', 'e4 $5 e5 $4 $14 {one two} Nf3 $16'],
  [
    '1. e4 (1. d4 d5 (1... Nf6 {deep}) 2. c4) ({why not} 1. c4) e5',
    'e4 ( d4 d5 ( Nf6 {deep} ) c4 ) ( {why not} c4 ) e5',
  ],
  [
    '1. e4 a6 2. e5 d5 3. exd6 e.p. e5 4. dxc7 Be7 5. cxb8Q Nf6 6. Nf3 0-0',
    'e4 a6 e5 d5 exd6 e5 dxc7 Be7 cxb8=Q Nf6 Nf3 O-O',
  ],
  ['[FEN "4k3/8/8/8/8/8/8/R3K3 b Q - 0 30"]\n30... Ke7 31. 0-0-0', 'Ke7 O-O-O'],
  [
    'My best games\n1997 (a good year)\n\n[Event "x"]\n1. e4 *\nThe end',
    '{My best games\n1997 (a good year)} e4 {The end}',
  ],
  ['[Variant "the jester\'s game"]\n1. Nm3 Ng7 Nk7 2. Nl5 Nk6# 0-1-0', 'Nm3 Ng7 Nk7 Nl5+ Nk6#'],
  ['[Variant "Total Chess"]\n[Options "shadows=into"]\n1. Nf3:2', 'Nf3:2'],
  ['1. e4= a6 2. e5+- d5 3. exd6 e. p. e5*', 'e4 $10 a6 e5 $18 d5 exd6 e5'],
  ['1. e4 repertoire\n\n[Event "a"]\n1. d4 d5\n\nGame over', '{1. e4 repertoire} d4 d5 {Game over}'],
  ['[Options "turns=synchronous"]\n1. e4 d5 2. exd5 dxe4', 'e4 d5 exd5 dxe4'],
])('%j is read', (text, moves) => {
  expect(makeMoveText(only(text))).toBe(moves);
});

test.each([
  ['UTF-8 with a byte-order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['UTF-8', (text) => Buffer.from(text)],
  ['Latin-1 after the mark of UTF-8', (text) => Buffer.concat([Buffer.from('\uFEFF'), Buffer.from(text, 'latin1')])],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
])('a file in %s', (_, encode) => {
  expect([...replay(encode('[White "Réti"]\r\n1. Nf3 1-0'))]).toMatchObject([
    { faults: [], played: { tags: { White: 'Réti' }, plies: 1, outcome: { winner: 'white', reason: 'resignation' } } },
  ]);
});

test('UTF-16 with no byte-order mark is refused, with the cure', () => {
  const wide = () => Buffer.from('1. Nf3 1-0', 'utf16le');
  for (const file of [wide(), wide().swap16()])
    expect(refusal(() => replay(file)).message).toContain('Save it as UTF-8');
});

test('games are told apart without tags or without results', () => {
  const plies = (text) => read(text).map(({ record }) => record.line.length);
  expect(plies('1. e4 1-0 1. d4 d5 0-1')).toEqual([1, 2]);
  expect(plies('1. e4\n\n1. d4 d5\n[Event "x"]\n[Event "y"]\n1. c4')).toEqual([1, 2, 0, 1]);
  expect(plies('1. d4 d5 2. c4 e6\n1. e4 e5 2. Nf3')).toEqual([4, 3]);
  expect(plies('1. e4 e5 *\n\nGame 2: 1. d4 d5 2. c4 *')).toEqual([2, 3]);
  expect(plies('[Site "x"]\n\n[Event "b"]\n\n1. e4 *')).toEqual([0, 1]);
  expect(plies('1. e4 {oops e5 1-0\n[Event "b"]\n1. d4 {fine} d5 0-1')).toEqual([1, 2]);
  expect(plies('1. e4 {oops e5 1-0\n\n1. d4 {fine} d5 0-1')).toEqual([1, 2]);
});

test.each([
  [
    '[Event "b"]\n\n1. e4 e5\n2. Ke3 Nc6 *',
    'Game 2, line 6, move 2: "Ke3" is illegal: the king on e1 has no route to e3.',
    2,
  ],
  ['[Event "b"]\n1. e4 (1. e5 e6) e5 *', 'Game 2, line 4, move 1: "e5" is illegal', 2],
  ['[Event "b"]\n1. e4 {unclosed e5 *', 'Game 2, line 4, move 1…: A comment opens with "{" and is never closed.', 1],
  ['[Event "b"]\n1. e4 (1. d4 *', 'Game 2, line 4: A variation opens with "(" and is never closed.', 1],
  ['[Event "b"]\n[Site b]\n1. e4 *', 'Game 2, line 4: A tag is written [Name "value"], not "[Site b]".', 1],
  ['[Result "1-0"]\n1. e4 0-1', 'Game 2, line 3: The Result tag says 1-0, and the moves end with 0-1.', 1],
  ['[Variant cylinder]\n1. e4 *', 'A tag is written [Name "value"]', 1],
  ['[Event "b"]\n1... e4 *', '"1..." is not the number of a move by White', 0],
  ['[Event "b"]\n2. Nf3 Nc6 *', 'The moves begin at number 2', 2],
  ['[Event "b"]\n1. f3 e5 2. g4 Qh4# 1-0', 'given as 1-0, and on the board it is 0-1', 4],
  ['[Event "b"]\n1. e4 1-0-0', 'not "1-0-0"', 1],
  ['[Options "turns=synchronous"]\n1. e4 e5 2. d4 *', 'only one side’s move', 3],
  ['[Variant "Atomic"]\n1. e4 *', 'Game 2, line 3: In the Variant tag: There is no game called "Atomic".', undefined],
  ['[FEN "8/8 w"]\n*', 'Game 2, line 3: In the FEN tag: A FEN has 8 ranks, and this has 2.', undefined],
])('a fault in %j is named, and the rest still loads', (bad, fault, plies) => {
  const games = read(`1. d4 *\n\n${bad}\n\n[Event "c"]\n1. c4 {fine} *`);
  expect(games.map(({ faults }) => faults)).toEqual([[], [expect.stringContaining(fault)], []]);
  expect(games.map(({ record }) => record?.line.length)).toEqual([1, plies, 1]);
});

test('the limits are kept to the letter', () => {
  const nested = (depth) => `1. Nf3 Nf6 ${'(Nc6 '.repeat(depth)}${')'.repeat(depth)}`;
  expect(read(nested(200))[0].faults).toEqual([]);
  expect(read(nested(201))[0].faults).toEqual([expect.stringContaining('200 deep at most')]);
  expect(read(`1. e4 {${'x'.repeat(1e6)}} *\n1. d4 *`).map(({ faults }) => faults.join())).toEqual([
    expect.stringContaining('1 MB at most'),
    '',
  ]);
  expect(refusal(() => [...replay(new Uint8Array(50_000_001))]).message).toContain('50 MB at most');
  expect(refusal(() => readLink(`#/play/flat?moves=${'x'.repeat(100_000)}`)).message).toContain(
    '100,000 characters at most',
  );
  expect(refusal(() => splitGames('Dear Sir,\nI write to complain.')).code).toBe('unreadable-game');
});

test('a huge tag is a fault, and a comment of blank lines is written back', () => {
  expect(read(`[a "${'x'.repeat(9e6)}"]\n1. e4 *\n\n1. d4 *`).map(({ faults }) => faults.length)).toEqual([1, 0]);
  expect(makePgn(only(`1. e4 {x${'\n'.repeat(500_000)}y} *`)).length).toBeGreaterThan(500_000);
});

test('variations are promoted and deleted', () => {
  const record = only('1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) (1... e6) 2. d4 1-0');
  const once = promoted({ record, path: [1, 0, 1, 0, 1] });
  expect([makeMoveText(once.record), once.path, once.record.result]).toEqual([
    'e4 e5 ( c5 c3 ( Nf3 d6 ) ) ( e6 ) d4',
    [1, 0, 2],
    '1-0',
  ]);
  const twice = promoted(once);
  expect([makeMoveText(twice.record), twice.path, twice.record.result]).toEqual([
    'e4 c5 ( e5 d4 ) ( e6 ) c3 ( Nf3 d6 )',
    [3],
    '*',
  ]);
  expect(makeMoveText(truncated({ record, path: [2] }).record)).toBe('e4 c5 ( e6 ) Nf3 ( c3 ) d6');
  expect(makeMoveText(truncated({ record, path: [1, 0, 1] }).record)).toBe('e4 e5 ( e6 ) d4');
});

const nasty = fc.string({
  unit: fc.constantFrom(...Array.from('a {}()[];"\\%$*\né♞<'), '\n\n[Event "x"]', '1-0', '*\n1.'),
});

/** A tree grown by moving, stepping back, commenting and promoting at random. */
const grown = (game) =>
  fc
    .tuple(fc.array(fc.tuple(fc.nat(9), fc.nat(999), nasty), { maxLength: 25, size: 'max' }), nasty)
    .map(([actions, event]) => {
      const record = { ...newRecord(game, startPosition(game)), tags: { Event: event.replaceAll('\n', ' ') } };
      return actions.reduce(
        (placed, [action, pick, text]) => {
          const position = positionAt(placed.record, placed.path);
          const move = position.moves[pick % position.moves.length];
          if (action < 6 && move) return withMove(placed, { code: move.code, san: makeSan(position, move) });
          if (action === 8 && text.trim()) return { ...placed, record: withComment(placed, text.trim()) };
          return action === 9 && placed.path.length > 1
            ? promoted(placed)
            : { ...placed, path: stepBack(placed.path) ?? placed.path };
        },
        { record, path: [0] },
      ).record;
    });

describe.each([...EVERY_VARIANT, 'flat turns=synchronous', '4-6-10 turns=synchronous'])('%s', (spec) => {
  const game = gameOf(spec);
  const essence = ({ game: its, start, line, comment, result, tags }) => [
    its === game,
    makePosition(start),
    line,
    comment,
    result,
    tags.Event,
  ];

  test('PGN and links lose nothing', () => {
    holds(8, grown(game), (record) => {
      fc.pre(!game.traits.simultaneous || record.line.length % 2 === 0);
      expect(essence(only(makePgn(record)))).toEqual(essence(record));
      expect(essence(readLink(writeAddress(matchOf(record, posed(game).view), true)).record)).toEqual(essence(record));
    });
  });
});

const mangled = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(6), fc.oneof(nasty, fc.string({ unit: 'binary', maxLength: 3 }))), {
      minLength: 1,
      maxLength: 4,
    })
    .map((cuts) =>
      cuts.reduce((now, [at, length, insert]) => now.slice(0, at) + insert + now.slice(at + length), text),
    );

function givesResultOrRefusal(action) {
  try {
    for (const fault of action() ?? []) expect(fault).toMatch(/^Game \d+[^\n]+$/);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
  }
}

test('mangled PGN gives games or a clear error', () => {
  const pgn =
    '[Event "x"]\n[Variant "globe-3"]\n[Position "white: Ke1 Bc1 Pe2; black: Ka5 Pc7"]\n\n1. e4 {a} c5 (1... c6 $1 ; b\n2. Kd2) 2. BX+ 1-0\n\n1. d4 *';
  holds(600, mangled(pgn), (text) =>
    givesResultOrRefusal(() => [...replay(text)].flatMap(({ faults, pgn: write }) => (write(), faults))),
  );
});

test.each([
  '#/play/flat?v=1&options=turns%3Dsynchronous&seats=0.3&ply=1.0.1&result=1-0&tags=[A+"b"]&steps=P,P&moves=e4+e5+(+c5+{x}+)',
  '#/lab/4-6-10?v=1&tool=solve&material=KRvK&position=white:+Kk3+Ra1;+black:+Kj4+Pi4&goal=mate&in=2&lift=a1&moves=a1-X',
  '#/explore/total?v=1&position=white:+Rd4:2&tool=reach&measure=between&goal=a1:1&line=3&level=2&spread=0.5',
  '#/tour/total?v=1&tour=total&step=shadows',
])('the address %s, mangled, gives a screen or a clear error', (address) => {
  expect(readAddress(address).game).toBeDefined();
  holds(300, mangled(address), (text) => givesResultOrRefusal(() => void writeAddress(readLink(text))));
});

test('a sealed link that is cut short anywhere is refused', () => {
  const link = writeAddress(readAddress('#/play/flat?moves=e4+e5+Nf3+Nc6'), true);
  for (let end = link.indexOf('seal=') + 5; end < link.length; end++)
    expect(refusal(() => readLink(link.slice(0, end))).message).toContain('missing or changed');
});

test('a mate gives a game its result, though none is written', () => {
  expect(read('1. f3 e5 2. g4 Qh4#')[0].record.result).toBe('0-1');
});
