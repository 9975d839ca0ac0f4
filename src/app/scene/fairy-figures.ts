import { BoxGeometry, CylinderGeometry, Shape, ShapeGeometry, Vector2, type BufferGeometry } from 'three';
import { pairs } from '../../base/collections.ts';
import { range } from '../../base/numbers.ts';
import { OUTLINES, type FairyModel } from '../../drawing/fairy-glyphs.ts';
import { inlaid, striped } from './inlay.ts';
import { horse } from './usual-figures.ts';
import { around, battlement, collar, foot, stem, type Pattern, type Tools } from './woodwork.ts';

// A figure always turns the same side to the viewer, so what is thin or inlaid is on that side alone.

/** Where a point of a glyph falls on a figure. */
const spot = (x: number, y: number): [number, number] => [(x - 50) * 0.0115, 0.18 + (77 - y) * 0.0125];

const spots = (numbers: readonly number[]): Vector2[] =>
  range(numbers.length / 2).map((index) => new Vector2(...spot(numbers[2 * index]!, numbers[2 * index + 1]!)));

/** A glyph's outline, written with M, L and C alone. */
function traced(path: string): Shape {
  const shape = new Shape();
  for (const [, command, numbers] of path.matchAll(/([MLC])([\d. ]+)/g)) {
    const [a, b, c] = spots(numbers!.split(' ').map(Number)) as [Vector2, Vector2, Vector2];
    if (command === 'C') shape.bezierCurveTo(a.x, a.y, b.x, b.y, c.x, c.y);
    else shape[command === 'M' ? 'moveTo' : 'lineTo'](a.x, a.y);
  }
  return shape;
}

/** A jointed rod through some points of a glyph. */
const rod = (radius: number, z: number, ...points: number[]): BufferGeometry[] =>
  pairs(spots(points)).map(([a, b]) =>
    new CylinderGeometry(radius, radius, a.distanceTo(b) + radius, 5, 1, true)
      .rotateZ(b.clone().sub(a).angle() - Math.PI / 2)
      .translate((a.x + b.x) / 2, (a.y + b.y) / 2, z),
  );

const plinth = ({ turned }: Tools, radius = 0.36): BufferGeometry => turned([foot(radius), [0, 0.21]]);

const eye = ({ ball }: Tools, x: number, y: number, z: number, radius = 0.03): BufferGeometry =>
  inlaid(ball(radius, ...spot(x, y), z));

/** The knight's own head, smaller, with its neck at some place. */
const smallHorse = (tools: Tools, scale: number, x: number, y: number, z = 0): BufferGeometry[] =>
  horse(tools).map((part) => part.translate(0, -0.18, 0).scale(scale, scale, scale).translate(x, y, z));

/** An inlaid cross about the origin. */
const cross = (span: number, width = 0.06): BufferGeometry[] =>
  [new BoxGeometry(span, width, 0.08), new BoxGeometry(width, span, 0.08)].map(inlaid);

const shortStem = ({ turned }: Tools): BufferGeometry =>
  turned([foot(0.31), stem(0.21, 0.095, 0.4), collar(0.18, 0.4, 0.09), [0, 0.5]], 18);

function wheel({ turned }: Tools): BufferGeometry[] {
  return [
    turned([0.17, -0.03, 0.235, -0.03, 0.235, 0.04, 0.17, 0.04, 0.17, 0], 20),
    inlaid(turned([0.17, 0, 0, 0], 20)),
    turned([0.055, 0, 0.055, 0.06, 0, 0.07], 10),
    ...range(3).map((spoke) => new BoxGeometry(0.36, 0.05, 0.04).rotateY((spoke * Math.PI) / 3)),
  ].map((part) => part.rotateX(Math.PI / 2));
}

export const cutOut =
  (outline: string): Pattern =>
  (tools) => [plinth(tools), tools.carved(traced(outline), 0.11, 0.035)];

