import { useLayoutEffect } from 'react';
import { Playing } from '../../model/play/playing.ts';
import type { Action, MatchEvent } from '../../model/play/reduce.ts';
import { notify } from '../../state/notices.ts';
import { useScreen, workspace } from '../../state/screen.ts';
import { describeFailure } from '../../state/use-job.ts';
import { computerAt } from './computer.ts';

const playing = new Playing(workspace, computerAt, (error, retry) =>
  notify(`The computer could not move. ${describeFailure(error)}`, { label: 'Try again', run: retry }, 'screen'),
);

export const dispatch = (event: MatchEvent, continues?: boolean): void => playing.dispatch(event, continues);

/** Answers for a person at this screen. */
export const act = (player: number, action: Action): void => playing.people.act(player, action);

/** Keeps the seats playing for as long as a match is on screen. */
export function useSeats(): void {
  useLayoutEffect(() => {
    playing.follow();
    return useScreen.subscribe(() => playing.follow());
  }, []);
}
