import { describe, expect, test } from 'vitest';
import { pickFrom, seeded } from '../../src/base/random.ts';
import { flightsOf } from '../../src/lab/flights.ts';
import { leastForce } from '../../src/lab/least-force.ts';
import { whyNoSolver, whyNoTables } from '../../src/lab/requirements.ts';
import { ensureTable } from '../../src/lab/tables/build.ts';
import { makeMaterial, parseMaterial, withColoursSwapped } from '../../src/lab/tables/material.ts';
import { patternsOf } from '../../src/lab/tables/patterns.ts';
import { Tablebase } from '../../src/lab/tables/tablebase.ts';
import { checkSample } from '../../src/lab/tables/verify.ts';
import { makeSan } from '../../src/notation/write-move.ts';
import { Position } from '../../src/rules/position.ts';
import { symmetriesByKind, symmetriesOf } from '../../src/rules/symmetry.ts';
import { gameOf, positionOf, refusal } from '../support.ts';
import { solve } from './solving.ts';
import { FAIRY_TABLES } from './fairy-tables.ts';
import { builtAfresh, countHelpmates, everyPosition, inconsistent, keysOf, somePositions } from './oracles.ts';

const keysFound = (position, moves) =>
  solve(position, { mate: moves })
    .solutions.map((solution) => solution.moves[0])
    .toSorted();

test.each(FAIRY_TABLES)('%s %s follows from its moves, in either colour', (spec, material) => {
  const [game, random] = [gameOf(spec), seeded(4610)];
  const { tablebase } = builtAfresh(game, material);
  const positions = tablebase.tables
    .flatMap((table) => [table.material, withColoursSwapped(table.material)])
    .filter((pieces) => tablebase.covers(pieces))
    .flatMap((pieces) => somePositions(game, pieces, 25, random));
  expect(positions.length).toBeGreaterThan(10);
  expect(inconsistent(tablebase, positions)).toEqual([]);
});

describe.each([
  ['flat', 8, 2],
  ['4-6-8', 48, 8],
])('on %s, a queen that cannot retreat', (id, all, kept) => {
  const game = gameOf(`${id} Q=fsRfB`);
  const material = parseMaterial(game, 'KQvK');

  test('costs symmetries only in the tables that can come to hold her', () => {
    const orderOf = (text) => new Tablebase(game).groupOf(parseMaterial(game, text)).symmetries.length;
    expect([symmetriesOf(game).length, ...['KQvK', 'KPvK', 'KRvK'].map(orderOf)]).toEqual([kept, kept, kept, all]);
  });

  test('has a wrong table with the usual queen’s symmetries, and a sample shows it', () => {
    const tablebase = new Tablebase(game, symmetriesByKind(gameOf(id)));
    expect(() => checkSample(tablebase, ensureTable(tablebase, material))).toThrow(/KQvK|KvKQ/);
  });
});

test('bare kings draw at once, even where one could go on to mate the other', () => {
  const { tablebase, table } = builtAfresh(gameOf('4-6-8 K=fKbWN'), 'KvK');
  const positions = [...everyPosition(table.rules, table.material)];
  expect(table.summary[0]).toMatchObject({ mated: 4, wins: 0 });
  expect(inconsistent(tablebase, positions)).toEqual([]);
  const before = positions.find((position) => position.moves.some((move) => position.play(move).isCheckmate));
  expect(keysFound(before, 1)).toEqual([]);
});

test.each(['4-6-6 A=nCC', '4-4-4 A=pG'])('on %s, routes that cross themselves are taken back rightly', (spec) => {
  const { tablebase, table } = builtAfresh(gameOf(spec), 'AvK');
  expect(inconsistent(tablebase, everyPosition(table.rules, table.material))).toEqual([]);
});

