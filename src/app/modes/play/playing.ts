import { useEffect, useLayoutEffect } from 'react';
import { range } from '../../../base/numbers.ts';
import type { Action } from '../../../match/actions.ts';
import { hasComputer, type Match } from '../../../match/match.ts';
import { Playing } from '../../model/play/playing.ts';
import type { MatchEvent } from '../../../match/reduce.ts';
import { notify } from '../../state/notices.ts';
import { useScreen } from '../../state/screen.ts';
import { workspace } from '../../state/workspace.ts';
import { describeFailure } from '../../state/use-job.ts';
import { computerAt } from './computer.ts';

/** The clocks' time, which does not jump when the computer's own is set. */
export const now = (): number => Math.round(performance.now());

const playing = new Playing(
  workspace,
  computerAt,
  (error, retry) =>
    notify(`The computer could not move. ${describeFailure(error)}`, { label: 'Try again', run: retry }, 'screen'),
  now,
);

let relay: ((event: MatchEvent) => void) | undefined;

/** Names who takes the events of a room's game, which is not refereed here. */
export const relayTo = (taker: typeof relay): void => void (relay = taker);

function isInRoom(): boolean {
  const { screen } = workspace.filed;
  return screen.mode === 'play' && screen.room !== undefined;
}

export const dispatch = (event: MatchEvent, continues?: boolean): void =>
  isInRoom() ? relay?.(event) : playing.dispatch(event, continues);

/** Answers for a person at this screen. */
export const act = (player: number, action: Action): void =>
  isInRoom() ? relay?.({ type: 'act', player, action }) : playing.people.act(player, action);

/** Keeps the seats playing and the clocks going for as long as a match is on screen. */
export function useSeats(): void {
  useLayoutEffect(() => {
    const unsubscribe = useScreen.subscribe(() => playing.follow());
    const look = (): void => playing.hide(document.hidden);
    document.addEventListener('visibilitychange', look);
    playing.follow();
    look();
    return () => {
      unsubscribe();
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
}

/** Where people choose in secret at one screen, only the clock of the one who has it goes. */
export function useSharedScreen({ seats }: Match, holder: number | undefined): void {
  const count = hasComputer(seats) ? 0 : seats.length;
  useEffect(() => {
    playing.excuse(range(count).filter((player) => player !== holder));
    return () => playing.excuse([]);
  }, [count, holder]);
}
