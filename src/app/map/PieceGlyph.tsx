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
      {GLYPHS[kind]!.parts.map((part) => (
        <path key={part} d={part} />
      ))}
      <path d={GLYPHS[kind]!.detail} fill="none" stroke={detail} />
    </g>
  );
}

/** A dark piece needs a pale rim to be seen on a dark panel. */
const RIM = { stroke: 'light-dark(transparent, #d9d2c7)' };

export function PieceIcon(props: Props): ReactElement {
  return (
    <svg className="piece-icon" viewBox="0 0 100 100" aria-hidden>
      {props.side === 'black' && (
        <g style={RIM} fill="none" strokeWidth={GLYPH_STROKE * 3} strokeLinejoin="round">
          {GLYPHS[props.kind]!.parts.map((part) => (
            <path key={part} d={part} />
          ))}
        </g>
      )}
      <PieceGlyph {...props} />
    </svg>
  );
}
