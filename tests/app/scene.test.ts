import { Matrix4, PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { compose } from '../../src/drawing/pieces.ts';
import { aimAt, FROM_ABOVE } from '../../src/drawing/aim.ts';
import { aimOf } from '../../src/drawing/camera.ts';
import { Atlas } from '../../src/app/scene/atlas.ts';
import { dashedGeometry, dashesOf } from '../../src/app/scene/dashes.ts';
import { FIELD_OF_VIEW, fitCamera } from '../../src/app/scene/framing.ts';
import { ghostsOf } from '../../src/app/scene/ghosts.ts';
import { jostle } from '../../src/app/scene/jostle.ts';
import { layOut } from '../../src/app/scene/layout.ts';
import { levelInPlay } from '../../src/app/picture/attention.ts';
import { cellAt, pointOf } from '../../src/app/scene/picking.ts';
import { stackLabels } from '../../src/app/scene/stack-labels.ts';
import { gazeOf } from '../../src/app/scene/stance.ts';
import { tileFinishes } from '../../src/app/scene/tile-finish.ts';
import { range } from '../../src/base/numbers.ts';
import { MOST_CELLS } from '../../src/games/meshes/check.ts';
import { loadGame } from '../../src/games/registry.ts';
import { cellNamed, restingShapeOf } from '../../src/geometry/board.ts';
import { distance, dot } from '../../src/geometry/vector.ts';
import { addressOf, Tab } from './tab.ts';

const CANVAS = { getBoundingClientRect: () => ({ left: 0, top: 0, width: 800, height: 800 }) };
const isDimmed = () => false;

/** A board with a white rook on each cell named, and some marks. */
function displayOf(id, rooks, marks = [], pose = {}) {
  const game = loadGame(id);
  const { board } = game;
  const pieces = new Map(rooks.map((name) => [cellNamed(board, name), { kind: 'R', player: 0 }]));
  const picture = compose(game, pieces, {
    marks: marks.map(([kind, name]) => ({ kind, cell: cellNamed(board, name) })),
  });
  return { layout: layOut(board, { ...restingShapeOf(board), ...pose }), picture, tokens: false, isDimmed };
}

function cameraOn({ layout }, { from, up }) {
  const camera = new PerspectiveCamera(FIELD_OF_VIEW);
  const facing = new Matrix4().lookAt(new Vector3(...from), new Vector3(), new Vector3(...up));
  fitCamera(camera, layout, { orientation: new Quaternion().setFromRotationMatrix(facing), zoom: 1 }, 1);
  return camera;
}

test('the atlas has a place for the name of every cell of the largest board, and draws each once', () => {
  const pen = { setTransform() {}, save() {}, restore() {} };
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => pen }) });
  onTestFinished(() => vi.unstubAllGlobals());
  const [atlas, draw] = [new Atlas(), vi.fn()];
  const names = range(MOST_CELLS).map((cell) => ({ key: `${cell}`, draw }));
  const drawFrame = () => {
    atlas.makeRoomFor(names);
    return names.map((name) => atlas.place(name));
  };
  const boxes = drawFrame();
  expect(new Set(boxes.map(String)).size).toBe(MOST_CELLS);
  expect(boxes.flat().filter((edge) => edge < 0 || edge > 1)).toEqual([]);
  expect(drawFrame()).toEqual(boxes);
  expect(draw).toHaveBeenCalledTimes(MOST_CELLS);
});

