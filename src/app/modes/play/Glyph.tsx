import type { ReactElement } from 'react';
import { signOf } from '../../../notation/annotations.ts';
import './annotating.css';

/** Many computers have no font with these, so they are drawn, in a box of 12. */
const STROKES: Readonly<Record<string, string>> = {
  '±': 'M6 1.5v6M3 4.5h6M3 10h6',
  '∓': 'M3 2h6M6 4.5v6M3 7.5h6',
  '⩲': 'M6 .5v5M3 3h6M3 8h6M3 11h6',
  '⩱': 'M3 1h6M3 4h6M6 6.5v5M3 9h6',
};

/** An annotation, such as "!?" or "±". */
export function Glyph({ nag }: { nag: number }): ReactElement | string {
  const sign = signOf(nag);
  const strokes = STROKES[sign];
  if (!strokes) return sign;
  return (
    <>
      <svg className="drawn-glyph" viewBox="2 0 8 12" aria-hidden>
        <path d={strokes} />
      </svg>
      <span className="unseen">{sign}</span>
    </>
  );
}
