import { expect, test } from 'vitest';
import { attempt } from '../../src/base/attempt.ts';
import { groupBy } from '../../src/base/collections.ts';
import { range } from '../../src/base/numbers.ts';
import { seeded } from '../../src/base/random.ts';
import { passingGame, randomSpec } from '../reference/trials.ts';
import { lineTrial } from './line-trials.ts';

test('bounds lose no line over random boards, pieces and rules', () => {
  const checks = range(40).flatMap((seed) => {
    const spec = randomSpec(seeded(seed)).replace(/ turns=\w+/, '');
    const game = attempt(() => passingGame(spec)).value;
    return game ? range(20).flatMap((trial) => lineTrial(game, spec, 100 * seed + trial, 60_000)) : [];
  });
  const counts = [...groupBy(checks, (kind) => kind).values()].map(({ length }) => length);
  expect(counts).toHaveLength(7);
  expect(Math.min(...counts)).toBeGreaterThan(20);
});
