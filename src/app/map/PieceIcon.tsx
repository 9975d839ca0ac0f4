import type { ReactElement } from 'react';
import { paintGlyph, paintRim, type Likeness } from '../../drawing/paint/figures.ts';
import { pieceColours } from '../../drawing/palette.ts';
import { rendered } from './rendered.ts';

/** A dark piece needs a pale rim to be seen on a dark panel. */
export function PieceIcon(piece: Likeness): ReactElement {
  return (
    <svg className="piece-icon" viewBox="0 0 100 100" aria-hidden>
      {piece.side === 'black' && (
        <g style={{ stroke: 'light-dark(transparent, #d9d2c7)' }}>{rendered(paintRim(piece, 3, {}))}</g>
      )}
      {rendered(paintGlyph(piece, pieceColours(piece)))}
    </svg>
  );
}