test('a mate keeps the hurdle that it needs, and has no flight', () => {
  const { tablebase, table } = builtAfresh(gameOf('4-6-8 A=pQ'), 'KAAvK');
  const patterns = patternsOf(tablebase, table).slice(0, 20);
  expect(patterns).toHaveLength(20);
  for (const { setup } of patterns) {
    expect(Position.from(table.rules, setup).isCheckmate).toBe(true);
    expect(flightsOf(table.rules, setup).filter(({ guards, barred }) => guards.length === 0 && !barred)).toEqual([]);
  }
});

test('the least force may be an added piece', async () => {
  const game = gameOf('4-6-8 A=RN');
  const { forces } = await leastForce(game, async (material) => builtAfresh(game, material).table.summary);
  expect(forces).toContain('A');
});

test.each([
  ['KVvK', 'KVvK'],
  ['KvSV', 'KvSV'],
  ['KS vs KV', 'KSvKV'],
  ['kv-k', 'KVvK'],
  ['KRVK', 'KRvK'],
])('where V and S are pieces, %s is %s', (text, material) => {
  expect(makeMaterial(parseMaterial(gameOf('flat V=W S=F'), text))).toBe(material);
});

test.each([
  '4-6-8 G=gQ N=mRcpR',
  '4-6-8 kamikaze=on',
  '4-6-8 must-check=on G=gQ',
  '4-6-8 monochrome=on',
  '4-6-8 K=mWcF Q=fsRfB',
  'flat grid=on K=W Z=NN',
])('on %s, the solver finds what trying every move does', (spec) => {
  const [game, random] = [gameOf(spec), seeded(4610)];
  const officer = (player) => ({ kind: pickFrom(game.promotions, random), player });
  const pieces = () => [...parseMaterial(game, 'KQRvK'), officer(0), officer(0), officer(1)];
  const positions = Array.from({ length: 8 }, () =>
    somePositions(game, pieces(), 40, random)
      .filter(({ setup }) => setup.turn === 0)
      .slice(0, 2),
  ).flat();
  let keys = 0;
  for (const [index, position] of positions.entries()) {
    const moves = index === 0 ? 2 : 1;
    const wanted = keysOf(position, moves).map((move) => makeSan(position, move));
    expect(keysFound(position, moves)).toEqual(wanted.toSorted());
    keys += wanted.length;
  }
  expect(keys).toBeGreaterThan(0);
});

test.each([
  ['by a hurdle that arrives', 'flat G=gQ', 'white: Kf7 Gh1 Bb1 Nf6; black: Kh8', 'Bh7#'],
  ['that the king cannot take', 'flat kamikaze=on', 'white: Ka1 Qg1; black: Kh8', 'Qg7#'],
])('the solver finds a mate %s', (_, spec, text, key) => {
  expect(keysFound(positionOf(spec, text), 1)).toContain(key);
});

test('where a check must be given, a quiet key is no key, and a helper must check too', () => {
  const morphy = 'kbK5/pp6/1P6/8/8/8/8/R7 w';
  expect(keysFound(positionOf('flat must-check=on', morphy), 2)).toEqual([]);
  const start = positionOf('flat must-check=on', 'white: Kf7 Ra1; black: Kh8 Nc5; turn: black');
  expect(solve(start, { helpmate: 2 }).solutions).toHaveLength(countHelpmates(start, 2));
});

test.each([
  ['turns=progressive', /single moves made in turn, and not for turns=progressive/],
  ['turns=marseillais', /single moves made in turn, and not for turns=marseillais/],
  ['aim=losing', /aim=losing has no check/],
  ['choice=unambiguous', /choice=unambiguous has no check/],
])('%s has neither tables nor a solver, and says why', (rule, reason) => {
  const start = positionOf(`flat ${rule}`);
  for (const action of [() => new Tablebase(start.rules), () => solve(start, { mate: 1 })])
    expect(refusal(action)).toEqual({ code: 'unsupported', message: expect.stringMatching(reason) });
});

test('must-check has a solver, but no tables', () => {
  const game = gameOf('flat must-check=on');
  expect([whyNoSolver(game), whyNoTables(game)]).toEqual([undefined, expect.stringContaining('must-check=on')]);
});
