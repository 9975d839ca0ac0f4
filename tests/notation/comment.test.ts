import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameOf } from '../../src/geometry/board.ts';
import { drawingsIn, proseOf, withProse } from '../../src/notation/comment.ts';
import { holds } from '../arbitrary.ts';
import { gameOf } from '../support.ts';

test.each([
  [undefined, ''],
  ['[%eval 0.2] [%clk 0:03:00] [%csl Gd4][%cal Ge2e4]', ''],
  ['Good. [%clk 0:03:00]', 'Good.'],
  ['[%clk 0:03:00] Good.\n\nVery.', 'Good.\n\nVery.'],
  ['Good [%cal Ge2e4,\nRa1a2] and [%emt 3]quick', 'Good and quick'],
  ['[a] 50% [%open', '[a] 50% [%open'],
])('the prose of %j is %j', (comment, prose) => {
  expect(proseOf(comment)).toBe(prose);
});

test('new prose keeps the commands, and comes back as it was typed', () => {
  expect(withProse('Old [%clk 0:03:00] words [%csl Gd4]', 'New')).toBe('[%clk 0:03:00] [%csl Gd4] New');
  const typed = fc.string({ unit: fc.constantFrom(...Array.from('a \n[]%')) }).filter((text) => !/\[%.*\]/s.test(text));
  holds(200, fc.tuple(fc.constantFrom(undefined, 'a', '[%clk 1] a [%csl Gd4]'), typed), ([comment, prose]) => {
    expect(proseOf(withProse(comment, prose))).toBe(prose);
  });
});

test.each([
  ['flat', '[%csl Gd4,Rz9][%cal Ye2e4, Bh1a8,Ge2e9,Qa1a2] [%clk Ga1]', 'green d4 d4, yellow e2 e4, blue h1 a8'],
  ['total', '[%cal Re4:2e4:3]', 'red e4:2 e4:3'],
  ['4-6-10', '[%cal GXa1,Yk3Y] [%csl YY]', 'green X a1, yellow k3 Y, yellow Y Y'],
])('on %s, %j is drawn', (id, comment, drawn) => {
  const { board } = gameOf(id);
  const drawings = drawingsIn(board, comment);
  expect(
    drawings.map(({ colour, from, to }) => `${colour} ${nameOf(board, from)} ${nameOf(board, to)}`).join(', '),
  ).toBe(drawn);
});
