import { expect, test } from 'vitest';
import { attempt } from '../../src/base/attempt.ts';
import { range } from '../../src/base/numbers.ts';
import { pickFrom, seeded } from '../../src/base/random.ts';
import { verifyTable } from '../../src/lab/tables/verify.ts';
import { gameOf } from '../support.ts';
import { expectPlainTable, withShadows } from './builder-trials.ts';
import { builtAfresh } from './oracles.ts';

const BOARDS = [
  'rectangle-3x4',
  'rectangle-2x6',
  'cylinder-3x4',
  'torus-3x4',
  'mobius-4x3',
  'globe-4x2',
  '4-6-6',
  'prism-4x2',
];
const MOVES = ['gQ', 'mRcpR', 'nN', 'NN', 'fsRfB', 'mWcF', 'pB', 'WD', 'KgQ', 'R2', 'nCC', 'mBcN'];
const RULES = ['', '', 'kamikaze=on', 'monochrome=on', 'null-move=on', 'grid=on'];
const MATERIALS = ['KAvK', 'KAvKR', 'KAAvK', 'KRvKA', 'KPvKA', 'AvKP', 'RAvK', 'AAvKN', 'KQvA', 'KPvKP', 'PAvKP'];

test.each(range(80))('seed %i has the plain builder’s table', (seed) => {
  const random = seeded(seed);
  const pick = <T>(choices: T[]): T => pickFrom(choices, random);
  let game;
  while (!game) {
    const changed = pick(['', '', '', 'K', 'P', 'N']);
    const spec = [pick(BOARDS), pick(RULES), `A=${pick(MOVES)}`, changed && `${changed}=${pick(MOVES)}`];
    game = attempt(() => gameOf(spec.filter(Boolean).join(' '))).value;
  }
  const material = pick(MATERIALS.filter((text) => game.kinds.includes('P') || !text.includes('P')));
  const isShaded = game.definition.id.startsWith('rectangle') && !game.types.P.notation && pick([true, false]);
  expectPlainTable(isShaded ? withShadows(game, pick([true, false])) : game, material);
});

test.each([
  ['flat', 'KPvKP'],
  ['globe-2', 'KRvKB'],
  ['total', 'KPvK'],
  ['total shadows=into', 'RvKP'],
])('%s %s agrees with the forward generator', (spec, material) => {
  const { tablebase, table } = builtAfresh(gameOf(spec), material);
  // Each entry stands for no more positions than there are symmetries.
  const [white, black] = table.summary;
  expect(verifyTable(tablebase, table) * table.indexing.order).toBeGreaterThanOrEqual(white.legal + black.legal);
  expect(white.legal).toBeGreaterThan(1e6);
});
