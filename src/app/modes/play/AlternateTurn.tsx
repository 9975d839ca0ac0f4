import type { ReactElement } from 'react';
import type { Move } from '../../../rules/position.ts';
import { useMoveInput } from '../../features/use-move-input.tsx';
import { hintOf } from '../../illustrate/hint.ts';
import { checkLayer } from '../../../drawing/play.ts';
import { describeRecentBriefly } from '../../illustrate/status.ts';
import { warySelectionLayer } from '../../illustrate/threats.ts';
import { isOver } from '../../../match/match.ts';
import { PERSON } from '../../../match/person.ts';
import { seatOf } from '../../../match/seats.ts';
import { usePresenting } from '../../stage/presenter.ts';
import { useShow } from '../../stage/show.ts';
import { useIsPhone } from '../../ui/use-media.ts';
import { MoveEntry } from '../../features/MoveEntry.tsx';
import { act } from './playing.ts';
import { ThreatsSwitch } from './ThreatsSwitch.tsx';
import type { Turn } from './turn.ts';
import { useAdvice } from './use-advice.tsx';
import { usePointedContest } from './use-pointed-contest.ts';
import { useThreats } from './use-threats.ts';
import { useVenue } from './venue.ts';

/** A person's move, with hints and analysis. `onDragged` hears whether it was dragged into place. */
export function AlternateTurn({ onDragged, ...turn }: Turn & { onDragged: (dragged: boolean) => void }): ReactElement {
  const { match, position, story, recent, standing, stage } = turn;
  const over = isOver(match);
  const computers = !over && seatOf(match, position.setup.turn) > PERSON;
  const play = ({ code }: Move, dragged: boolean = false): void => {
    onDragged(dragged);
    act(position.setup.turn, { type: 'move', code });
  };

  const venue = useVenue();
  const closed = over ? 'the game is over' : computers ? 'it is the computer’s turn' : venue?.closed;
  const advice = useAdvice(turn, closed !== undefined, hintOf);
  const threats = useThreats(match, position);
  const input = useMoveInput(position, play, {
    closed,
    showMoves: threats.on ? warySelectionLayer : undefined,
    opponentPicks: true,
  });
  const pointing = usePointedContest(position, {
    viewer: threats.viewer,
    chosen: input.chosen,
    route: input.note,
    threats: threats.layer,
  });
  const next = input.chosen === undefined ? 'Choose a piece to see where it can go.' : 'Now choose a marked cell.';
  const isPresented = usePresenting();
  const opening = match.path.join() === '0' && !closed && !isPresented ? ` ${next}` : '';

  const news = input.refusal ?? input.remark ?? advice.words;
  const alarm = closed || news ? undefined : threats.alarm;
  const layers = [
    input.chosen === undefined ? threats.layer : threats.quieter,
    checkLayer(position),
    advice.layer,
    pointing.layer,
    ...input.layers,
  ];

  // A phone has two lines for all this. A warning is for the player to move, who then goes unnamed.
  const isPhone = useIsPhone();
  const isLong = isPhone && !news && recent.length > (alarm ? 0 : 1);

  useShow({
    ...stage(...layers),
    handlers: input.handlers,
    prompt: news ?? (alarm ? `${story} ${alarm}` : `${story}${opening}`),
    alarm,
    brief: isLong ? `${describeRecentBriefly(recent)} ${alarm ? '' : standing}` : undefined,
    refused: input.refusal !== undefined,
    note: pointing.note,
  });

  const hasSwitch = threats.offered && match.seating !== 'offered';
  // A phone's lowered sheet shows the threats' row, and not the box for typing.
  const isHintRaised = isPhone && hasSwitch;

  return (
    <>
      {advice.panel}
      {hasSwitch && (
        <ThreatsSwitch game={match.game} on={threats.on} layers={layers}>
          {isHintRaised && advice.hintButton}
        </ThreatsSwitch>
      )}
      <MoveEntry position={position} closed={closed} thinking={computers} onMove={play}>
        {!isHintRaised && advice.hintButton}
        {advice.analysisSwitch}
      </MoveEntry>
      {input.picker}
    </>
  );
}
