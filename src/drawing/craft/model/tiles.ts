import { mean } from '../../../base/numbers.ts';
import { leftOf, sideOf, type Polygon } from '../../../geometry/polygon.ts';
import {
  add,
  centroid,
  cross,
  dot,
  faceNormal,
  flatten,
  normalise,
  offset,
  subtract,
  type Vec2,
  type Vec3,
} from '../../../geometry/vector.ts';
import type { Blank } from '../blank.ts';
import { roomIn, type Room } from '../inset.ts';

// A printed board is a core, a little smaller than the board, with a bevelled tile on each face. The bevels make the grooves.

export const GROOVE_DEPTH = 1;
/** What each tile gives up to the groove, beyond the slope of the core. */
const BEVEL = 0.75;

export interface Tile {
  readonly normal: Vec3;
  /** The face in its own plane. */
  readonly outline: Polygon;
  readonly room: Room;
  /** From the face's edges to those of the tile's top. */
  readonly inset: number;
  /** The same face of the core. */
  readonly base: readonly Vec3[];
  /** A point of the plane, or one at some depth under it. */
  readonly lift: (point: Vec2, depth?: number) => Vec3;
}

/** A solid's core is the solid squeezed along each axis, which keeps its faces flat and its grooves of much one depth. */
function sinking({ faces, isFlat }: Blank): (corner: Vec3) => Vec3 {
  if (isFlat) return (corner) => add(corner, [0, -GROOVE_DEPTH, 0]);
  const corners = faces.flat();
  const middle = centroid(corners);
  const reachOn = (axis: 0 | 1 | 2): number =>
    corners.reduce((most, corner) => Math.max(most, Math.abs(corner[axis] - middle[axis])), 0);
  const reach = [reachOn(0), reachOn(1), reachOn(2)] as const;
  const inward = (corner: Vec3): Vec3 => {
    const [x, y, z] = subtract(middle, corner);
    return [x / reach[0], y / reach[1], z / reach[2]];
  };
  const usual = mean(faces.map((face) => -dot(inward(centroid(face)), faceNormal(face))));
  return (corner) => offset(corner, inward(corner), GROOVE_DEPTH / usual);
}

export function tilesOf(blank: Blank): Tile[] {
  const sink = sinking(blank);
  return blank.faces.map((face) => {
    const normal = faceNormal(face);
    // A warped face gets a flat top, as high as its highest corner.
    const middle = centroid(face);
    const origin = offset(middle, normal, Math.max(...face.map((corner) => dot(subtract(corner, middle), normal))));
    const across = normalise(flatten(subtract(face[1]!, face[0]!), normal));
    const up = cross(normal, across);
    const drop = (point: Vec3): Vec2 => [dot(subtract(point, origin), across), dot(subtract(point, origin), up)];

    const [outline, base] = [face.map(drop), face.map(sink)];
    const footing = base.map(drop);
    const slope = Math.max(
      0,
      ...outline.flatMap((_, side) => sideOf(footing, side).map((end) => leftOf(sideOf(outline, side), end))),
    );
    return {
      normal,
      outline,
      room: roomIn(outline),
      inset: slope + BEVEL,
      base,
      lift: ([x, y], depth = 0) => offset(offset(offset(origin, across, x), up, y), normal, -depth),
    };
  });
}
