import type { BufferGeometry } from 'three';
import { MARK_STYLES } from '../../drawing/marks.ts';
import type { Mark, Trail } from '../../drawing/picture.ts';
import { isStack } from '../../geometry/board.ts';
import { facesOf, insetLoop, sizeOn, type Layout } from './layout.ts';
import { MeshBuilder } from './mesh-builder.ts';
import { lifted, strokesOf, trimmed } from './strokes.ts';
import { addEnding, addTube } from './tubes.ts';

const RADII = { faint: 0.017, plain: 0.038, bold: 0.062 };
/** The squares of a stack are small on the screen, so what is drawn on them is thicker. */
const emphasisOn = ({ board, shape }: Layout): number => (isStack(board) ? 1.7 - 0.7 * shape.nesting : 1);
/** An end that meets a piece stops shorter by this much of the piece's size. */
const CLEARANCE = { arrow: 0.2, bar: 0.5 };

/** The trails as wires laid on the board, and the marks' borders as inlays round their cells. */
export function trailGeometry(layout: Layout, trails: readonly Trail[], marks: readonly Mark[]): BufferGeometry {
  const builder = new MeshBuilder();
  for (const face of facesOf(layout)) {
    addTrails(builder, face, trails);
    addBorders(builder, face, marks);
  }
  return builder.build();
}

function addTrails(builder: MeshBuilder, layout: Layout, trails: readonly Trail[]): void {
  const { unit } = layout;
  for (const trail of trails) {
    builder.paint(trail.colour);
    const radius = RADII[trail.weight] * unit * emphasisOn(layout);
    const strokes = strokesOf(layout, trail).map((stroke) => lifted(stroke, 0.6 * radius));
    for (const stroke of strokes) {
      const end = stroke === strokes.at(-1) ? trail.end : undefined;
      const shown =
        end && trail.meetsPiece ? trimmed(stroke, CLEARANCE[end] * sizeOn(layout, trail.cells.at(-1)!)) : stroke;
      addTube(builder, addEnding(builder, shown, end, radius, unit), radius);
    }
  }
}

function addBorders(builder: MeshBuilder, layout: Layout, marks: readonly Mark[]): void {
  const { unit, outlines } = layout;
  for (const { cell, kind, colour } of marks) {
    const { border, colour: usual } = MARK_STYLES[kind];
    if (!border) continue;
    builder.paint(colour ?? usual);
    const height = (0.006 + 0.004 * border) * unit;
    builder.loft([
      insetLoop(outlines[cell]!, 0.02 * unit, height),
      insetLoop(outlines[cell]!, (0.02 + 0.045 * border * emphasisOn(layout)) * unit, height),
    ]);
  }
}
