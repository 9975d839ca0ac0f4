import { OrthographicCamera, PerspectiveCamera, Vector3, type Camera } from 'three';
import { oncePer } from '../../base/collections.ts';
import { isStack } from '../../geometry/board.ts';
import { length, offset } from '../../geometry/vector.ts';
import { modelOf } from '../../drawing/glyphs.ts';
import type { Figure } from '../../drawing/picture.ts';
import { FIGURE_HEIGHTS } from './figure-geometry.ts';
import { frameExtremes } from './frame-geometry.ts';
import { sizeOn, type Layout } from './layout.ts';
import type { Orbit } from './orbit.ts';
import { gazeOf, leaning, type Gaze } from './stance.ts';

export const FIELD_OF_VIEW = 17;
const SLOPE = Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
/** Room round the board. */
const MARGIN = 1.06;

/** The room that the top of a piece needs all round it, in sizes. */
const HEADROOM = 0.2;
/** From the middle of a stack's outermost square to the far side of its level's number, in squares. */
const NUMBER_REACH = 1.8;

/** The points that the margin is kept round: the board's corners and frame, and the heads of most pieces on it. */
const extremesOf = oncePer((layout: Layout): Vector3[] => {
  const { outlines, centres, unit, board, shape } = layout;
  const height = board.form === 'table' ? 1.1 * (1 - shape.nesting) : 0.9;
  const points = [
    ...[...outlines.flat(), ...frameExtremes(layout)].map(({ point }) => point),
    ...centres.map(({ point, normal }) => offset(point, normal, height * unit)),
  ];
  return points.map((point) => new Vector3(...point));
});

const bareReachOf = oncePer(({ outlines }: Layout): number =>
  Math.max(...outlines.flat().map(({ point }) => length(point))),
);

/** The radius that holds a closed board with a piece of some height on any cell, however it is turned. */
const reachOf = (layout: Layout, height: number): number =>
  Math.max(
    bareReachOf(layout),
    ...layout.centres.map(({ point, normal }, cell) => {
      const size = sizeOn(layout, cell);
      return length(offset(point, normal, height * size)) + HEADROOM * size;
    }),
  );

/** The height to leave room for. A board with no king on it can be drawn larger. */
export const tallestOf = (figures: readonly Figure[]): number =>
  Math.max(FIGURE_HEIGHTS.rook, ...figures.map((figure) => FIGURE_HEIGHTS[modelOf(figure)]));

/** Where the top of the tallest piece would be on each cell. A stack seen from above has only tokens. */
function crownsOf(layout: Layout, gaze: Gaze): { point: Vector3; room: number }[] {
  const height = FIGURE_HEIGHTS.king * Math.min(2 - 2 * layout.shape.nesting, 1);
  return layout.centres.map((centre, cell) => {
    const size = sizeOn(layout, cell);
    const { foot, axis } = leaning({ ...centre, size }, height, gaze);
    return { point: new Vector3(...offset(foot, axis, height * size)), room: HEADROOM * size };
  });
}

/** Puts the camera where the orbit says, just far enough away for the whole board and any piece on it to fit. */
export function fitCamera(
  camera: Camera,
  layout: Layout,
  orbit: Pick<Orbit, 'orientation' | 'zoom'>,
  aspect: number,
  tallest: number = FIGURE_HEIGHTS.king,
): void {
  camera.quaternion.copy(orbit.orientation);
  const inverse = orbit.orientation.clone().invert();
  const points = extremesOf(layout).map((point) => point.clone().applyQuaternion(inverse));
  const middleOf = (axis: 'x' | 'y' | 'z'): number =>
    (Math.min(...points.map((point) => point[axis])) + Math.max(...points.map((point) => point[axis]))) / 2;

  // A closed ball keeps one size as it turns; anything else is fitted as it lies.
  const looseness = ['ball', 'body'].includes(layout.board.form) ? Math.min(3 * layout.shape.unfolding, 1) : 1;
  const middle = new Vector3(middleOf('x'), middleOf('y'), middleOf('z')).multiplyScalar(looseness);
  const depth = camera instanceof PerspectiveCamera ? SLOPE : 0;
  // A stack has lettering beside it, which needs room when it is seen from above or is wider than it is tall.
  const isSquat = (layout.board.columns[0]?.length ?? Infinity) < 4;
  const margin = MARGIN + 0.14 * Math.max(layout.shape.nesting, Number(isSquat));
  const needOf = ({ x, y, z }: Vector3, spare: number, room: number): number =>
    spare * Math.max((Math.abs(x - middle.x) + room) / aspect, Math.abs(y - middle.y) + room) + depth * (z - middle.z);
  const fitted = Math.max(...points.map((point) => needOf(point, margin, 0)));
  const numberReach = NUMBER_REACH * (1 - layout.shape.nesting);
  const numbers = (isStack(layout.board) ? layout.centres : []).map(({ point }) => {
    const { x, z } = new Vector3(...point).applyQuaternion(inverse);
    return needOf(new Vector3(x + Math.sign(x - middle.x) * numberReach, middle.y, z), 1, 0);
  });
  const round = reachOf(layout, tallest) * Math.hypot(1 / Math.min(aspect, 1), SLOPE);
  const halfHeight = Math.max(
    round + (fitted - round) * looseness,
    ...numbers,
    ...(looseness > 0 ? crownsOf(layout, gazeOf(camera)) : []).map(({ point, room }) =>
      needOf(point.applyQuaternion(inverse), 1, room),
    ),
  );

  camera.position.copy(middle.add(new Vector3(0, 0, halfHeight / SLOPE)).applyQuaternion(orbit.orientation));
  camera.updateMatrixWorld();
  setLens(camera, halfHeight, aspect, orbit.zoom);
}

function setLens(camera: Camera, halfHeight: number, aspect: number, zoom: number): void {
  const distance = halfHeight / SLOPE;
  const lens = { near: distance / 4, far: distance * 2, zoom };
  if (camera instanceof PerspectiveCamera) Object.assign(camera, lens, { aspect }).updateProjectionMatrix();
  if (camera instanceof OrthographicCamera) {
    Object.assign(camera, lens, {
      top: halfHeight,
      bottom: -halfHeight,
      left: -halfHeight * aspect,
      right: halfHeight * aspect,
    }).updateProjectionMatrix();
  }
}
