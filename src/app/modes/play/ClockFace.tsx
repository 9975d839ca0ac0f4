import { useEffect, useState, type ReactElement } from 'react';
import { clockText, SHORT_MS, untilNextText } from '../../model/play/clock-text.ts';
import { now } from './playing.ts';

interface Props {
  readonly side: string;
  /** The milliseconds that were left at `since`, which is undefined unless this clock is going. */
  readonly left: number;
  readonly since: number | undefined;
}

/** It keeps its own time, so a tick draws these few figures again and nothing else. */
export function ClockFace({ side, left, since }: Props): ReactElement {
  const [time, setTime] = useState(now);
  const shown = since === undefined ? left : Math.max(left - Math.max(time - since, 0), 0);
  useEffect(() => {
    if (since === undefined || shown === 0) return undefined;
    const timer = setTimeout(() => setTime(now()), untilNextText(left - (now() - since)));
    return () => clearTimeout(timer);
  }, [left, since, shown, time]);

  return (
    <span
      className={`clock ${since === undefined ? '' : 'going'} ${shown < SHORT_MS ? 'short' : ''}`}
      role="timer"
      aria-label={`${side}’s clock`}
    >
      {clockText(shown)}
    </span>
  );
}
