import { minBy } from '../../../base/collections.ts';
import {
  areaVector,
  cross,
  dot,
  faceNormal,
  flatten,
  length,
  normalise,
  scale,
  subtract,
  type Vec3,
} from '../../../geometry/vector.ts';
import type { Model } from './model.ts';

/** It must not begin with "solid", which would mark the file as text. */
const HEADER = 'A board from Antipode, in millimetres';
const BYTES = { header: 80, count: 4, triangle: 50 };

/** A printer has z up. A solid rests on its largest face, or the lowest of those. */
function printersAxes({ blank: { faces, isFlat } }: Model): Vec3[] {
  const foot = minBy(faces.map(areaVector), (area) => -length(area) * (1 - 0.01 * normalise(area)[1]))!;
  const z: Vec3 = isFlat ? [0, 1, 0] : scale(normalise(foot), -1);
  const x = normalise(flatten(Math.abs(z[0]) < 0.9 ? [1, 0, 0] : [0, 0, 1], z));
  return [x, cross(z, x), z];
}

/** Binary STL, with the model standing on the bed and no coordinate below 0. */
export function stlOf(model: Model): Uint8Array {
  const triangles = [
    ...model.carvings.flatMap(({ bevels, top, hole }) => [...bevels, ...top, ...hole]),
    ...model.underside,
  ];
  const axes = printersAxes(model);
  const turned = (point: Vec3): Vec3 => [dot(point, axes[0]!), dot(point, axes[1]!), dot(point, axes[2]!)];
  const corner = triangles
    .flat()
    .map(turned)
    .reduce((a, b) => [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.min(a[2], b[2])]);

  const bytes = new Uint8Array(BYTES.header + BYTES.count + BYTES.triangle * triangles.length);
  bytes.set(new TextEncoder().encode(HEADER.padEnd(BYTES.header)));
  const view = new DataView(bytes.buffer);
  view.setUint32(BYTES.header, triangles.length, true);
  triangles.forEach((triangle, index) => {
    const corners = triangle.map((point) => subtract(turned(point), corner));
    const start = BYTES.header + BYTES.count + BYTES.triangle * index;
    [faceNormal(corners), ...corners].flat().forEach((value, at) => view.setFloat32(start + 4 * at, value, true));
  });
  return bytes;
}
