import { Matrix4, OrthographicCamera, PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { aimOf } from '../../src/drawing/camera.ts';
import { FIGURE_HEIGHTS, figureGeometry } from '../../src/app/scene/figure-geometry.ts';
import { FIELD_OF_VIEW, fitCamera } from '../../src/app/scene/framing.ts';
import { layOut, sizeOn } from '../../src/app/scene/layout.ts';
import { stackLabels } from '../../src/app/scene/stack-labels.ts';
import { gazeOf, leaning, standingMatrix } from '../../src/app/scene/stance.ts';
import { frameGeometry } from '../../src/app/scene/frame-geometry.ts';
import { boardOf, findGame, GAMES, MORE_BOARDS } from '../../src/games/registry.ts';
import { restingShapeOf } from '../../src/geometry/board.ts';

/** The points of a model that lie furthest in each of many directions. */
function hullOf(geometry) {
  const positions = geometry.getAttribute('position');
  if (positions.count === 0) return [];
  const points = Array.from({ length: positions.count }, (_, index) =>
    new Vector3().fromBufferAttribute(positions, index),
  );
  const ways = [-1, 0, 1].flatMap((x) => [-1, 0, 1, 4].flatMap((y) => [-1, 0, 1].map((z) => new Vector3(x, y, z))));
  return [...new Set(ways.map((way) => points.reduce((a, b) => (a.dot(way) >= b.dot(way) ? a : b))))];
}
const king = hullOf(figureGeometry('king'));

/** How far from the middle of the view the rim reaches, or a king on the worst cell. The edge is at 1. */
function reach(layout, rim, camera, bearings, aspect) {
  const { from, up } = aimOf(bearings);
  const facing = new Matrix4().lookAt(new Vector3(...from), new Vector3(), new Vector3(...up));
  fitCamera(camera, layout, { orientation: new Quaternion().setFromRotationMatrix(facing), zoom: 1 }, aspect);
  const gaze = gazeOf(camera);
  const kings = layout.centres.flatMap((centre, cell) => {
    const size = sizeOn(layout, cell);
    const { foot, axis } = leaning({ ...centre, size }, FIGURE_HEIGHTS.king, gaze);
    const matrix = standingMatrix(foot, axis, size, gaze);
    return king.map((point) => point.clone().applyMatrix4(matrix));
  });
  const seen = [...kings, ...rim].map((point) => point.clone().project(camera));
  return Math.max(...seen.map(({ x, y }) => Math.max(Math.abs(x), Math.abs(y))));
}

test.each([...GAMES, ...MORE_BOARDS])('the rim of $id, and a king on any cell, are wholly in view', (definition) => {
  const board = boardOf(definition);
  const resting = restingShapeOf(board);
  // A stack that is fully nested has tokens, and no figures.
  const shapes = board.adjustable.flatMap((part) =>
    (part === 'nesting' ? [0.5] : [0, 0.1, 1]).map((value) => ({ ...resting, [part]: value })),
  );
  const cameras = [new PerspectiveCamera(FIELD_OF_VIEW), new OrthographicCamera()];
  for (const shape of [resting, ...shapes]) {
    const layout = layOut(board, shape);
    const rim = hullOf(frameGeometry(layout));
    for (const [index, latitude] of [board.form === 'table' ? 7 : 0, 30, 60, 90].entries())
      for (const aspect of [0.4, 2.5]) {
        const bearings = { longitude: 50 * index, latitude, roll: aspect < 1 && board.form !== 'table' ? 90 : 0 };
        for (const camera of cameras)
          expect(reach(layout, rim, camera, bearings, aspect), JSON.stringify([shape, bearings, aspect])).toBeLessThan(
            1,
          );
      }
  }
});

test.each([0, 20, 45, 110, 200])(
  'a narrow view of a stack from longitude %i has room for its levels’ numbers',
  (longitude) => {
    const board = boardOf(findGame('total'));
    const layout = layOut(board, restingShapeOf(board));
    const camera = new PerspectiveCamera(FIELD_OF_VIEW);
    reach(layout, [], camera, { longitude, latitude: 25, roll: 0 }, 0.55);
    const gaze = gazeOf(camera);
    const numbers = stackLabels(layout, 1, gaze, 0.5).filter(({ kind }) => kind === 'level');
    expect(numbers).toHaveLength(4);
    for (const { point } of numbers)
      for (const side of [-0.35, 0.35]) {
        const edge = new Vector3(...point).addScaledVector(new Vector3(...gaze.right), side);
        expect(Math.abs(edge.project(camera).x)).toBeLessThan(1);
      }
  },
);