export const FAIRY_FIGURES: Readonly<Record<FairyModel, Pattern>> = {
  grasshopper: (tools) => [
    plinth(tools),
    tools.carved(traced(OUTLINES.insect), 0.09, 0.045).translate(0, 0.04, 0),
    ...[-0.14, 0.14].flatMap((z) => [
      tools.carved(traced(OUTLINES.thigh), 0.02, 0.022).translate(0, 0.04, z),
      ...rod(0.022, z, 75, 13, 73, 80),
      ...rod(0.02, z * 0.7, 36, 52, 25, 65, 33, 79),
    ]),
    ...rod(0.014, 0.03, 20, 30, 21, 17, 33, 7),
    ...rod(0.014, -0.03, 23, 30, 32, 19, 46, 15),
    eye(tools, 20, 38, 0.07, 0.045),
  ],
  nightrider: (tools) => [
    plinth(tools),
    tools.carved(traced(OUTLINES.crescent), 0.16, 0.025).translate(0, 0.02, 0),
    inlaid(new ShapeGeometry(traced(OUTLINES.moonlight), 6).translate(0, 0.02, 0.145)),
    ...smallHorse(tools, 0.74, -0.1, 0.31),
  ],
  camel: (tools) => [
    plinth(tools),
    tools.carved(traced(OUTLINES.camel), 0.13, 0.04).translate(-0.03, 0, 0),
    eye(tools, 20, 24, 0.075),
  ],
  zebra: (tools) => [
    plinth(tools, 0.35),
    striped(tools.carved(traced(OUTLINES.zebra), 0.11, 0.04), spot(20, 68)),
    striped(tools.carved(traced(OUTLINES.bristles), 0.03, 0.01), spot(20, 68)),
    // Stripes over the head too would hide its shape.
    tools.carved(traced(OUTLINES.zebraHead), 0.15, 0.045),
    inlaid(tools.ball(0.125, ...spot(20, 54), 0.02)),
    eye(tools, 36, 35, 0.11),
  ],
  cannon: (tools) => [
    plinth(tools),
    tools.carved(traced(OUTLINES.carriage), 0.12, 0.015).translate(-0.08, 0, 0),
    ...[
      tools.turned(
        [0, -0.36, 0.11, -0.33, 0.16, -0.24, 0.16, -0.14, 0.105, 0.38, 0.14, 0.41, 0.14, 0.47, 0.08, 0.47],
        14,
      ),
      inlaid(tools.turned([0.08, 0.47, 0, 0.44], 14)),
      tools.ball(0.055, 0, -0.39),
    ].map((part) => part.rotateZ(1.08).rotateY(0.3).translate(0.02, 0.6, -0.02)),
    ...wheel(tools).map((part) => part.translate(0, 0.39, 0.18)),
    tools
      .turned([0, -0.03, 0.235, -0.03, 0.235, 0.03, 0, 0.03], 16)
      .rotateX(Math.PI / 2)
      .translate(0, 0.39, -0.19),
  ],
  chancellor: (tools) => [
    tools.turned([foot(0.36), stem(0.25, 0.21, 0.42), [0.316, 0.49, 0.316, 0.6, 0.2, 0.6]]),
    inlaid(tools.turned([0.215, 0.6, 0.19, 0.7, 0, 0.7], 10)),
    ...around(5, battlement).map((part) =>
      part
        .scale(1.15, 1.15, 1.15)
        .rotateY(Math.PI / 2)
        .translate(0, -0.32, 0),
    ),
    ...smallHorse(tools, 0.78, 0, 0.65),
  ],
  archbishop: (tools) => [
    plinth(tools),
    ...[
      tools.turned(
        [
          [0.16, 0.18, 0.1, 0.4, 0.09, 0.6],
          collar(0.18, 0.6, 0.1),
          [0.18, 0.75, 0.21, 0.86, 0.19, 0.97, 0.12, 1.1, 0, 1.22],
        ],
        16,
      ),
      tools.ball(0.055, 0, 1.24),
      ...cross(0.2, 0.05).map((part) => part.rotateX(-0.2).translate(0, 0.92, 0.17)),
    ].map((part) => part.translate(0.15, 0, -0.03)),
    ...smallHorse(tools, 0.76, -0.13, 0.18, 0.06),
  ],
  amazon: (tools) => [
    tools.turned([foot(0.37), stem(0.25, 0.17, 0.36), collar(0.25, 0.36, 0.18), [0, 0.44]]),
    ...smallHorse(tools, 0.86, 0, 0.42),
    ...[
      inlaid(tools.turned([0, 0, 0.165, 0, 0.165, 0.05, 0.13, 0.06], 14)),
      tools.turned([0.13, 0.06, 0.18, 0.17, 0, 0.14], 14),
      ...around(5, () => new CylinderGeometry(0.012, 0.06, 0.2, 4, 1, true).rotateZ(-0.45).translate(0.18, 0.2, 0)),
      ...around(5, () => tools.ball(0.042, 0.23, 0.31)),
    ].map((part) =>
      part
        .rotateY(Math.PI / 2)
        .rotateZ(-0.12)
        .translate(0.02, 1.05, 0),
    ),
  ],
  wazir: (tools) => [
    shortStem(tools),
    tools.turned([0.1, 0.47, 0.2, 0.52, 0.25, 0.66, 0.2, 0.79, 0.1, 0.85, 0, 0.86], 14),
    ...[-0.36, 0.36].map((tilt) => tools.ring(0.21, 0.1).rotateZ(tilt).translate(0, 0.65, 0)),
    tools.carved(traced(OUTLINES.plume), 0.03, 0.015).translate(0, -0.02, 0),
    ...cross(0.22).map((part) => part.rotateX(-0.45).translate(0, 0.72, 0.29)),
  ],
  fers: (tools) => [
    shortStem(tools),
    tools.carved(traced(OUTLINES.lozenge), 0.08, 0.04).scale(0.95, 0.85, 1).translate(0, 0.19, 0),
    ...cross(0.28).map((part) => part.rotateZ(Math.PI / 4).translate(0, 0.725, 0.07)),
  ],
};
