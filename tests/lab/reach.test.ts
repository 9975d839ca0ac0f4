import { expect, test } from 'vitest';
import { cellNamed } from '../../src/geometry/board.ts';
import { areaRatio, cellAreas } from '../../src/geometry/areas.ts';
import { RESTING_SHAPE } from '../../src/geometry/surface.ts';
import { viewpointOf } from '../../src/geometry/viewpoint.ts';
import { byShape, missesOf, powerOf, reachOf, waysFrom } from '../../src/lab/reach.ts';
import { surveyOf } from '../../src/lab/survey.ts';
import { parseSetup } from '../../src/notation/position.ts';
import { gameOf } from '../support.ts';

const solid = gameOf('4-6-10');
const shapes = (cells) =>
  byShape(solid.board, cells)
    .map((group) => `${group.cells.length} ${group.shape}`)
    .join(', ');
const placed = (game, text) => {
  const { pieces } = parseSetup(game, text);
  return [game, pieces, [...pieces.keys()][0]];
};

test.each([
  ['a2', '20 square, 20 hexagon, 11 decagon'],
  ['a3', '12 square, 7 hexagon, 12 decagon'],
  ['a1', '5 square, 8 hexagon, 8 decagon'],
])('a 4-6-10 rook on %s commands %s', (cell, expected) => {
  expect(shapes(reachOf(...placed(solid, `white: R${cell}`)))).toBe(expected);
});

test('a rook on the pole misses only the equator’s squares', () => {
  const missed = missesOf(...placed(solid, 'white: RX')).map((cell) => solid.board.cells[cell].name);
  expect(missed.join(' ')).toBe('k3 l3 m3 n3 o3 p3 q3 r3 s3 t3');
});

test.each([
  ['a4', '13 square, 8 hexagon, 4 decagon', '4 square, 4 hexagon, 4 decagon', '4 square, 4 hexagon, 4 decagon'],
  ['X', '10 square, 10 hexagon, 6 decagon', '10 square', '10 square, 10 hexagon'],
  ['a3', '12 square, 10 hexagon, 6 decagon', '6 square', '6 square, 6 decagon'],
])('from in front of %s', (pole, near, edgeOn, equator) => {
  const seen = viewpointOf(solid.board, cellNamed(solid.board, pole));
  expect([seen.near, seen.far, seen.edgeOn, seen.equator].map(shapes)).toEqual([near, near, edgeOn, equator]);
  seen.equator.forEach((cell, step) => expect(solid.board.cells[cell].neighbours).toContain(seen.equator.at(step - 1)));
});

test('a knight needs six moves between far corners, and blockers lengthen a rook’s way', () => {
  const flat = gameOf('flat');
  expect(waysFrom(...placed(flat, 'white: Na1')).get(63)).toHaveLength(6);
  expect(waysFrom(...placed(flat, 'white: Ba1')).size).toBe(32);
  expect(waysFrom(...placed(flat, 'white: Ra1 Pa4')).get(56)).toHaveLength(3);
  expect(waysFrom(...placed(flat, 'white: Ra1 Pa2; black: Pb1')).size).toBe(2);
  expect(powerOf(flat, { kind: 'Q', player: 0 }).get(27)).toBe(27);
});

test('the survey of the ordinary board gives the well-known figures', () => {
  expect(surveyOf(gameOf('flat'))).toMatchObject({
    areaRatio: 1,
    symmetries: 8,
    rookLines: 16,
    mobility: { K: 6.5625, Q: 22.75, R: 14, B: 8.75, N: 5.25 },
  });
});

test('areas are those of regular polygons, add up to a sphere’s, and can be evened out', () => {
  const areas = (shape) => cellAreas(solid.board, { ...RESTING_SHAPE, ...shape });
  expect(areaRatio(areas({ roundness: 0 }))).toBeCloseTo(2.5 / Math.tan(Math.PI / 10), 6);
  expect(areas({ roundness: 1 }).reduce((a, b) => a + b) / (4 * Math.PI * 0.96 ** 2)).toBeCloseTo(1, 2);
  expect(areaRatio(areas({ roundness: 0, unfolding: 1 }))).toBeCloseTo(areaRatio(areas({ roundness: 0 })), 6);
  expect(surveyOf(gameOf('5-6-6')).equalisedRatio).toBeCloseTo(1, 2);
  expect(surveyOf(solid).equalisedRatio).toBeLessThan(2.5);
});
