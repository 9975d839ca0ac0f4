import { useMemo } from 'react';
import { LEVELS } from '../../../engine/levels.ts';
import { inTurnFrom } from '../../../lab/players.ts';
import { hasTactics } from '../../../lab/requirements.ts';
import type { Position } from '../../../rules/position.ts';
import type { Layer } from '../../../drawing/pieces.ts';
import { describeThreats, threatsFor, threatsLayer } from '../../illustrate/threats.ts';
import { isOver, type Match } from '../../../match/match.ts';
import { PERSON } from '../../../match/person.ts';
import { usePresenting } from '../../stage/presenter.ts';
import { usePreferences } from '../../state/preferences.ts';

/** Whoever takes on one of the two strongest levels is no beginner. */
const STRONG_LEVEL = LEVELS.length - 1;

export interface ThreatsShown {
  /** Threats can be judged under these rules. */
  readonly offered: boolean;
  readonly on: boolean;
  /** The player whose troubles they are: the person next to move. */
  readonly viewer: number;
  /** The worst of those troubles, in a sentence. */
  readonly alarm?: string | undefined;
  readonly layer?: Layer;
  /** While a piece is chosen, its own routes and captures take the place of the lines and of what can be won. */
  readonly quieter?: Layer;
}

export function useThreats(match: Match, position: Position): ThreatsShown {
  const { seats, room } = match;
  const { rules, setup } = position;
  const wish = usePreferences(({ threats }) => threats);
  const presenting = usePresenting();
  const offered = hasTactics(rules);
  const isForBeginner = !presenting && !room && seats.includes(PERSON) && seats.every((seat) => seat < STRONG_LEVEL);
  const on = offered && (wish ?? isForBeginner);
  const viewer = inTurnFrom(rules, setup.turn).find((player) => seats[player] === PERSON) ?? setup.turn;

  const isMarked = on && !isOver(match);
  const shown = useMemo(() => {
    if (!isMarked || position.moves.length === 0) return undefined;
    const threats = threatsFor(position, viewer);
    const layer = threatsLayer(position, threats);
    return {
      layer,
      quieter: { marks: layer.marks!.filter(({ kind }) => kind !== 'prey') },
      alarm: position.isInCheck() ? undefined : describeThreats(position, threats, viewer),
    };
  }, [isMarked, position, viewer]);

  return { offered, on, viewer, ...shown };
}
