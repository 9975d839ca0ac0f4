import { useEffect, useState, type ReactElement } from 'react';
import { playerName } from '../../../rules/rules.ts';
import { clockText, SHORT_MS, untilNextText } from '../../model/play/clock-text.ts';
import { runningFor } from '../../../match/clock.ts';
import type { Match } from '../../../match/match.ts';
import { SideDot } from '../../ui/SideDot.tsx';
import { now } from './playing.ts';

interface Props {
  readonly match: Match;
  readonly player: number;
  /** The player's milliseconds, as they were last counted. */
  readonly left: number;
}

/** It keeps its own time, so a tick draws these few figures again and nothing else. */
export function ClockFace({ match, player, left }: Props): ReactElement {
  const since = runningFor(match).includes(player) ? match.clock!.since : undefined;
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
      aria-label={`${playerName(match.game, player)}’s clock`}
    >
      {clockText(shown)}
    </span>
  );
}

/** Every player's clock, for when the panel is out of sight. */
export function ClockRow({ match, times }: { match: Match; times: readonly number[] }): ReactElement {
  return (
    <ul className="clocks">
      {match.game.players.map((side, player) => (
        <li key={side} className="row">
          <SideDot side={side} />
          <ClockFace match={match} player={player} left={times[player]!} />
        </li>
      ))}
    </ul>
  );
}
