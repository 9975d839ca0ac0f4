import { expect, test } from 'vitest';
import { range } from '../../src/base/numbers.ts';
import { RARITIES, trial } from './trials.ts';

const GAMES = [
  'flat turns=marseillais G=gQ',
  'flat turns=italian kamikaze=on',
  'flat monochrome=on must-check=on C=hrNN',
  'cylinder turns=progressive choice=unambiguous null-move=on',
  'globe-2 turns=marseillais aim=losing',
  'globe-3 grid=on B=flBbrB Z=nZ',
  '5-6-6 aim=losing stalemate=fewer C=mWcpRA',
];
const PASSING = 'white: Ke1 Rh1 Pb2 Pf2 Ph7; black: Ka8 Pa4 Pg4; castling: h1';

test('the kernel agrees with the reference, where rare moves are met', () => {
  const seen = {};
  for (const [index, game] of GAMES.entries()) for (const seed of range(2)) trial(2 * index + seed, 8, seen, game);
  for (const seed of range(12)) trial(seed, 5, seen, GAMES[0], PASSING);
  trial(0, 10, seen, 'flat aim=losing', 'white: Pb7; black: Ra8');
  expect(RARITIES.filter((name) => !seen[name])).toEqual([]);
});
