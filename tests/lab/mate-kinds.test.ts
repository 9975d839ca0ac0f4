import { expect, test } from 'vitest';
import { mateKinds, mateName } from '../../src/lab/problems/mate-kinds.ts';
import { positionOf } from '../support.ts';

test.each([
  ['king and rook', 'flat', 'Ke6 Ra8', 'Ke8', 'ideal mirror'],
  ['a cell guarded twice', 'flat', 'Kd6 Qb8', 'Kd8', 'mirror'],
  ['a back rank, with the king far off', 'flat', 'Kg1 Ra8', 'Kg8 f7 g7 h7', 'model'],
  ['an idle knight', 'flat', 'Kg1 Ra8 Nb1', 'Kg8 f7 g7 h7', 'pure'],
  ['an idle defender', 'flat', 'Ke6 Ra8', 'Ke8 h5', 'model mirror'],
  ['a smothered king', 'flat', 'Nf7', 'Kh8 Rg8 g7 h7', 'ideal'],
  ['a blocked cell that is guarded too', 'flat', 'Ra8 Bb1', 'Kg8 f7 g7 h7', ''],
  ['a pin that is needed', 'flat', 'Ra8 Bb2', 'Kh8 Rg7 h7', 'ideal'],
  ['a pin that is not', 'flat', 'Ra8 Bb2', 'Kh8 g7 h7', ''],
  ['a double check that is needed', 'flat', 'Rh1 Nf7', 'Kh8 Rg8 g7 Bd5 Nf6', 'model'],
  ['a double check that is not', 'flat', 'Rh1 Nf7', 'Kh8 Rg8 g7', ''],
  ['a hurdle', 'flat G=gQ', 'Ga1 Kf8 Ng7', 'Kh8 h7', 'ideal'],
  ['a stalemate', 'flat', 'Qf7', 'Kh8', 'ideal mirror'],
])('%s', (_, game, white, black, name) => {
  const { rules, setup, moves } = positionOf(game, `white: ${white}; black: ${black}; turn: black`);
  expect(moves).toEqual([]);
  expect(mateName(mateKinds(rules, setup))).toBe(name);
});

test('pieces left off the diagram are idle', () => {
  const { rules, setup } = positionOf('flat', 'white: Ke6 Ra8; black: Ke8; turn: black');
  expect(mateKinds(rules, setup, [{ kind: 'P', player: 0 }])).toEqual(['pure', 'model', 'mirror']);
  expect(mateKinds(rules, setup, [{ kind: 'N', player: 0 }])).toEqual(['pure', 'mirror']);
});
