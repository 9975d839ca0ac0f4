import { between, gap } from '../../geometry/plane.ts';
import type { Vec2 } from '../../geometry/vector.ts';
import { PAPER } from '../palette.ts';
import type { Trail } from '../picture.ts';
import { polyline, segmentsOf, strokesOf, type Sheet } from '../sheet.ts';
import { ROUNDED, tag, type Tag } from '../tag.ts';

/** How a trail is stroked. */
export interface Pen {
  readonly colour: string;
  readonly width: number;
  readonly dashes?: string | undefined;
  readonly opacity?: number | undefined;
  /** How much wider than the line is the band of paper under it, if it has one. */
  readonly casing?: number | undefined;
  readonly paper: string;
}

const PENS = {
  faint: { width: 4.5, dashes: '4 11', opacity: 0.75 },
  plain: { width: 7.5 },
  bold: { width: 12, casing: 5 },
};
const ENDS = { arrow: 'M14 0-22 19-22-19Z', bar: 'M-4-24h9v48h-9Z' };
/** How far short of a cell's centre an arrow stops, and any end that must clear a piece. */
const SHORTFALL = { arrow: 30, piece: 50 };

function shortened(strokes: readonly Vec2[][], shortfall: number): Vec2[][] {
  const last = strokes.at(-1) ?? [];
  const outside = last.findLastIndex((point) => gap(point, last.at(-1)!) > shortfall);
  if (outside < 0) return [...strokes];
  const [from, tip] = [last[outside]!, last.at(-1)!];
  const share = 1 - shortfall / gap(from, tip);
  return [...strokes.slice(0, -1), [...last.slice(0, outside + 1), between(from, tip, share)]];
}

export function paintTrail(
  sheet: Sheet,
  trail: Trail,
  { colour, width, dashes, opacity, casing, paper }: Pen = {
    ...PENS[trail.weight],
    colour: trail.colour,
    paper: PAPER,
  },
): Tag {
  const stand = sheet.stands[trail.cells.at(-1) ?? 0]![0];
  // One that ends out of sight has no end to draw.
  const end = stand && trail.end;
  // One that ends on a miniature is finer, though not so much finer that it is lost.
  const zoom = Math.sqrt(stand?.zoom ?? 1);
  const shortfall =
    stand && trail.meetsPiece ? SHORTFALL.piece * stand.pieceScale : end === 'arrow' && SHORTFALL.arrow * zoom;
  const strokes = shortfall ? shortened(strokesOf(sheet, trail), shortfall) : strokesOf(sheet, trail);
  const d = strokes.map(polyline).join('');
  const [from, tip] = segmentsOf(strokes).at(-1) ?? [];
  return tag(
    'g',
    { 'data-trail': trail.weight, fill: 'none', opacity, ...ROUNDED },
    !!casing && tag('path', { d, stroke: paper, strokeWidth: (width + casing) * zoom }),
    tag('path', { d, stroke: colour, strokeWidth: width * zoom, strokeDasharray: dashes }),
    end &&
      from &&
      tip &&
      tag('path', {
        'data-end': end,
        d: ENDS[end],
        fill: colour,
        stroke: paper,
        strokeWidth: 2.5,
        transform: `translate(${tip.join()}) rotate(${(Math.atan2(tip[1] - from[1], tip[0] - from[0]) * 180) / Math.PI}) scale(${zoom})`,
      }),
  );
}
