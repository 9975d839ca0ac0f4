import { describe, expect, test } from 'vitest';
import { groupBy } from '../../src/base/collections.ts';
import { boardOf, GAMES, loadGame } from '../../src/games/registry.ts';
import { centresOf } from '../../src/geometry/board.ts';
import { isGreatCircle } from '../../src/geometry/circles.ts';
import { circuit, stepsOf } from '../../src/geometry/lines.ts';
import { RESTING_SHAPE } from '../../src/geometry/surface.ts';
import { cross, distance, dot, normalise } from '../../src/geometry/vector.ts';
import { symmetriesOf } from '../../src/rules/symmetry.ts';
import { contains, gameOf } from '../support.ts';

const tally = (items) =>
  Object.fromEntries([...groupBy(items, (item) => item)].map(([item, group]) => [item, group.length]));
const shapesAlong = ({ board, lines }) =>
  tally(lines.rook.map(({ cells }) => cells.map((cell) => board.cells[cell].sides).join()));

test.each([
  ['4-6-10', { 4: 30, 6: 20, 10: 12 }, 15, 120],
  ['5-6-6', { 5: 12, 6: 20 }, 30, 120],
  ['3-4-5-4', { 3: 20, 4: 30, 5: 12 }, 60, 120],
  ['globe-1', { 4: 64 }, 16, 32],
  ['globe-2', { 4: 64 }, 12, 32],
  ['globe-2 poles=south', { 4: 64 }, 12, 16],
  ['globe-3', { 4: 64, 8: 2 }, 12, 32],
  ['cylinder', { 4: 64 }, 16, 32],
  ['flat', { 4: 64 }, 16, 8],
  ['total', { 4: 256 }, 128, 16],
  ['jester', { 3: 100 }, 24, 6],
])('%s has its cells, rook lines and symmetries', (spec, shapes, lines, symmetries) => {
  const game = gameOf(spec);
  expect(tally(game.board.cells.map((cell) => cell.sides))).toEqual(shapes);
  expect(game.lines.rook).toHaveLength(lines);
  expect(symmetriesOf(game)).toHaveLength(symmetries);
});

test('a rook line ends on an odd-sided cell', () => {
  expect(shapesAlong(loadGame('5-6-6'))).toEqual({ '5,6,6,5': 30 });
  expect(shapesAlong(loadGame('3-4-5-4'))).toEqual({ '3,4,3': 30, '5,4,5': 30 });
});

test('every rook line of 4-6-10 is drawn as a great circle of twelve cells, with antipodes six steps apart', () => {
  const { board, lines } = loadGame('4-6-10');
  const surface = board.surface({ ...RESTING_SHAPE, roundness: 1 });
  for (const line of lines.rook) {
    expect(isGreatCircle(board, line)).toBe(true);
    expect(line.cells.map((cell) => board.cells[cell].antipode)).toEqual([
      ...line.cells.slice(6),
      ...line.cells.slice(0, 6),
    ]);
    const axis = normalise(cross(centresOf(board)[line.cells[0]], centresOf(board)[line.cells[1]]));
    const spots = stepsOf({ cells: circuit(line), line }).flatMap((step) => surface.track(...step));
    expect(Math.max(...spots.map((spot) => Math.abs(dot(surface.pose(spot).point, axis))))).toBeLessThan(1e-9);
    expect(new Set(spots.map((spot) => spot.cell))).toEqual(new Set(line.cells));
  }
  expect(lines.bishop.filter((line) => isGreatCircle(board, line))).toHaveLength(6);
});

describe.each(GAMES)('$id', (definition) => {
  const board = boardOf(definition);
  const surface = board.surface(RESTING_SHAPE);

  test('neighbours and antipodes are mutual', () => {
    for (const { index, neighbours, antipode } of board.cells) {
      for (const other of neighbours) expect(board.cells[other].neighbours).toContain(index);
      expect(board.cells[antipode]?.antipode).toBe(board.form === 'table' ? undefined : index);
    }
  });

  test('cells that share an edge meet along it in space', () => {
    const cornerOf = ({ cell, side }) => surface.pose({ cell, at: surface.corners(cell)[side] }).point;
    const edges = board.places
      .flatMap(({ index }) => board.graph.ports(index))
      .filter((edge) => board.graph.twin(edge));
    expect(
      Math.max(...edges.map((edge) => distance(cornerOf(edge), cornerOf(board.graph.turn(board.graph.twin(edge), 1))))),
    ).toBeLessThan(1e-9);
  });

  test('on the map, the centre of a cell lies in that cell and no other', () => {
    for (const { index } of board.places) {
      expect(
        board.places.filter((other) => contains(board.chart.outline(other.index), board.chart.centre(index))),
      ).toEqual([board.places[index]]);
    }
  });
});
