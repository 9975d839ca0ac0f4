import { InputError } from '../base/errors.ts';
import { listed, quoted } from '../base/words.ts';
import type { DrawText } from '../drawing/craft/pdf/document.ts';
import { tag } from '../drawing/tag.ts';
import { FONT_FAMILY } from '../drawing/typeface.ts';
import type { Game } from '../games/definition.ts';
import type { PdfOptions, StlOptions } from '../library/craft-types.ts';
import { paperBoard } from '../library/craft.ts';
import { pngOf } from './raster.ts';

export type BoardFlags = PdfOptions & StlOptions;

/** The flags of each kind of board to build, beside those that choose the game and the file. */
const FLAGS: Readonly<Record<string, readonly string[]>> = {
  pdf: ['size', 'equalise', 'paper', 'style', 'view'],
  stl: ['size', 'equalise', 'hole', 'view'],
};
const SHARED = ['out', 'json', 'option', 'piece', 'chapter'];
const BOARDS_ONLY = ['size', 'equalise', 'paper', 'hole'];
const PIXELS_PER_EM = 160;

/** A flag that would do nothing is refused, before anyone prints what they did not ask for. */
export function checkBoardFlags(format: string, given: readonly string[], view: string = 'net'): void {
  const own = FLAGS[format];
  const stray = given.find((flag) => (own ? ![...own, ...SHARED].includes(flag) : BOARDS_ONLY.includes(flag)));
  if (stray) {
    const files = Object.keys(FLAGS).flatMap((ending) => (FLAGS[ending]!.includes(stray) ? `.${ending}` : []));
    const use =
      files.length > 0
        ? `needs --out with a name that ends in ${listed(files, 'or')}`
        : 'does nothing to a board to build';
    throw new InputError('bad-argument', `--${stray} ${use}.`);
  }
  if (format === 'pdf' && view.toLowerCase() !== 'net')
    throw new InputError('bad-argument', `A PDF is a board to cut out, so its view is net, not ${quoted(view)}.`);
}

const drawText: DrawText = (text, { width, ascent, descent }) => {
  const height = ascent + descent;
  const line = tag('text', { y: ascent, fontSize: 1, fontWeight: 600, fontFamily: FONT_FAMILY }, text);
  const svg = tag('svg', { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${width} ${height}` }, line);
  return pngOf({ svg, width, height, window: [0, 0, width, height] }, Math.round(PIXELS_PER_EM * width));
};

export const pdfWithSystemFonts = (game: Game, flags: BoardFlags): Promise<Uint8Array> =>
  paperBoard(game, flags, drawText);
