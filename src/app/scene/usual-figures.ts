import {
  CapsuleGeometry,
  CatmullRomCurve3,
  Shape,
  SphereGeometry,
  TubeGeometry,
  Vector3,
  type BufferGeometry,
} from 'three';
import { range } from '../../base/numbers.ts';
import type { FairyModel } from '../../drawing/fairy-glyphs.ts';
import type { Model } from '../../drawing/glyphs.ts';
import { inlaid } from './inlay.ts';
import { around, battlement, collar, dome, foot, stem, type Pattern, type Tools } from './woodwork.ts';

/** The disc that bears a letter: the height of its centre, its radius, and how far each face is from its middle. */
export const MEDALLION = { centre: 0.8, radius: 0.34, face: 0.05 };

export function horse({ carved, ball }: Tools): BufferGeometry[] {
  const head = new Shape()
    .moveTo(-0.2, 0.18)
    .bezierCurveTo(-0.27, 0.38, -0.06, 0.48, -0.02, 0.64)
    .bezierCurveTo(-0.08, 0.58, -0.16, 0.6, -0.22, 0.56)
    .bezierCurveTo(-0.27, 0.49, -0.38, 0.53, -0.37, 0.63)
    .bezierCurveTo(-0.3, 0.74, -0.22, 0.87, -0.08, 0.93)
    .lineTo(-0.06, 1.05)
    .lineTo(0.05, 0.94)
    .bezierCurveTo(0.26, 0.86, 0.28, 0.5, 0.21, 0.18);
  const mane = new Shape().moveTo(0.1, 0.22).lineTo(0.02, 0.97).bezierCurveTo(0.36, 0.96, 0.38, 0.52, 0.26, 0.22);
  return [carved(head, 0.11, 0.045), carved(mane, 0.03, 0.016), inlaid(ball(0.03, -0.13, 0.8, 0.085))];
}

/** One drooping point of a jester's cap, with its bell. */
function capPoint(ball: Tools['ball'], reach: number, rise: number): BufferGeometry[] {
  const [steps, sides] = [7, 7];
  const spine = new CatmullRomCurve3(
    [
      [0.1, 0.84],
      [0.35, 1 + rise * 0.6],
      [0.75, 1.06 + rise],
      [1, 0.96 + rise * 1.6],
    ].map(([x, y]) => new Vector3(x! * reach, y, 0)),
  );
  const horn = new TubeGeometry(spine, steps, 0.1, sides);
  const position = horn.getAttribute('position');
  for (const vertex of range(position.count)) {
    const share = Math.floor(vertex / (sides + 1)) / steps;
    const thinned = new Vector3().fromBufferAttribute(position, vertex).lerp(spine.getPointAt(share), 0.85 * share);
    position.setXYZ(vertex, thinned.x, thinned.y, thinned.z);
  }
  return [horn, ball(0.055, reach, 0.94 + rise * 1.7)];
}

export const USUAL_FIGURES: Readonly<Record<Exclude<Model, FairyModel>, Pattern>> = {
  king: ({ turned }) => [
    turned([
      foot(0.37),
      stem(0.25, 0.12, 0.82),
      collar(0.23, 0.82, 0.125),
      [0.15, 1, 0.225, 1.15, 0.2, 1.19, 0.07, 1.23, 0, 1.24],
    ]),
    new CapsuleGeometry(0.046, 0.2, 2, 10).translate(0, 1.354, 0),
    new CapsuleGeometry(0.044, 0.19, 2, 10).rotateZ(Math.PI / 2).translate(0, 1.385, 0),
  ],
  queen: ({ turned, ball }) => [
    turned([
      foot(0.36),
      stem(0.24, 0.105, 0.78),
      collar(0.21, 0.78, 0.11),
      [0.135, 0.98, 0.235, 1.15, 0.17, 1.14, 0.11, 1.2, 0, 1.24],
    ]),
    ball(0.06, 0, 1.28),
    ...around(8, () => new SphereGeometry(0.042, 6, 4).translate(0.22, 1.17, 0)),
  ],
  rook: ({ turned }) => [
    turned([foot(0.35), stem(0.24, 0.185, 0.6), [0.275, 0.67, 0.275, 0.8, 0.17, 0.8, 0.17, 0.76, 0, 0.76]]),
    ...around(5, battlement),
  ],
  bishop: ({ turned, ball }) => [
    turned([
      foot(0.33),
      stem(0.22, 0.09, 0.58),
      collar(0.19, 0.58, 0.09),
      [0.15, 0.71, 0.18, 0.79, 0.165, 0.88, 0.105, 0.98, 0.03, 1.07, 0, 1.07],
    ]),
    ball(0.052, 0, 1.11),
  ],
  knight: (tools) => [tools.turned([foot(0.35), [0, 0.21]]), ...horse(tools)],
  jester: ({ turned, ball }) => [
    turned([foot(0.34), stem(0.23, 0.1, 0.58), collar(0.24, 0.56, 0.09), dome(0.16, 0.77)]),
    ...capPoint(ball, -0.37, 0),
    ...capPoint(ball, 0.37, 0),
    ...capPoint(ball, 0.1, 0.16),
  ],
  pawn: ({ turned }) => [turned([foot(0.29), stem(0.2, 0.085, 0.43), collar(0.16, 0.43, 0.08), dome(0.155, 0.63)], 18)],
  lettered({ turned }) {
    const { centre, radius, face } = MEDALLION;
    const half = [
      [0, face],
      [radius - 0.06, face],
      [radius - 0.04, face + 0.02],
      [radius, face + 0.02],
    ] as const;
    const back = half.flatMap(([out, up]) => [out, -up]);
    const front = half.toReversed().flat();
    return [
      turned([foot(0.33), stem(0.22, 0.1, 0.42), collar(0.17, 0.42, 0.06), [0, 0.52]]),
      turned([back, front], 28)
        .rotateX(Math.PI / 2)
        .translate(0, centre, 0),
    ];
  },
};
