import { cellColours, MARK_STYLES } from '../../drawing/marks.ts';
import { blend, GROUT } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';

/** What is to stand out, and what to give way. */
export interface Emphasis {
  /** Whether a cell is on a level other than the one singled out. */
  readonly isDimmed: (cell: number) => boolean;
  /** The level of a stack that is wood, while the others are glass. */
  readonly inPlay: number | undefined;
  /** The far side is showing through. */
  readonly frosted: boolean;
  /** The page behind the board is dark. */
  readonly dark: boolean;
}

export interface Finish {
  readonly tile: string;
  readonly grout: string;
  readonly opacity: number;
}

const GLASS = { light: '#cfe7e3', dark: '#569695' };
/** Over a dark page, that glass would be as dark as the black pieces on it. */
const LIT_GLASS = { light: '#e4f5f2', dark: '#9cc6c3' };
const FROST = '#e6f0f2';
const OPACITY = { glass: 0.46, lit: 0.6, marked: 0.72, dimmed: 0.07 };

/** How every tile looks. `nesting` is how far a stack has closed up to be seen from above. */
export function tileFinishes(picture: Picture, nesting: number, emphasis: Emphasis): Finish[] {
  const { isDimmed, inPlay, frosted, dark } = emphasis;
  const [pane, clear] = dark ? [LIT_GLASS, OPACITY.lit] : [GLASS, OPACITY.glass];
  const { board, marks, paints } = picture;
  const usual = cellColours({ board, marks: [] });
  const isGlass = (cell: number): boolean => board.places[cell]!.level !== inPlay;
  // From above, a square's levels share its colour, so that it still reads as one square of a chessboard.
  const squareOf = (cell: number): string => usual[cell % (board.columns.length || usual.length)]!;
  const tints = board.places.map(({ index, chequer }) => {
    const own = isGlass(index) ? pane[chequer === 'dark' ? chequer : 'light'] : usual[index]!;
    const tint = blend(own, blend(squareOf(index), FROST, isGlass(index) ? 0.3 : 0), nesting);
    return [index, frosted ? blend(tint, FROST, 0.3) : tint] as const;
  });
  const colours = cellColours({ board, marks, paints: new Map([...tints, ...(paints ?? [])]) });
  const washed = new Set([
    ...marks.filter(({ kind }) => kind !== 'shadow' && MARK_STYLES[kind].wash).map(({ cell }) => cell),
    ...(paints?.keys() ?? []),
  ]);
  return colours.map((tile, cell) => {
    const glass = Math.max(washed.has(cell) ? OPACITY.marked : clear, nesting);
    return {
      tile,
      grout: blend(isGlass(cell) ? GLASS.dark : GROUT, tile, 0.7 * nesting),
      opacity: isDimmed(cell) ? OPACITY.dimmed : isGlass(cell) ? glass : 1,
    };
  });
}
