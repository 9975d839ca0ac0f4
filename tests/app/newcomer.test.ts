import { expect, test } from 'vitest';
import { exampleMove } from '../../src/app/features/example-move.ts';
import { howItMoves } from '../../src/app/modes/explore/line-words.ts';
import { losesPiece } from '../../src/lab/tactics/threats.ts';
import { gameOf, positionOf } from '../support.ts';

test.each(['5-6-6', '4-6-10'])('the first move given as an example on %s loses nothing', (id) => {
  const position = positionOf(id);
  expect(losesPiece(position, exampleMove(position)!)).toBe(false);
});

test('Explore says how a piece moves, unless it has been given another move', () => {
  expect(howItMoves(gameOf('5-6-6'), 'N')).toMatch(/^Knight: Leaps one rook step and then one bishop step/);
  expect(howItMoves(gameOf('cylinder'), 'K')).toMatch(/^Knight and king: Both cross the seam/);
  expect(howItMoves(gameOf('5-6-6 N=NN'), 'N')).toBeUndefined();
});
