import { cyclic, oncePer } from '../../base/collections.ts';
import { clamp, fractions } from '../../base/numbers.ts';
import { centreOf, type Board } from '../../geometry/board.ts';
import type { Pose, Shape, Surface } from '../../geometry/surface.ts';
import {
  add,
  cross,
  distance,
  dot,
  mix,
  normalise,
  offset,
  scale,
  subtract,
  type Vec3,
} from '../../geometry/vector.ts';

/** A board posed in space, with the measurements that every part of the scene shares. */
export interface Layout {
  readonly board: Board;
  readonly shape: Shape;
  readonly surface: Surface;
  readonly centres: readonly Pose[];
  /** Each cell's edge in its own coordinates, with enough points to follow a curve. */
  readonly edges: readonly (readonly Vec3[])[];
  readonly outlines: readonly (readonly Pose[])[];
  /** The width of the circle that fits inside each cell. */
  readonly rooms: readonly number[];
  /** The size to which pieces and marks are drawn. */
  readonly unit: number;
  /** From one face of a one-sided board to the other. Any other board has only one face, and this is 0. */
  readonly thickness: number;
}

/** The steps along a curved edge. Many cells are each nearly flat, and share a fixed number between them. */
const CURVE_STEPS = { least: 2, most: 6, inAll: 600 };
/** In units. */
const BAND_THICKNESS = 0.14;
/** In radii. On a ball with few cells, pieces that filled them would dwarf it. */
const LARGEST_ON_BALL = 0.34;

export function layOut(board: Board, shape: Shape): Layout {
  const thin = measured(board, shape, board.surface(shape));
  if (!board.graph.oneSided) return thin;
  const thickness = BAND_THICKNESS * thin.unit;
  const face = reposed(thin.surface, ({ point, normal }) => ({ point: offset(point, normal, thickness / 2), normal }));
  return { ...measured(board, shape, face), thickness };
}

const reposed = (surface: Surface, change: (pose: Pose) => Pose): Surface => ({
  ...surface,
  pose: (spot) => change(surface.pose(spot)),
});

/** The same spot on the other face of a one-sided board. */
export const behind = ({ thickness }: Layout, { point, normal }: Pose): Pose => ({
  point: offset(point, normal, -thickness),
  normal: scale(normal, -1),
});

/** A layout for each face that is played on. A one-sided board shows every cell on two, which run into each other at its seam. */
export const facesOf: (layout: Layout) => readonly Layout[] = oncePer((layout) => {
  if (layout.thickness === 0) return [layout];
  const turn = (pose: Pose): Pose => behind(layout, pose);
  const reverse = {
    ...layout,
    surface: reposed(layout.surface, turn),
    centres: layout.centres.map(turn),
    edges: layout.edges.map((edge) => edge.toReversed()),
    outlines: layout.outlines.map((outline) => outline.map(turn).toReversed()),
  };
  return [layout, reverse];
});

function measured(board: Board, shape: Shape, surface: Surface): Layout {
  const tiles = board.places.length * (board.graph.oneSided ? 2 : 1);
  const steps = clamp(Math.floor(CURVE_STEPS.inAll / tiles), CURVE_STEPS.least, CURVE_STEPS.most);
  const shares = fractions(surface.curved ? steps : 1).slice(0, -1);
  const centres = board.places.map(({ index }) => centreOf(surface, index));
  const edges = board.places.map(({ index }) =>
    surface
      .corners(index)
      .flatMap((corner, side, corners) => shares.map((share) => mix(corner, cyclic(corners, side + 1), share))),
  );
  const outlines = edges.map((edge, cell) => edge.map((at) => surface.pose({ cell, at })));
  const rooms = outlines.map(
    (outline, cell) =>
      2 *
      Math.min(
        ...outline.map(({ point }, index) =>
          distance(centres[cell]!.point, mix(point, cyclic(outline, index + 1).point, 0.5)),
        ),
      ),
  );
  return {
    board,
    shape,
    surface,
    centres,
    edges,
    outlines,
    rooms,
    thickness: 0,
    // A few slivers in an imported mesh must not shrink every piece.
    unit: Math.min(
      Math.max(Math.min(...rooms), 0.4 * rooms.toSorted((a, b) => a - b)[rooms.length >> 1]!),
      board.form === 'ball' || board.form === 'body' ? LARGEST_ON_BALL : Infinity,
    ),
  };
}

/** A stack is nearer to its view from above than to its usual one. */
export const isFromAbove = ({ shape }: Layout): boolean => shape.nesting > 0.5;

/** Pieces grow a little on cells with room to spare, and overflow the shrunken cells of a stack seen from above. */
export const sizeOn = ({ rooms, unit, shape }: Layout, cell: number): number =>
  (0.88 + 0.42 * shape.nesting) * unit * Math.min((rooms[cell]! / unit) ** 0.3, 1.22);

/** A loop moved inward along the board by `inset`, with mitred corners, and off it by `height`. */
export function insetLoop(loop: readonly Pose[], inset: number, height: number): Pose[] {
  return loop.map(({ point, normal }, index) => {
    const before = normalise(cross(normal, subtract(point, cyclic(loop, index - 1).point)));
    const after = normalise(cross(normal, subtract(cyclic(loop, index + 1).point, point)));
    const mitre = scale(add(before, after), 1 / Math.max(1 + dot(before, after), 0.2));
    return { point: offset(offset(point, mitre, inset), normal, height), normal };
  });
}
