import { expect, test } from 'vitest';
import { range } from '../../src/base/numbers.ts';
import { RARITIES, SETTINGS, trial } from './trials.ts';

test('the kernel agrees with the reference over random boards, pieces and rules', () => {
  const seen = {};
  for (const seed of range(400)) trial(seed, seed % 10 === 0 ? 80 : 12, seen);
  expect([...RARITIES, ...SETTINGS, 'draw'].filter((name) => !seen[name])).toEqual([]);
  expect(Math.min(seen.castling, seen['en passant'])).toBeGreaterThan(100);
});
