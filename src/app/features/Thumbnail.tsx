import type { ReactElement } from 'react';
import { cyclic, oncePer } from '../../base/collections.ts';
import { centreOf, isStack, restingShapeOf, type Board } from '../../geometry/board.ts';
import { cross, dot, fromBearings, mix, normalise, scale, type Vec3 } from '../../geometry/vector.ts';
import { blend, GROUT, INK, tileColour } from '../../drawing/palette.ts';

interface Sketch {
  readonly box: string;
  readonly size: number;
  readonly rulings: string | undefined;
  readonly faces: readonly { readonly points: string; readonly fill: string; readonly opacity: number }[];
}

/** A board's cells from one side, back to front. It needs no WebGL. */
const sketchOf = oncePer((board: Board): Sketch => {
  const surface = board.surface({ ...restingShapeOf(board), spread: 0.15 });
  const toward =
    board.form !== 'table'
      ? fromBearings(0.3, board.form === 'drum' ? 0.3 : 0.65)
      : isStack(board)
        ? fromBearings(0.6, 0.4)
        : fromBearings(0, 1.15);
  const right = normalise(cross([0, 1, 0], toward));
  const up = cross(toward, right);
  const light = normalise(mix(toward, mix(up, right, -0.6), 0.4));
  const seen = (cell: number, at: Vec3): readonly [number, number] => {
    const { point } = surface.pose({ cell, at });
    return [dot(point, right), -dot(point, up)];
  };

  const faces = board.places
    .map((cell) => ({ cell, pose: centreOf(surface, cell.index) }))
    .toSorted(
      (a, b) => (a.cell.level ?? 0) - (b.cell.level ?? 0) || dot(a.pose.point, toward) - dot(b.pose.point, toward),
    )
    .map(({ cell, pose }) => {
      const outline = surface
        .corners(cell.index)
        .flatMap((corner, side, corners) =>
          [0, 0.25, 0.5, 0.75].map((share) => mix(corner, cyclic(corners, side + 1), share)),
        );
      const points = outline.map((at) => seen(cell.index, at));
      const normal = board.graph.oneSided && dot(pose.normal, toward) < 0 ? scale(pose.normal, -1) : pose.normal;
      const shade =
        dot(normal, toward) < 0 ? 0.6 : board.form === 'table' ? 0 : 0.4 * (1 - Math.max(dot(normal, light), 0));
      return {
        points,
        fill: blend(tileColour(cell, board.cells), INK, shade),
        opacity: (cell.level ?? 1) > 1 ? 0.7 : 1,
      };
    });
  const size = 2.06 * Math.max(...faces.flatMap(({ points }) => points.flat().map(Math.abs)));
  return {
    size,
    rulings: board.look?.rulings?.map((ruling) => `M${ruling.map((at) => seen(0, [...at, 0])).join(' ')}`).join(''),
    box: [-size / 2, -size / 2, size, size].join(' '),
    faces: faces.map((face) => ({
      ...face,
      points: face.points
        .flat()
        .map((part) => part.toFixed(3))
        .join(' '),
    })),
  };
});

export function Thumbnail({ board }: { board: Board }): ReactElement {
  const { box, size, faces, rulings } = sketchOf(board);
  return (
    <svg className="thumbnail" viewBox={box} stroke={GROUT} strokeWidth={size / 220} strokeLinejoin="round" aria-hidden>
      {faces.map((face, index) => (
        <polygon key={index} {...face} stroke={rulings && face.fill} />
      ))}
      {rulings && <path d={rulings} fill="none" />}
    </svg>
  );
}
