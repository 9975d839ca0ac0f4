import { describe, expect, test } from 'vitest';
import { arrange, cellSize, mapOf } from '../../src/drawing/arrangement.ts';
import { legsBetween, mapOnLegs, shortCut } from '../../src/app/map/transition.ts';
import { cellToward, sheetFrom } from '../../src/drawing/sheet.ts';
import { loadGame } from '../../src/games/registry.ts';
import { cellNamed } from '../../src/geometry/board.ts';
import { polyhedronBoard, normalised } from '../../src/geometry/boards/polyhedron.ts';
import { isGreatCircle } from '../../src/geometry/circles.ts';
import { circuit, edgeLines, stepsOf } from '../../src/geometry/lines.ts';
import { aspectOn, centredMap } from '../../src/geometry/maps/centred.ts';
import { chartMap } from '../../src/geometry/maps/chart-map.ts';
import { hemispheresMap } from '../../src/geometry/maps/hemispheres.ts';
import { meshOf } from '../../src/geometry/mesh.ts';
import { gap } from '../../src/geometry/plane.ts';
import { areaOf } from '../../src/geometry/polygon.ts';
import { wythoff } from '../../src/geometry/wythoff.ts';

const boardOf = (id) => loadGame(id).board;
const BALLS = {
  ...Object.fromEntries(['4-6-10', '5-6-6', '3-4-5-4', '4-6-8', 'globe-2', 'globe-3'].map((id) => [id, boardOf(id)])),
  // No cell of these has a cell opposite: its antipode is a corner, or on an edge.
  tetrahedron: polyhedronBoard(normalised(meshOf(wythoff([1, 0, 0], 3)))),
  prism: polyhedronBoard(
    normalised({
      vertices: [-1, 1].flatMap((y) =>
        [0, 1, 2].map((third) => [Math.sin((third * 2 * Math.PI) / 3), y, Math.cos((third * 2 * Math.PI) / 3)]),
      ),
      faces: [
        [2, 1, 0],
        [3, 4, 5],
        [0, 1, 4, 3],
        [1, 2, 5, 4],
        [2, 0, 3, 5],
      ],
    }),
  ),
};
const centredOn = (board, cell, turn = 0) => centredMap(board, aspectOn(board, cell, turn));
const someCells = (board) => board.cells.filter(({ index }) => index % 13 === 0 || index < 3).map(({ index }) => index);

