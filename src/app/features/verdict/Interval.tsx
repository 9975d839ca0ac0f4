import type { CSSProperties, ReactElement } from 'react';
import { clamp } from '../../../base/numbers.ts';
import type { Measure } from '../../../lab/statistics.ts';

export interface Scale {
  /** It runs from nothing to this. */
  readonly most: number;
  /** The part that a good game keeps within. */
  readonly good?: readonly [from: number, to: number];
  readonly tick?: number;
}

/** A measurement as a dot on a line, with its interval as a bar. The figures beside it say the same in words. */
export function Interval({ measure, scale }: { measure: Measure | undefined; scale: Scale }): ReactElement {
  const along = (value: number): number => 100 * clamp(value / scale.most, 0, 1);
  const from = (low: number, high: number): CSSProperties => ({
    left: `${along(low)}%`,
    right: `${100 - along(high)}%`,
  });
  return (
    <span className="interval" aria-hidden>
      {scale.good && <i className="good" style={from(...scale.good)} />}
      {scale.tick !== undefined && <i className="tick" style={from(scale.tick, scale.tick)} />}
      {measure && measure.low !== null && <i className="span" style={from(measure.low, measure.high)} />}
      {measure && <i className="dot" style={from(measure.value, measure.value)} />}
    </span>
  );
}