describe('the far side', () => {
  test('a piece right behind another has a ghost beside it, which wears its signs', () => {
    const display = displayOf(
      '4-6-10',
      ['c1', 'h5'],
      [
        ['capture', 'h5'],
        ['target', 'c2'],
      ],
    );
    const { board, unit } = display.layout;
    const ghosts = ghostsOf(display, cameraOn(display, aimAt(board, cellNamed(board, 'c1'))), 0.7 * unit);
    expect(ghosts).toMatchObject([{ figure: { cell: cellNamed(board, 'h5') }, signs: [{ kind: 'capture' }] }]);
    expect(distance(ghosts[0].point, [0, 0, 0])).toBeGreaterThan(0.35 * unit);
    expect(distance(ghosts[0].point, [0, 0, 0])).toBeLessThan(1.1 * unit);
  });

  test('on a torus, a cell that faces the camera has a ghost if the near side of the ring hides it', () => {
    const display = displayOf(
      'torus',
      loadGame('torus').board.cells.map(({ name }) => name),
    );
    const edgeOn = cameraOn(display, aimOf({ longitude: 0, latitude: 0, roll: 0 }));
    const hidden = ghostsOf({ ...display, tokens: true }, edgeOn, 0.1).map(
      ({ figure }) => display.layout.centres[figure.cell],
    );
    expect(hidden.some(({ normal }) => normal[2] > 0.7)).toBe(true);
    expect(hidden.some(({ point, normal }) => point[2] > 0 && normal[2] > 0.7)).toBe(false);
  });

  test.each([
    ['4-6-10', 20],
    ['globe-3', -30],
    ['cylinder', 0],
    ['cylinder', 50],
  ])('a click on a hidden piece of %s, from latitude %i, never chooses it', (id, latitude) => {
    const display = displayOf(
      id,
      loadGame(id).board.cells.map(({ name }) => name),
    );
    const camera = cameraOn(display, aimOf({ longitude: 10, latitude, roll: 0 }));
    const hidden = ghostsOf(display, camera, 0.1).map(({ figure }) => figure.cell);
    expect(hidden.length).toBeGreaterThan(10);
    for (const cell of hidden)
      expect(cellAt(display, camera, CANVAS, pointOf(display.layout, camera, CANVAS, cell))).not.toBe(cell);
  });

  test('a ghost that is wedged between two pieces slips out sideways, and one that is clear stays', () => {
    const pieces = [1.2, -1.2].map((y) => ({ from: [0, y], to: [0, y], radius: 1.3 }));
    const [wedged, clear] = jostle(
      [
        [0, 0.1],
        [9, 9],
      ].map((centre) => ({ centre, radius: 1 })),
      pieces,
      20,
    );
    for (const { from } of pieces) expect(Math.hypot(wedged[0], wedged[1] - from[1])).toBeGreaterThan(2.25);
    expect(clear).toEqual([9, 9]);
  });

  test('dashes are even, and reach both ends of a line', () => {
    const stroke = [0, 1, 8].map((x) => ({ point: [x, 0, 0], normal: [0, 1, 0] }));
    expect(dashesOf(stroke, 2, 1).map((dash) => dash.map(({ point }) => point[0]))).toEqual([
      [0, 2],
      [3, 5],
      [6, 8],
    ]);
  });

  test('any number of lines is dashed with a bounded number of triangles', () => {
    const { layout } = displayOf('4-6-10', []);
    const trails = layout.board.cells.flatMap(({ index, neighbours }) =>
      neighbours.map((other) => ({ cells: [index, other], colour: '#000000', weight: 'faint' })),
    );
    const triangles = dashedGeometry(layout, { trails: [...trails, ...trails], marks: [] }).index.count / 3;
    expect(triangles).toBeGreaterThan(5000);
    expect(triangles).toBeLessThan(25_000);
  });

  test('a saved game that is come back to, and now seen through, is still the one game', async () => {
    const tab = new Tab(undefined, addressOf('play/4-6-10', { seats: '0.0' }));
    await tab.play('b3');
    tab.openMode('explore');
    tab.workspace.amend({ ...tab.screen, view: { ...tab.screen.view, seeThrough: true } });
    tab.openMode('play');
    tab.reload();
    await tab.play('g3');
    expect(tab.screen.view.seeThrough).toBe(true);
    expect(tab.documents()).toHaveLength(1);
  });

  test('it stays on, or off, from mode to mode and on another closed board', () => {
    const tab = new Tab(undefined, addressOf('explore/4-6-10', { through: 'on' }));
    tab.openMode('play');
    expect(tab.hash).toContain('through=on');
    tab.workspace.amend({ ...tab.screen, view: { ...tab.screen.view, seeThrough: undefined } });
    tab.openMode('explore');
    expect(tab.hash).not.toContain('through');
    tab.workspace.amend({ ...tab.screen, view: { ...tab.screen.view, seeThrough: true } });
    tab.workspace.openMode('explore', loadGame('torus').definition);
    expect(tab.hash).toMatch(/torus.*through=on/);
    tab.workspace.openMode('explore', loadGame('flat').definition);
    expect(tab.hash).not.toContain('through');
  });
});

describe('a stack', () => {
  const ROOKS = ['a1:2', 'b1:2', 'c1:3', 'd1:4'];
  const LAST = [
    ['last', 'c1:1'],
    ['last', 'c1:3'],
  ];

  test.each([
    ['the fullest', [], 2],
    ['where the last move ended', LAST, 3],
    ['the chosen piece’s', [['selected', 'd1:4'], ...LAST], 4],
    ['that of a piece being looked at', [['scouted', 'd1:4'], ...LAST], 4],
  ])('the level in play is %s, and it alone is solid', (_, marks, level) => {
    const { picture } = displayOf('total', ROOKS, marks);
    expect(levelInPlay(picture)).toBe(level);
    const finishes = tileFinishes(picture, 0, { isDimmed, inPlay: level, frosted: false });
    const solid = [1, 2, 3, 4].filter((each) => finishes[cellNamed(picture.board, `h8:${each}`)].opacity === 1);
    expect(solid).toEqual([level]);
  });

  test('from above, the quarters of a square lie closer together than those of two squares', () => {
    const { board, centres } = displayOf('total', [], [], { nesting: 1 }).layout;
    const apart = (...names) => distance(...names.map((name) => centres[cellNamed(board, name)].point));
    expect(apart('a1:1', 'a1:2')).toBeLessThan(apart('a1:2', 'b1:1'));
  });

  test.each([
    ['White’s', FROM_ABOVE, 'abcdefgh', '12345678', '3412'],
    ['Black’s', { ...FROM_ABOVE, up: [0, 0, 1] }, 'hgfedcba', '87654321', '2143'],
  ])('from above on %s side, the coordinates and the key read as the board lies', (_, aim, files, ranks, key) => {
    const display = displayOf('total', [], [], { nesting: 1 });
    const camera = cameraOn(display, aim);
    const gaze = gazeOf(camera);
    const labels = stackLabels(display.layout, 1, gaze, 0.1).map((label) => ({
      ...label,
      x: dot(label.point, gaze.right),
      y: dot(label.point, gaze.up),
    }));
    const read = (keep, order) =>
      labels
        .filter(keep)
        .toSorted((a, b) => order(a) - order(b))
        .map(({ text }) => text)
        .join('');
    expect(
      read(
        ({ kind, y }) => kind === 'coordinate' && y < -4,
        ({ x }) => x,
      ),
    ).toBe(files);
    expect(
      read(
        ({ kind, x }) => kind === 'coordinate' && x < -4,
        ({ y }) => y,
      ),
    ).toBe(ranks);
    expect(
      read(
        ({ kind }) => kind === 'level',
        ({ x, y }) => x - 10 * y,
      ),
    ).toBe(key);
  });
});