function encloses(curve, [x, y]) {
  const crossings = curve.filter(([ax, ay], index) => {
    const [bx, by] = curve.at(index - 1);
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossings.length % 2 === 1;
}

const cellsAt = ({ patches }, point) =>
  [...patches.keys()].filter((cell) =>
    patches[cell].some(({ outline, hole = [] }) => encloses(outline, point) && !encloses(hole, point)),
  );

function expectPiecesInTheirCells(map) {
  for (const [cell, copies] of map.patches.entries())
    for (const { centre } of copies.filter(({ isScrap }) => !isScrap)) expect(cellsAt(map, centre)).toEqual([cell]);
}

function reachedByArrows(board, map) {
  const sheet = sheetFrom(board, map);
  const found = new Map([['0 0', { cell: 0, copy: 0 }]]);
  for (const from of found.values()) {
    for (const way of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const to = cellToward(sheet, from, way);
      if (to && !found.has(`${to.cell} ${to.copy}`)) found.set(`${to.cell} ${to.copy}`, to);
    }
  }
  return new Set([...found.values()].map(({ cell }) => cell)).size;
}

describe.each(Object.entries(BALLS))('%s', (_, board) => {
  test('centred on a cell, the cells fill one disc and each holds its own piece', () => {
    for (const cell of someCells(board)) {
      const map = centredOn(board, cell);
      const patches = map.patches.flat();
      const rings = patches.filter(({ hole }) => hole);
      expect(rings).toHaveLength(1);
      expect(gap(patches[cell].centre, [0, 0])).toBeCloseTo(0);
      const inside = patches.filter(({ hole }) => !hole).reduce((area, { outline }) => area + areaOf(outline), 0);
      expect(inside / -areaOf(rings[0].hole)).toBeCloseTo(1, 2);
      expectPiecesInTheirCells(map);
    }
  });

  test('in hemispheres, each cell holds its own piece', () => expectPiecesInTheirCells(hemispheresMap(board, 1)));

  test('the arrow keys reach every cell', () => {
    const maps = [
      chartMap(board, Math.PI),
      ...[0, -Math.PI / 4, -Math.PI / 2].map((turn) => hemispheresMap(board, turn)),
    ];
    for (const map of [...maps, ...someCells(board).map((cell) => centredOn(board, cell))])
      expect(reachedByArrows(board, map)).toBe(board.cells.length);
  });
});

test.each(['4-6-10', '4-6-8'])('on %s, every great circle through the centre is a straight spoke to the rim', (id) => {
  const board = BALLS[id];
  const circles = edgeLines(board.graph).filter((line) => isGreatCircle(board, line));
  expect(circles.length).toBeGreaterThan(8);
  for (const line of circles) {
    for (const cell of line.cells.slice(0, 4)) {
      const map = centredOn(board, cell);
      const strokes = stepsOf({ cells: circuit(line), line }).flatMap((step) => map.track(...step));
      const points = strokes.flat();
      const [x, y] = points.reduce((far, point) => (Math.hypot(...point) > Math.hypot(...far) ? point : far));
      const aside = points.map((point) => Math.abs(point[0] * y - point[1] * x) / Math.hypot(x, y));
      expect(Math.max(...aside)).toBeLessThan(0.001);
      expect(cellsAt(map, [x, y])).toEqual([board.cells[cell].antipode]);
      // It leaves at the rim and comes back opposite, and is not drawn across the map between.
      expect(
        Math.max(...strokes.flatMap((stroke) => stroke.slice(1).map((point, at) => gap(point, stroke[at])))),
      ).toBeLessThan(0.5);
    }
  }
});

describe('4-6-10', () => {
  const board = BALLS['4-6-10'];
  const cell = (name) => cellNamed(board, name);
  const centreOn = (map, name) => map.patches[cell(name)][0].centre;

  test('every map shows the ball from outside, with north up until it is turned', () => {
    for (const [map, way] of [
      [chartMap(board), 1],
      [centredOn(board, cell('f2')), 1],
      [hemispheresMap(board), 1],
      [chartMap(board, Math.PI), -1],
      [centredOn(board, cell('f2'), Math.PI), -1],
    ]) {
      expect(Math.sign(centreOn(map, 'g2')[0] - centreOn(map, 'e2')[0])).toBe(way);
      expect(Math.sign(centreOn(map, 'f3')[1] - centreOn(map, 'f1')[1])).toBe(way);
    }
  });

  test('the equator is in both hemispheres, and a step to or from it stays in one', () => {
    const map = hemispheresMap(board);
    const { stands } = sheetFrom(board, map);
    const twice = board.cells.filter(({ index }) => stands[index].length === 2);
    expect(twice.map(({ name }) => name).join(' ')).toBe('k3 l3 m3 n3 o3 p3 q3 r3 s3 t3');
    const [south, north] = map.patches[cell('k3')];
    const [[up], [on]] = [map.track(cell('a2'), cell('k3')), map.track(cell('k3'), cell('b4'))];
    expect(gap(up.at(-1), south.centre)).toBeCloseTo(0);
    expect(gap(on[0], north.centre)).toBeCloseTo(0);
  });

  test('files k to t are lettered in their cells, and the rest along the foot', () => {
    for (const [turn, foot] of [
      [0, 'abcdefghij'],
      [Math.PI, 'jihgfedcba'],
    ]) {
      const { tags, legends } = chartMap(board, turn);
      expect([...tags].map(([index, text]) => `${board.cells[index].name[0]}${text}`).join(' ')).toBe(
        'kk ll mm nn oo pp qq rr ss tt',
      );
      const files = legends.filter(({ text }) => /[a-w]/.test(text)).toSorted((a, b) => a.at[0] - b.at[0]);
      expect(files.map(({ text }) => text).join('')).toBe(foot);
    }
  });
});

describe.each(['4-6-10', 'globe-3', 'tetrahedron', 'prism'])('the transitions of %s', (id) => {
  const board = BALLS[id];
  const chart = { kind: 'chart', turn: Math.PI };
  const hemispheres = { kind: 'hemispheres', turn: -Math.PI / 4 };
  const [near, far] = [2, board.cells[2].antipode ?? 0].map((centre) => ({ kind: 'centred', centre, turn: 0 }));
  const farthestMove = (a, b) =>
    Math.max(...a.patches.map(([{ centre }], cell) => gap(centre, b.patches[cell][0].centre)));

  test.each([
    [chart, hemispheres],
    [hemispheres, near],
    [near, far],
    [far, chart],
  ])('begin on one map and end on the other: $kind', (from, to) => {
    const [start, end] = [mapOf(board, from), mapOf(board, to)];
    for (const legs of [legsBetween(board, from, to), [shortCut(start, end)]]) {
      expect(farthestMove(mapOnLegs(legs, 0), start)).toBeCloseTo(0);
      expect(farthestMove(mapOnLegs(legs, 1), end)).toBeCloseTo(0);
      if (legs[1]) expect(farthestMove(legs[0].mapAt(1), legs[1].mapAt(0))).toBeCloseTo(0);
      const points = mapOnLegs(legs, 0.4)
        .patches.flat()
        .flatMap(({ outline }) => outline);
      expect(points.flat().every(Number.isFinite)).toBe(true);
    }
  });
});

test('a chart bends into hemispheres with no cell lying over another', () => {
  const board = BALLS['globe-3'];
  expectPiecesInTheirCells(
    mapOnLegs(legsBetween(board, { kind: 'chart', turn: 0 }, { kind: 'hemispheres', turn: 0 }), 0.5),
  );
});

test('each of three players can be at the foot, with every file and rank lettered', () => {
  const board = boardOf('jester');
  const lettering = (turn) =>
    chartMap(board, turn)
      .legends.map(({ text }) => text)
      .toSorted();
  for (const turn of [(2 * Math.PI) / 3, (4 * Math.PI) / 3]) {
    const map = chartMap(board, turn);
    expect(lettering(turn)).toEqual(lettering(0));
    expect(map.legends.flatMap(({ at }) => cellsAt(map, at))).toEqual([]);
    expect(reachedByArrows(board, map)).toBe(board.cells.length);
  }
});

describe('a stack', () => {
  const board = boardOf('total');
  const arranged = (width, height, enlarged) =>
    arrange(board, { projection: undefined, turn: 0, enlarged }, { width, height });

  test.each([
    [1200, 300, 1],
    [500, 500, 2],
    [300, 1200, 4],
  ])('in %i by %i has %i rows', (width, height, rows) => {
    expect(new Set(arranged(width, height).placings.map(({ at }) => at[1])).size).toBe(rows);
  });

  test('has one level enlarged only where all four would be too small to tap', () => {
    const wish = { level: 2, always: false };
    expect(arranged(600, 600, wish).placings.map(({ zoom }) => zoom)).toEqual([1, 1, 1, 1]);
    for (const [width, height] of [
      [360, 270],
      [270, 360],
    ]) {
      const arrangement = arranged(width, height, wish);
      expect(arrangement.placings.map(({ zoom }) => zoom === 1)).toEqual([false, true, false, false]);
      expect(cellSize(board, arrangement, { width, height })).toBeGreaterThan(28);
      expectPiecesInTheirCells(mapOf(board, arrangement));
    }
  });
});
