import type { BufferGeometry } from 'three';
import { pairs } from '../../base/collections.ts';
import { range, sum } from '../../base/numbers.ts';
import type { Pose } from '../../geometry/surface.ts';
import { distance, mix, normalise } from '../../geometry/vector.ts';
import { MARK_STYLES } from '../../drawing/marks.ts';
import { blend, INK } from '../../drawing/palette.ts';
import type { Picture, Trail } from '../../drawing/picture.ts';
import { insetLoop, type Layout } from './layout.ts';
import { MeshBuilder } from './mesh-builder.ts';
import { lifted, strokesOf } from './strokes.ts';
import { addEnding, addTube } from './tubes.ts';

// What the board hides is drawn as a draughtsman would draw it: in broken lines.

/** In units. */
const DASH = { length: 0.17, gap: 0.13, lift: 0.06 };
const RADII = { faint: 0.016, plain: 0.024, bold: 0.034 };
const OPACITY = { faint: 0.62, plain: 0.75, bold: 0.9 };
/** With more than this many, the dashes grow longer, so that every line of a large board at once stays cheap. */
const MOST_DASHES = 1200;

const lengthOf = (stroke: readonly Pose[]): number => sum(pairs(stroke).map(([a, b]) => distance(a.point, b.point)));

/** A stroke cut into straight dashes, with one at each end. */
export function dashesOf(stroke: readonly Pose[], dash: number, gap: number): Pose[][] {
  const total = lengthOf(stroke);
  const count = Math.max(1, Math.round((total + gap) / (dash + gap)));
  const stretch = total / (count * (dash + gap) - gap);
  let [index, behind] = [0, 0];
  const span = (): number => distance(stroke[index]!.point, stroke[index + 1]!.point);
  const advanceTo = (along: number): Pose => {
    for (; index < stroke.length - 2 && behind + span() < along; index++) behind += span();
    const [a, b, share] = [stroke[index]!, stroke[index + 1]!, (along - behind) / (span() || 1)];
    return { point: mix(a.point, b.point, share), normal: normalise(mix(a.normal, b.normal, share)) };
  };
  return range(count).map((step) => [0, dash].map((part) => advanceTo(stretch * (step * (dash + gap) + part))));
}

interface Line extends Pick<Trail, 'colour' | 'weight' | 'end'> {
  readonly stroke: readonly Pose[];
}

function linesOf(layout: Layout, { trails, marks }: Pick<Picture, 'trails' | 'marks'>): Line[] {
  const { unit, outlines } = layout;
  const routes = trails.flatMap((trail) =>
    strokesOf(layout, trail).map((stroke, index, strokes) => ({
      ...trail,
      end: index === strokes.length - 1 ? trail.end : undefined,
      stroke: lifted(stroke, DASH.lift * unit),
    })),
  );
  // A mark that has no sign is known by its cell's outline.
  const rims = marks.flatMap(({ cell, kind, colour }): Line[] => {
    const style = MARK_STYLES[kind];
    if (style.sign) return [];
    const loop = insetLoop(outlines[cell]!, 0.06 * unit, DASH.lift * unit);
    return [{ colour: blend(colour ?? style.colour, INK, 0.2), weight: 'faint', stroke: [...loop, loop[0]!] }];
  });
  return [...rims, ...routes];
}

/** Every trail, and the edge of every marked cell, in dashes. They float clear of the tiles, which then hide only the far ones. */
export function dashedGeometry(layout: Layout, picture: Pick<Picture, 'trails' | 'marks'>): BufferGeometry {
  const { unit } = layout;
  const lines = linesOf(layout, picture);
  const total = sum(lines.map(({ stroke }) => lengthOf(stroke)));
  const step = Math.max(unit, total / MOST_DASHES / (DASH.length + DASH.gap));
  const builder = new MeshBuilder();
  for (const { stroke, colour, weight, end } of lines) {
    builder.paint(colour, OPACITY[weight]);
    const radius = RADII[weight] * unit;
    const shaft = addEnding(builder, stroke, end, radius, 0.75 * unit);
    for (const dash of dashesOf(shaft, DASH.length * step, DASH.gap * step)) addTube(builder, dash, radius);
  }
  return builder.build();
}
