import type { ReactElement } from 'react';
import { GLYPH_STROKE, glyphOf, LETTER, modelOf } from '../picture/glyphs.ts';
import { sideColours } from '../picture/palette.ts';
import type { Figure } from '../picture/picture.ts';

type Props = Pick<Figure, 'kind' | 'look' | 'side'>;

/** A piece drawn in a box of 100. */
export function PieceGlyph({ kind, look, side }: Props): ReactElement {
  const { body, edge, detail } = sideColours(side);
  const glyph = glyphOf({ look });
  return (
    <g fill={body} stroke={edge} strokeWidth={GLYPH_STROKE} strokeLinejoin="round" strokeLinecap="round">
      {glyph.parts.map((part) => (
        <path key={part} d={part} />
      ))}
      <path d={glyph.detail} fill="none" stroke={detail} />
      {modelOf({ look }) === 'lettered' && (
        <text
          x={LETTER.x}
          y={LETTER.baseline}
          fontSize={LETTER.size}
          fontWeight={LETTER.weight}
          textAnchor="middle"
          fill={detail}
          stroke="none"
        >
          {kind}
        </text>
      )}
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
          {glyphOf(props).parts.map((part) => (
            <path key={part} d={part} />
          ))}
        </g>
      )}
      <PieceGlyph {...props} />
    </svg>
  );
}
