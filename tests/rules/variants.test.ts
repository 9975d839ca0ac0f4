import { expect, test } from 'vitest';
import { perft } from '../../src/rules/perft.ts';
import VARIANTS from '../fixtures/variants.json' with { type: 'json' };
import { positionOf } from '../support.ts';

test.each(VARIANTS)(
  '$game with $options $pieces has its counts',
  ({ game, options, pieces, position, perft: counts }) => {
    const start = positionOf([game, ...options, ...pieces].join(' '), position);
    expect(counts.map((_, depth) => perft(start, depth + 1))).toEqual(counts);
  },
);

test('Losing chess has its published counts', () => {
  const start = positionOf('flat aim=losing');
  expect([1, 2, 3, 4, 5].map((depth) => perft(start, depth))).toEqual([20, 400, 8067, 153299, 2732672]);
});
