import { expect, test } from 'vitest';
import { readView, writeView } from '../../src/drawing/view-params.ts';
import { FROM_ABOVE, poleAim } from '../../src/drawing/aim.ts';
import { aimOf, cameraOf, turnedToward } from '../../src/drawing/camera.ts';
import { direct } from '../../src/app/stage/direction.ts';
import { cellNamed, centresOf, restingShapeOf } from '../../src/geometry/board.ts';
import { distance, dot, flatten, normalise } from '../../src/geometry/vector.ts';
import { gameOf } from '../support.ts';

const { board } = gameOf('4-6-10');
const directions = centresOf(board).map(normalise);

test('an address holds any camera exactly, and it is within a tenth of a degree of its aim', () => {
  for (const from of directions)
    for (const other of directions.filter((direction) => Math.abs(dot(direction, from)) < 0.99)) {
      const up = normalise(flatten(other, from));
      const camera = cameraOf({ from, up }, 1.234);
      expect(readView(board, writeView(board, { shape: restingShapeOf(board), camera })).camera).toEqual(camera);
      expect(Math.max(distance(aimOf(camera).from, from), distance(aimOf(camera).up, up))).toBeLessThan(Math.PI / 1800);
    }
  expect(cameraOf(FROM_ABOVE)).toEqual({ longitude: 0, latitude: 90, roll: 0, zoom: 1 });
});

test.each(['1:2:3', '0:0:0:1:1', '181:0:0:1', '0:-91:0:1', '0:0:200:1', '0:0:0:0', '0:0:0:4', '0::0:1', '1e1:0:0:1'])(
  'the camera %s is refused',
  (camera) => expect(() => readView(board, { camera })).toThrow(`Its "camera" is "${camera}"`),
);

test('a turn to the opposite pole keeps the zoom, and has a way up', () => {
  const camera = turnedToward({ longitude: 0, latitude: 90, roll: 0, zoom: 2 }, [0, -1, 0]);
  expect(camera).toMatchObject({ latitude: -90, zoom: 2 });
  expect(camera.roll).not.toBeNaN();
});

const shape = restingShapeOf(board);
const home = cameraOf(poleAim(board, 0));
const linked = { longitude: 40, latitude: -60, roll: 10, zoom: 1.5 };
const north = cellNamed(board, 'Y');
const showNorth = { board, cells: [north] };
const moved = [{ cell: north, kind: 'K', side: 'black' }];

/** A screen arrives, and gives its opening cues. */
const arrive = (view, ...cues) =>
  direct(
    undefined,
    { screen: { view: { shape, ...view } }, owner: 'a', board, opening: poleAim(board, 0), figures: [], resets: 0 },
    cues,
  );
const then = (before, changes, ...cues) => direct(before, { ...before.staging, ...changes }, cues);
const touched = (before) => ({ ...before, opening: false });
const amended = ({ staging }) => ({ ...staging.screen });

test('opening cues turn a board with no camera, and leave the address alone', () => {
  const { camera, recorded } = arrive({}, showNorth);
  expect(camera.latitude).toBeGreaterThan(45);
  expect(recorded).toBeUndefined();
});

test('a restored camera outlasts opening cues, even of a mode that comes after the user has clicked', () => {
  const first = arrive({ camera: linked }, showNorth, { board, aim: FROM_ABOVE });
  expect(first.camera).toBe(linked);
  for (const screen of [first.staging.screen, amended(first)])
    expect(then(touched(first), { screen, owner: 'b', figures: moved }, showNorth).camera).toBe(linked);
});

test('a table that the user goes on to ask for turns the board when it comes', () => {
  const first = then(arrive({ camera: linked }), { figures: moved });
  const waiting = then(touched(first), { screen: amended(first), owner: 'b', figures: [] });
  expect(then(waiting, { owner: 'c', figures: moved }, showNorth).camera.latitude).toBeGreaterThan(45);
});

test('a computer’s move turns a restored camera, with no help from the user', () => {
  const first = arrive({ camera: linked });
  const { camera, recorded } = then(first, { screen: amended(first), figures: moved }, showNorth);
  expect(camera.latitude).toBeGreaterThan(45);
  expect(camera.zoom).toBe(linked.zoom);
  expect(recorded).toBe(camera);
});

test('another tool keeps the camera that was passed to it', () => {
  const first = touched(arrive({ camera: linked }));
  expect(then(first, { screen: amended(first), owner: 'b', opening: FROM_ABOVE }).camera).toBe(linked);
});

test.each([{ pole: north }, { shape: { ...shape, unfolding: 1 } }])('leaving a held pose reopens the view', (pose) => {
  for (const camera of [undefined, linked]) {
    const after = then(touched(arrive({ ...pose, camera })), { screen: { view: { shape, camera } } });
    expect([after.camera, after.recorded]).toEqual([home, undefined]);
  }
});

test('a cue for another board is dropped', () => {
  expect(arrive({}, { board: gameOf('flat').board, aim: FROM_ABOVE }).camera).toEqual(home);
});
