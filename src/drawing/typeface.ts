import { sum } from '../base/numbers.ts';
import { asText, type Write } from './paint/labels.ts';
import { tag } from './tag.ts';
import typeface from './typeface.json' with { type: 'json' };

// The app's typeface as outlines, which `npm run typeface` extracts.

export const EM = 1000;
/** From the baseline to the middle of a line, in ems. */
export const MIDDLE = 0.35;
/** For text that has a letter with no outline. */
export const FONT_FAMILY = 'Figtree, Helvetica, Arial, sans-serif';

const LETTERS: Readonly<Record<string, readonly (number | string)[]>> = typeface.letters;
const KERNS: Readonly<Record<string, number>> = typeface.kerns;

const FULL_WIDTH = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{Extended_Pictographic}\uff01-\uff60]/u;

export const hasOutlines = (text: string): boolean => Array.from(text).every((letter) => letter in LETTERS);

/** A letter with no outline is set in some other font, so its width is a generous guess. */
function advanceOf(letter: string, next: string = ''): number {
  if (letter in LETTERS) return Number(LETTERS[letter]![0]) + (KERNS[letter + next] ?? 0);
  return /[\p{Mn}\p{Cf}]/u.test(letter) ? 0 : FULL_WIDTH.test(letter) ? 1.05 * EM : 0.68 * EM;
}

const advancesOf = (text: string): number[] =>
  Array.from(text).map((letter, index, letters) => advanceOf(letter, letters[index + 1]));

/** In ems. */
export const widthOf = (text: string): number => sum(advancesOf(text)) / EM;

/** A line as one path, in units of which an em has `EM`, from the left end of its baseline, with y running down. */
export function outlinesOf(text: string): string {
  const advances = advancesOf(text);
  return Array.from(text, (letter, index) => {
    const outline = LETTERS[letter]?.[1];
    return outline ? `M${sum(advances.slice(0, index))} 0${outline}` : '';
  }).join('');
}

export const asOutlines: Write = (label, attributes) => {
  const { text, at, size } = label;
  if (!hasOutlines(text)) return asText(label, { ...attributes, fontFamily: FONT_FAMILY });
  const [x, y] = [at[0] - (size * widthOf(text)) / 2, at[1] + MIDDLE * size];
  const { strokeWidth } = attributes;
  return tag('path', {
    ...attributes,
    fontWeight: undefined,
    strokeWidth: strokeWidth && (Number(strokeWidth) * EM) / size,
    transform: `translate(${x.toFixed(1)},${y.toFixed(1)}) scale(${(size / EM).toFixed(4)})`,
    d: outlinesOf(text),
  });
};
