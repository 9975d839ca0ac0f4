import { cyclic, unique } from '../../base/collections.ts';
import type { Vec2 } from '../../geometry/vector.ts';
import { hatch, hatchingsOf, OVERLAID, type Hatching } from '../hatching.ts';
import { MARK_STYLES, type MarkKind } from '../marks.ts';
import { paintGlyph, paintRim, type Likeness } from '../paint/figures.ts';
import { paintMark } from '../paint/signs.ts';
import { paintTrail } from '../paint/trails.ts';
import { GUESSED } from '../palette.ts';
import { regionPaints } from '../regions.ts';
import { tag, type Drawn } from '../tag.ts';
import { asOutlines } from '../typeface.ts';
import { pathData, type Loop } from './plate.ts';
import { BLACK, WHITE, type Styling } from './style.ts';

// Only black and white, with no grey and nothing translucent, so that any press or copier gives the same picture.

const HALOED = { fill: BLACK, stroke: WHITE, strokeWidth: 9, strokeLinejoin: 'round', paintOrder: 'stroke' };
/** In widths of the line, whose round ends take up one from each gap. */
const DASHES = [[], [3, 2.2], [0, 2], [4, 2, 0, 2], [1, 2], [4, 2, 0, 2, 0, 2], [7, 2.2], [0, 1.7, 0, 4]];
const WIDTHS = { faint: 3, plain: 5.5, bold: 8 };
/** A shadow is hatched, and a printed move needs no mark. */
const UNMARKED: readonly MarkKind[] = ['shadow', 'last'];
const DOTS = '0.1 6.5';
const OPEN = { body: WHITE, edge: BLACK, detail: BLACK };
const SOLID = { body: BLACK, edge: BLACK, detail: WHITE };

function paintHatching(loops: readonly Loop[], hatching: Hatching): Drawn {
  const rounded = (point: Vec2): string => point.map((part) => Number(part.toFixed(1))).join();
  // Some programs draw nothing for a line with no length.
  const strokes = hatch(loops, hatching).map(([a, b]) => `M${rounded(a)}${hatching.dotted ? 'h.1' : ` ${rounded(b)}`}`);
  const strokeLinecap = hatching.dotted ? 'round' : undefined;
  return tag('path', { d: strokes.join(''), fill: 'none', stroke: BLACK, strokeWidth: hatching.width, strokeLinecap });
}

/** The first side is white and the last black. One between is half of each, as neutral pieces are printed, and a guess is dotted. */
function paintPiece(piece: Likeness, players: readonly string[]): Drawn {
  if (piece.side === GUESSED)
    return [
      paintRim(piece, 3.8, { stroke: WHITE }),
      tag('g', { strokeDasharray: DOTS }, paintGlyph(piece, OPEN, asOutlines)),
    ];
  const player = players.indexOf(piece.side);
  const isLast = player === players.length - 1;
  const half = { x: 50, width: 50, height: 100, viewBox: '50 0 50 100' };
  return [
    paintRim(piece, 3.8, { stroke: WHITE }),
    paintRim(piece, 1.3, { stroke: BLACK }),
    paintGlyph(piece, isLast ? SOLID : OPEN, asOutlines),
    player > 0 && !isLast && tag('svg', half, paintGlyph(piece, SOLID, asOutlines)),
  ];
}

/** Cells differ by their hatching, and lines by their dashes. */
export const inPrint: Styling = ({ board, marks, trails, paints, captions }, game) => {
  const { regionOf } = game;
  const isRuled = board.look?.rulings !== undefined;
  const hatchings = isRuled ? [] : hatchingsOf(board);
  const colours = unique(trails.map(({ colour }) => colour));
  const shaded = new Set(marks.flatMap(({ cell, kind }) => (kind === 'shadow' ? cell : [])));
  // A colour that only repeats a number or a region's outline needs nothing in its place.
  const isTinted = (cell: number): boolean =>
    shaded.has(cell) || (paints?.has(cell) === true && !captions && paints !== regionPaints(game));
  return {
    ink: BLACK,
    edge: BLACK,
    markings: BLACK,
    regionOf: regionOf && ((cell) => board.cells[cell] && regionOf(board.cells[cell])),
    inks: { tag: HALOED, name: HALOED, legend: { fill: BLACK }, aside: { fill: BLACK } },
    face({ cell, loops, isLining }) {
      const d = pathData(loops);
      const own = hatchings[cell];
      return [
        tag('path', { d, fill: WHITE, stroke: isRuled || isLining ? WHITE : BLACK, strokeWidth: 2.4 }),
        !isLining && own && paintHatching(loops, own),
        !isLining && isTinted(cell) && paintHatching(loops, OVERLAID),
      ];
    },
    trail(sheet, trail) {
      const width = WIDTHS[trail.weight];
      const pattern = trail.weight === 'faint' ? [0, 3] : cyclic(DASHES, colours.indexOf(trail.colour));
      const dashes = pattern.map((share) => Math.max(share * width, 0.1).toFixed(1)).join(' ') || undefined;
      return paintTrail(sheet, trail, { colour: BLACK, paper: WHITE, width, dashes, casing: 7 });
    },
    mark(sheet, mark) {
      const { sign, border = sign ? 0 : 1.3 } = MARK_STYLES[mark.kind];
      const style = { colour: BLACK, border, ...(sign && { sign }) };
      return !UNMARKED.includes(mark.kind) && paintMark(sheet, { ...mark, colour: BLACK }, style, WHITE);
    },
    piece: (piece) => paintPiece(piece, game.players),
  };
};
