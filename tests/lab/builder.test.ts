import { expect, test } from 'vitest';
import { verifyTable } from '../../src/lab/tables/verify.ts';
import { gameOf } from '../support.ts';
import { expectPlainTable, withShadows } from './builder-trials.ts';
import { builtAfresh } from './oracles.ts';

const winsIn = ({ summary }) => summary[0].wins + summary[1].wins;

test.each([
  ['every symmetry of a solid', '4-6-6', 'KRvK'],
  ['twins, and a side with no king', 'rectangle-3x4', 'RRvK'],
  ['a piece between the anchors and the lane', 'rectangle-3x3', 'KQvKR'],
  ['hoppers', 'rectangle-3x3 G=gQ C=mRcpR', 'QGvKC'],
  ['exchanges', 'rectangle-3x3 kamikaze=on', 'QRvKR'],
  ['laps', 'cylinder-3x4 null-move=on', 'QRvK'],
  ['confined pieces, and a stalemate that loses', 'xiangqi', 'KRvK'],
])('the builder agrees with the plain one on %s', (_, spec, material) => {
  expect(winsIn(expectPlainTable(gameOf(spec), material))).toBeGreaterThan(0);
});

test.each([false, true])('the builder agrees with the plain one on shadows (barring entry: %s)', (barEntry) => {
  const game = gameOf('rectangle-3x4');
  const [shaded, plain] = [withShadows(game, barEntry), game].map((rules) => expectPlainTable(rules, 'QvKP'));
  expect(shaded.summary).not.toEqual(plain.summary);
});

test('a double step that can be taken en passant is judged by what follows', () => {
  const { tablebase, table } = builtAfresh(gameOf('rectangle-2x7'), 'KPvKP');
  expect(verifyTable(tablebase, table)).toBeGreaterThan(1000);
});

test('confined pieces are numbered over their own cells, twins too', () => {
  const { tablebase, table } = builtAfresh(gameOf('xiangqi'), 'KNvKAA');
  expect(table.entries.length).toBeLessThan(400_000);
  expect(verifyTable(tablebase, table)).toBeGreaterThan(1000);
});

test('a mate too long for a byte widens the entries', () => {
  const { tablebase, table } = builtAfresh(gameOf('rectangle-3x17 P=fmWfcF Q=K R=W B=F'), 'KPvK');
  expect([table.entries.BYTES_PER_ELEMENT, table.summary[0].longestWin]).toEqual([2, 142]);
  expect(verifyTable(tablebase, table)).toBeGreaterThan(1000);
});
