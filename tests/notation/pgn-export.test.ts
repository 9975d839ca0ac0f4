import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadGame } from '../../src/games/registry.ts';
import { importMesh } from '../../src/notation/mesh-file.ts';
import { readGame, readSetup } from '../../src/notation/pgn/read.ts';
import { splitGames } from '../../src/notation/pgn/split.ts';
import { makePgn, makeSetupPgn } from '../../src/notation/pgn/write.ts';
import { withComment } from '../../src/notation/record-edits.ts';
import { holds } from '../arbitrary.ts';

function only(text) {
  const games = splitGames(text).map(readGame);
  expect(games.map(({ faults }) => faults)).toEqual([[]]);
  return games[0].record;
}
const commented = (comment) => withComment({ record: only('1. e4 e5'), path: [1] }, comment);
const moveTextOf = (pgn) => pgn.slice(pgn.indexOf('\n\n') + 2);
const widest = (text) => Math.max(...text.split('\n').map((line) => line.length));

test('the roster comes first, the other tags are sorted, and a move after an annotation has its number', () => {
  const text = '[Title "t"] [ECO "C20"] [Black "b"] [Annotator "a"] [Options "null-move=on"] 1. e4! e5 2. Nf3 Nc6 1-0';
  expect(makePgn(only(text))).toBe(`[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "b"]
[Result "1-0"]
[Annotator "a"]
[ECO "C20"]
[Options "null-move=on"]
[Title "t"]
[Variant "flat"]

1. e4 $1 1... e5 2. Nf3 Nc6 1-0
`);
});

test('a game for three has the same roster', () => {
  expect(
    makePgn(only('[Variant "jester"] *'))
      .match(/(?<=\[)\w+/g)
      .join(' '),
  ).toBe('Event Site Date Round White Black Result Blue Red Variant Yellow');
});

test.each([
  ['a {b} c', '1. e4 {a &#123;b&#125; c} 1... e5 *\n'],
  ['two\nlines', '1. e4 {two\nlines} 1... e5 *\n'],
  ['a\n% b\n\n[Event "c"]', '1. e4 {a\n % b\n\n [Event "c"]} 1... e5 *\n'],
  [`${'word '.repeat(14)}[%clk 0:03:00]`, `1. e4 {${'word '.repeat(14).trim()}\n[%clk 0:03:00]} 1... e5 *\n`],
])('the comment %j is written between braces', (comment, written) => {
  expect(moveTextOf(makePgn(commented(comment)))).toBe(written);
});

test('a long list of arrows is not cut', () => {
  const arrows = `[%cal ${Array(20).fill('Ge2e4').join()}]`;
  expect(makePgn(commented(`See ${arrows} there`))).toContain(`\n${arrows}\n`);
});

const awkward = fc.string({
  unit: fc.constantFrom(
    ...Array.from(' \n\t{}()[];"”\\%&#*😀\u2060'),
    ' ( ',
    ' word ',
    'x'.repeat(70),
    '&#125;',
    '\n[Event "x"]\n',
  ),
  size: 'medium',
});

test('any comment and any tag fit their lines, and come back whole', () => {
  holds(150, awkward, awkward, (text, value) => {
    const comment = `a${text}z`;
    const tags = { Event: value.replaceAll('\n', ' '), Title: 'x'.repeat(value.length) };
    const pgn = makePgn({ ...commented(comment), tags });
    expect(widest(pgn)).toBeLessThan(255);
    expect(widest(moveTextOf(pgn).replaceAll(/\[%[^[\]\n]*\]/g, ''))).toBeLessThan(80);
    expect(moveTextOf(pgn)).not.toMatch(/^%|^\[\w|\t/m);
    const back = only(pgn);
    expect([back.line[0].comment, back.tags]).toEqual([comment, { ...only(makePgn(commented(''))).tags, ...tags }]);
    expect(splitGames(pgn)[0].tags).toMatchObject(tags);
  });
});

test('an imported board’s id is cut into short tags, and is read that way or whole', () => {
  const sides = Array.from({ length: 40 }, (_, side) => side);
  const rim = sides.map((side) => `v ${Math.cos((side * Math.PI) / 20)} ${Math.sin((side * Math.PI) / 20)} 0`);
  const faces = sides.flatMap((side) => [
    `f ${side + 1} ${((side + 1) % 40) + 1} 41`,
    `f ${((side + 1) % 40) + 1} ${side + 1} 42`,
  ]);
  const id = importMesh('top.obj', [...rim, 'v 0 0 1', 'v 0 0 -1', ...faces].join('\n'));
  const pgn = makeSetupPgn(loadGame(id), undefined, {});
  expect([id.length > 500, widest(pgn) < 255]).toEqual([true, true]);
  for (const text of [pgn, `[Variant "${id}"]\n\n*`]) {
    const { game, setup, tags } = readSetup(splitGames(text)[0]);
    expect([game.definition.id, setup, Object.keys(tags).filter((name) => name.startsWith('Variant'))]).toEqual([
      id,
      undefined,
      [],
    ]);
  }
});

test('without the tag that says they are folded, comments are read as they stand', () => {
  expect(only('1. e4 {a\n b &#125;\nc} ; {d}\n*').line[0].comment).toBe('a\n b &#125;\nc {d}');
});
