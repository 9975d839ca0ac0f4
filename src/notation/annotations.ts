import { GLYPHS } from './pgn/tokens.ts';

export interface Annotation {
  /** Its number as a numeric annotation glyph. */
  readonly nag: number;
  readonly meaning: string;
}

/** The glyphs that are offered. A move has at most one of each group. */
export const ANNOTATIONS: Readonly<Record<'move' | 'position', readonly Annotation[]>> = {
  move: [
    { nag: 3, meaning: 'Brilliant move' },
    { nag: 1, meaning: 'Good move' },
    { nag: 5, meaning: 'Interesting move' },
    { nag: 6, meaning: 'Doubtful move' },
    { nag: 2, meaning: 'Mistake' },
    { nag: 4, meaning: 'Blunder' },
  ],
  position: [
    { nag: 18, meaning: 'White is winning' },
    { nag: 16, meaning: 'White is better' },
    { nag: 14, meaning: 'White is slightly better' },
    { nag: 10, meaning: 'The position is level' },
    { nag: 13, meaning: 'The position is unclear' },
    { nag: 15, meaning: 'Black is slightly better' },
    { nag: 17, meaning: 'Black is better' },
    { nag: 19, meaning: 'Black is winning' },
  ],
};

/** The glyphs for a position that favour neither White nor Black, and so suit any players. */
export const IMPARTIAL: readonly number[] = [10, 13];

/** A glyph as it is printed. */
export const signOf = (nag: number): string =>
  Object.keys(GLYPHS)
    .find((sign) => GLYPHS[sign] === nag)
    ?.replace('-', '−') ?? `$${nag}`;

const isIn = (group: readonly Annotation[], wanted: number): boolean => group.some(({ nag }) => nag === wanted);

export const judgesMove = (nag: number): boolean => isIn(ANNOTATIONS.move, nag);

/** Takes a glyph away if it is there, and otherwise puts it in the place of any other of its group. The move's comes first. */
export function toggled(nags: readonly number[], nag: number): number[] {
  if (nags.includes(nag)) return nags.filter((other) => other !== nag);
  const group = judgesMove(nag) ? ANNOTATIONS.move : ANNOTATIONS.position;
  const others = nags.filter((other) => !isIn(group, other));
  return judgesMove(nag) ? [nag, ...others] : [...others, nag];
}
