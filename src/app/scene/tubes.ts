import { cyclic } from '../../base/collections.ts';
import { range } from '../../base/numbers.ts';
import type { Trail } from '../../drawing/picture.ts';
import type { Pose } from '../../geometry/surface.ts';
import { add, cross, flatten, length, normalise, offset, scale, subtract, type Vec3 } from '../../geometry/vector.ts';
import type { MeshBuilder } from './mesh-builder.ts';
import { trimmed } from './strokes.ts';

const TUBE_ANGLES = range(6).map((step) => (step * Math.PI) / 3);
/** An arrow's point stops this far short of a cell's centre. */
const SHORTFALL = 0.22;
const ARROW = { length: 0.36, radius: 0.16 };
/** An arrowhead grows, if it must, to be this many times as wide as its shaft. */
const LEAST_FLARE = 2.5;

/** A ring round `point`, at right angles to `heading`. */
function hoop({ point, normal }: Pose, heading: Vec3, radius: number): Pose[] {
  // A climb between levels heads straight along the normal, and needs another way to be up.
  const level = flatten(normal, heading);
  const up = length(level) > 0.01 ? normalise(level) : normalise(flatten([0, 0, 1], heading));
  const side = cross(heading, up);
  return TUBE_ANGLES.map((angle) => {
    const outward = add(scale(up, Math.cos(angle)), scale(side, Math.sin(angle)));
    return { point: offset(point, outward, radius), normal: outward };
  });
}

const headingOf = (from: Pose, to: Pose): Vec3 => normalise(subtract(to.point, from.point));

/** A tube along a stroke. It is broken at a sharp corner, which would otherwise pinch it. */
export function addTube(builder: MeshBuilder, stroke: readonly Pose[], radius: number): void {
  let hoops: Pose[][] = [];
  stroke.forEach((pose, index) => {
    const [before, after] = [headingOf(stroke[index - 1] ?? pose, pose), headingOf(pose, stroke[index + 1] ?? pose)];
    const sharp = index > 0 && index < stroke.length - 1 && length(add(before, after)) < 1.6;
    hoops.push(hoop(pose, sharp ? before : normalise(add(before, after)), radius));
    if (!sharp) return;
    builder.loft(hoops);
    hoops = [hoop(pose, after, radius)];
  });
  builder.loft(hoops);
}

/** Adds the arrowhead or bar that ends a stroke, and returns the part of the stroke that leads up to it. */
export function addEnding(
  builder: MeshBuilder,
  stroke: readonly Pose[],
  end: Trail['end'],
  radius: number,
  unit: number,
): readonly Pose[] {
  const size = Math.max(unit, (LEAST_FLARE * radius) / ARROW.radius);
  const shaft = end === 'arrow' ? trimmed(stroke, SHORTFALL * unit + ARROW.length * size) : stroke;
  const last = shaft.at(-1)!;
  if (end === 'arrow') {
    const tip = trimmed(stroke, SHORTFALL * unit).at(-1)!;
    const heading = headingOf(cyclic(shaft, -2), tip);
    builder.loft([hoop(last, heading, 0), hoop(last, heading, ARROW.radius * size), hoop(tip, heading, 0)]);
  } else if (end === 'bar') {
    const across = cross(last.normal, headingOf(cyclic(shaft, -2), last));
    const hoops = [
      [-0.3, 0],
      [-0.29, 1.6],
      [0.29, 1.6],
      [0.3, 0],
    ].map(([along, girth]) =>
      hoop({ ...last, point: offset(last.point, across, along! * unit) }, across, girth! * radius),
    );
    builder.loft(hoops);
  }
  return shaft;
}
