import type { Polygon } from '../../geometry/polygon.ts';
import type { Vec2 } from '../../geometry/vector.ts';
import { inOneLine } from '../diagram/lettering.ts';
import { tag, type Attributes, type Tag } from '../tag.ts';
import { MIDDLE, widthOf } from '../typeface.ts';

// A page is drawn in millimetres, with y running down. It keeps to the little of SVG that `pdf/` can put on paper.

export const [BLACK, WHITE] = ['#000000', '#ffffff'];

const rounded = (length: number): number => Math.round(1000 * length) / 1000;

/** From the geometry's y, which runs up. */
export const upended = ([x, y]: Vec2): Vec2 => [x, -y];

export const lineThrough = (points: readonly Vec2[]): string =>
  `M${points.map((point) => point.map(rounded).join(' ')).join('L')}`;

export const loopOf = (polygon: Polygon): string => `${lineThrough(polygon)}Z`;

export const boxOf = ([x, y]: Vec2, width: number, height: number): string =>
  `M${rounded(x)} ${rounded(y)}h${rounded(width)}v${rounded(height)}h${rounded(-width)}Z`;

export const moved = ([x, y]: Vec2): string => `translate(${rounded(x)},${rounded(y)})`;

export const stroked = (d: string, attributes: Attributes): Tag | false =>
  d !== '' && tag('path', { d, fill: 'none', stroke: BLACK, ...attributes });

/** One line of text, with the middle of its height at a point. It is centred there too, unless it has a `textAnchor`. */
export const words = (text: string, [x, y]: Vec2, size: number, attributes: Attributes = {}): Tag =>
  tag(
    'text',
    { x: rounded(x), y: rounded(y + MIDDLE * size), fontSize: rounded(size), textAnchor: 'middle', ...attributes },
    text,
  );

/** A user's text on one line, cut short if it is wider than so many ems. */
export function shortened(text: string, ems: number): string {
  const line = inOneLine(text);
  if (widthOf(line) <= ems) return line;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(line)) {
    if (widthOf(`${kept}${segment}…`) > ems) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}
