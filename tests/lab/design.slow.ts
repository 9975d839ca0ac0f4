import { expect, test } from 'vitest';
import { range } from '../../src/base/numbers.ts';
import '../../src/games/magazine/index.ts';
import { candidateFor } from '../../src/lab/design/candidate.ts';
import { isQuiet } from '../../src/lab/design/opening.ts';
import { gameOf } from '../support.ts';

test.each(['4-6-10', '5-6-6', 'mobius-8x8', 'jester', 'circular', 'xiangqi'])(
  'a quiet array of a whole army is found on %s',
  (id) => {
    expect(range(4).some((seed) => isQuiet(candidateFor(gameOf(id), [], seed).opening))).toBe(true);
  },
);
