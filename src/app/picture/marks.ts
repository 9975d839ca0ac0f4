import { circle } from './glyphs.ts';
import { ACCENT, blend, DANGER, INK, LAST_MOVE, PEN, RIVAL, SHADE, tileColour } from './palette.ts';
import type { Picture } from './picture.ts';

export interface MarkStyle {
  readonly colour: string;
  /** A path in a box of 100, filled with the even-odd rule. */
  readonly sign?: string;
  /** How strongly the cell is washed with the colour. */
  readonly wash?: number;
  /** The width of a line round the cell's edge. */
  readonly border?: number;
  /** The words for someone who cannot see it. */
  readonly meaning?: string;
}

const CROSS = 'M50 42 63 29 71 37 58 50 71 63 63 71 50 58 37 71 29 63 42 50 29 37 37 29Z';
const CORNERS = 'M4 4H32L4 32ZM96 4V32L68 4ZM96 96H68L96 68ZM4 96V68L32 96Z';
const BURST = `M${Array.from({ length: 24 }, (_, index) => {
  const [radius, angle] = [index % 2 ? 37 : 49, (index * Math.PI) / 12];
  return `${(50 + radius * Math.cos(angle)).toFixed(1)} ${(50 + radius * Math.sin(angle)).toFixed(1)}`;
}).join(' ')}Z`;

/** Each kind differs from the others in shape, and not only in colour. */
const STYLES = {
  selected: { colour: ACCENT, wash: 0.14, border: 1.5, meaning: 'selected' },
  pointed: { colour: INK, border: 0.8 },
  target: { colour: ACCENT, sign: circle(50, 50, 15), meaning: 'can be reached' },
  vertical: { colour: '#0c8457', sign: 'M50 24 67 46H33ZM50 76 33 54H67Z', meaning: 'reached by a vertical move' },
  total: { colour: '#8d3fd1', sign: 'M50 31 69 50 50 69 31 50Z', meaning: 'reached by a total move' },
  guarded: { colour: ACCENT, sign: circle(50, 50, 16) + circle(50, 50, 9), meaning: 'reached only by a capture' },
  capture: { colour: DANGER, sign: CORNERS, wash: 0.2, meaning: 'can be captured' },
  last: { colour: LAST_MOVE, wash: 0.5, meaning: 'last move' },
  check: { colour: DANGER, sign: BURST, wash: 0.45, meaning: 'in check' },
  blocked: { colour: DANGER, sign: CROSS, meaning: 'blocked' },
  culprit: { colour: DANGER, border: 1.5, wash: 0.15, meaning: 'in the way' },
  antipode: { colour: INK, sign: circle(50, 50, 30) + circle(50, 50, 25) + circle(50, 50, 6), meaning: 'antipode' },
  shadow: { colour: SHADE, wash: 0.42, meaning: 'in shadow' },
  noted: { colour: ACCENT, wash: 0.3, meaning: 'picked out' },
  missed: { colour: SHADE, sign: circle(50, 50, 24) + circle(50, 50, 15), wash: 0.35, meaning: 'missed' },
  'edge-on': { colour: INK, sign: 'M22 34H78V42H22ZM22 58H78V66H22Z', wash: 0.25, meaning: 'edge-on' },
  announced: { colour: RIVAL, border: 1.8, wash: 0.3, meaning: 'announced' },
  ringed: { colour: PEN, border: 2.2, wash: 0.2, meaning: 'ringed' },
} satisfies Record<string, MarkStyle>;

export type MarkKind = keyof typeof STYLES;

export const MARK_STYLES: Readonly<Record<MarkKind, MarkStyle>> = STYLES;

/** The colour of every cell and landmark, with its paint and washes. */
export function cellColours({ board, paints, marks }: Pick<Picture, 'board' | 'paints' | 'marks'>): string[] {
  const colours = board.places.map((cell) => paints?.get(cell.index) ?? tileColour(cell, board.cells));
  for (const { cell, kind, colour } of marks) {
    const style = MARK_STYLES[kind];
    if (style.wash) colours[cell] = blend(colours[cell]!, colour ?? style.colour, style.wash);
  }
  return colours;
}
