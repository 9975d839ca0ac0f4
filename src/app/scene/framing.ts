import { OrthographicCamera, PerspectiveCamera, Vector3, type Camera } from 'three';
import { oncePer } from '../../base/collections.ts';
import { offset } from '../../geometry/vector.ts';
import type { Layout } from './layout.ts';
import type { Orbit } from './orbit.ts';

export const FIELD_OF_VIEW = 17;
const SLOPE = Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
/** Room round the board for the buttons over it. */
const MARGIN = 1.12;

/** The points that must stay in view: the board's corners, and the heads of pieces on it. */
const extremesOf = oncePer(({ outlines, centres, unit, board, shape }: Layout): Vector3[] => {
  const height = board.form === 'table' ? 1.1 * (1 - shape.nesting) : 0.9;
  const points = [
    ...outlines.flat().map(({ point }) => point),
    ...centres.map(({ point, normal }) => offset(point, normal, height * unit)),
  ];
  return points.map((point) => new Vector3(...point));
});

/** Puts the camera where the orbit says, just far enough away for the whole board to fit. */
export function frame(camera: Camera, layout: Layout, orbit: Orbit, aspect: number): void {
  const inverse = orbit.orientation.clone().invert();
  const points = extremesOf(layout).map((point) => point.clone().applyQuaternion(inverse));
  const middleOf = (axis: 'x' | 'y' | 'z'): number =>
    (Math.min(...points.map((point) => point[axis])) + Math.max(...points.map((point) => point[axis]))) / 2;

  // A closed ball keeps one size as it turns; anything else is fitted as it lies.
  const looseness = ['ball', 'body'].includes(layout.board.form) ? Math.min(3 * layout.shape.unfolding, 1) : 1;
  const middle = new Vector3(middleOf('x'), middleOf('y'), middleOf('z')).multiplyScalar(looseness);
  const depth = camera instanceof PerspectiveCamera ? SLOPE : 0;
  const margin = MARGIN + 0.12 * layout.shape.nesting;
  const fitted = Math.max(
    ...points.map(
      ({ x, y, z }) =>
        margin * Math.max(Math.abs(x - middle.x) / aspect, Math.abs(y - middle.y)) + depth * (z - middle.z),
    ),
  );
  const round = (1.02 + 1.2 * layout.unit) / Math.min(aspect, 1);
  const halfHeight = round + (fitted - round) * looseness;

  const distance = halfHeight / SLOPE;
  camera.quaternion.copy(orbit.orientation);
  camera.position.copy(middle.add(new Vector3(0, 0, distance)).applyQuaternion(orbit.orientation));
  camera.updateMatrixWorld();
  const lens = { near: distance / 4, far: distance * 2, zoom: orbit.zoom };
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
