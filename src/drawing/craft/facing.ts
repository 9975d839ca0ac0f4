import { clamp } from '../../base/numbers.ts';
import type { Polygon } from '../../geometry/polygon.ts';
import type { Rules } from '../../rules/rules.ts';
import type { StyleName } from '../diagram/diagram.ts';
import { hatch, hatchingsOf } from '../hatching.ts';
import { PAPER, tileColour } from '../palette.ts';
import { regionPaints } from '../regions.ts';
import { tag, type Drawn } from '../tag.ts';
import { lineThrough, loopOf, stroked } from './pen.ts';
import { rulingsIn } from './rulings.ts';

/** How the faces of a board are told apart. */
export interface Facing {
  readonly style: StyleName;
  /** Lines are drawn through the cells, and none round them. */
  readonly isRuled: boolean;
  /** Covers a face's outline on the page. Hatching keeps to `field`, if that is less than all of it. */
  cover(cell: number, outline: Polygon, field?: Polygon): Drawn;
  /** Whether a rule puts two neighbours in different regions. */
  parts(cell: number, other: number): boolean;
}

/** The width of cell that hatching is scaled to: fine enough to suit small cells, and never so coarse as to rival a fold. */
const HATCHED_CELL = { least: 9, most: 17 };

export function facingOf(rules: Rules, style: StyleName, cellWidth: number): Facing {
  const { board } = rules;
  const regions = regionPaints(rules);
  const scale = clamp(cellWidth, HATCHED_CELL.least, HATCHED_CELL.most) / 100;
  const colourOf = (cell: number): string =>
    regions?.get(cell) ?? (cell < board.places.length ? tileColour(board.places[cell]!, board.cells) : PAPER);

  const isRuled = board.look?.rulings !== undefined;
  const hatched = (cell: number, field: Polygon): Drawn => {
    const hatching = hatchingsOf(board)[cell];
    if (!hatching) return undefined;
    const [gap, width] = [scale * hatching.gap, scale * hatching.width];
    const strokes = hatch([field], { ...hatching, gap, width });
    return stroked(strokes.map(lineThrough).join(''), { strokeWidth: hatching.dotted ? width : 0.6 * width });
  };

  return {
    style,
    isRuled,
    parts: (cell, other) => regions?.get(cell) !== regions?.get(other),
    cover(cell, outline, field = outline) {
      const colour = colourOf(cell);
      return [
        // The hairline hides the cracks that a screen shows between two fills.
        style === 'colour'
          ? tag('path', { d: loopOf(outline), fill: colour, stroke: colour, strokeWidth: 0.1 })
          : hatched(cell, field),
        isRuled && stroked(rulingsIn(board, cell, outline).map(lineThrough).join(''), { strokeWidth: 3 * scale }),
      ];
    },
  };
}
