import type { ReactElement } from 'react';
import { GLYPH_STROKE, GLYPHS } from '../picture/glyphs.ts';
import { sideColours } from '../picture/palette.ts';
import type { Figure } from '../picture/picture.ts';

type Props = Omit<Figure, 'cell'>;

/** A piece drawn in a box of 100. */
export function PieceGlyph({ kind, side }: Props): ReactElement {
  const { body, edge, detail } = sideColours(side);
  return (
    <g fill={body} stroke={edge} strokeWidth={GLYPH_STROKE} strokeLinejoin="round" strokeLinecap="round">
      {GLYPHS[kind].parts.map((part) => (
        <path key={part} d={part} />
      ))}
      <path d={GLYPHS[kind].detail} fill="none" stroke={detail} />
    </g>
  );
}

export function PieceIcon(props: Props): ReactElement {
  return (
    <svg className="piece-icon" viewBox="0 0 100 100" aria-hidden>
      <PieceGlyph {...props} />
    </svg>
  );
}
