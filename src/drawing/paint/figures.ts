import type { Path } from '../../geometry/lines.ts';
import { between, gap } from '../../geometry/plane.ts';
import type { Vec2 } from '../../geometry/vector.ts';
import { bearsLetter, GLYPH_STROKE, glyphOf, LETTER } from '../glyphs.ts';
import { locate } from '../journeys.ts';
import { PAPER, pieceColours, sideColours, type SideColours } from '../palette.ts';
import type { Figure } from '../picture.ts';
import { segmentsOf, strokesOf, type Sheet, type Stand } from '../sheet.ts';
import { ROUNDED, tag, type Attributes, type Drawn, type Tag } from '../tag.ts';
import { asText, type Write } from './labels.ts';

/** All that tells how a piece is drawn. */
export type Likeness = Pick<Figure, 'kind' | 'look' | 'side'>;

/** Where a piece is drawn, and how large. */
export type Footing = Pick<Stand, 'at' | 'pieceScale'>;

/** From the baseline to the middle of a capital, in ems. */
const HALF_CAPITAL = 0.35;

/** Puts a drawing made in a box of 100 on the map. */
export const placed = ([x, y]: Vec2, scale: number): string =>
  `translate(${x.toFixed(1)},${y.toFixed(1)}) scale(${scale.toFixed(3)}) translate(-50,-50)`;

/** A piece in a box of 100. */
export function paintGlyph({ kind, look }: Likeness, { body, edge, detail }: SideColours, write: Write = asText): Tag {
  const glyph = glyphOf({ look });
  const letter = {
    text: kind,
    at: [LETTER.x, LETTER.baseline - HALF_CAPITAL * LETTER.size],
    size: LETTER.size,
  } as const;
  return tag(
    'g',
    { fill: body, stroke: edge, strokeWidth: GLYPH_STROKE, ...ROUNDED },
    glyph.parts.map((d) => tag('path', { d })),
    tag('path', { d: glyph.detail, fill: 'none', stroke: detail }),
    glyph.inlay && tag('path', { d: glyph.inlay, fill: detail, stroke: 'none' }),
    bearsLetter({ look }) && write(letter, { fill: detail, stroke: 'none', fontWeight: LETTER.weight }),
  );
}

/** A line round a piece's whole outline, to go behind it so that none of its body is lost. */
export const paintRim = (piece: Likeness, width: number, attributes: Attributes): Tag =>
  tag('path', {
    d: glyphOf(piece).parts.join(''),
    fill: 'none',
    strokeWidth: GLYPH_STROKE * width,
    strokeLinejoin: 'round',
    ...attributes,
  });

/** On a cell, a pale piece needs a heavy outline, and a dark one a pale rim to part it from marks and lines. */
export const paintPiece = (piece: Likeness, write?: Write): Drawn => [
  piece.side === 'black'
    ? paintRim(piece, 2.2, { stroke: PAPER, strokeOpacity: 0.69 })
    : paintRim(piece, 1.9, { stroke: sideColours(piece.side).edge }),
  paintGlyph(piece, pieceColours(piece), write),
];

/** A piece on each drawing of its cell, or wherever else it is put. */
export const paintFigure = (
  { board, stands }: Sheet,
  figure: Figure,
  footings: readonly Footing[] = stands[figure.cell]!,
  piece: Drawn = paintPiece(figure),
): Tag =>
  tag(
    'g',
    { 'data-piece': `${figure.side} ${figure.kind}${board.places[figure.cell]!.name}` },
    footings.map(({ at, pieceScale }) => tag('g', { transform: placed(at, pieceScale) }, piece)),
  );

/** Where a piece is drawn at each share of the way along a path. */
export function courseOn(sheet: Sheet, path: Path): (share: number) => readonly Footing[] {
  const segments = segmentsOf(strokesOf(sheet, path));
  const lengths = segments.map(([a, b]) => gap(a, b));
  const stands = sheet.stands[path.cells[0]!]!;
  return (share) => {
    const [index, within] = locate(lengths, share);
    const segment = segments[index];
    return segment ? [{ at: between(...segment, within), pieceScale: stands[0]!.pieceScale }] : stands;
  };
}
