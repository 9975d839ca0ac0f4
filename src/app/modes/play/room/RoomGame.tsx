import { useEffect, useRef, useState, type ReactElement } from 'react';
import { homeOf } from '../../../../drawing/home.ts';
import type { Match } from '../../../../match/match.ts';
import type { SittingView } from '../../../../rooms/sitting-view.ts';
import { Entering } from '../../../features/Entering.tsx';
import { troubleWith } from '../../../model/rooms/line.ts';
import { aimCamera } from '../../../stage/show.ts';
import { useRoom } from '../../../state/rooms/room.ts';
import { workspace } from '../../../state/workspace.ts';
import { Button } from '../../../ui/Button.tsx';
import { VenueContext, type Venue } from '../venue.ts';
import { Invitation } from './Invitation.tsx';
import { RoomControls } from './RoomControls.tsx';
import { Seating } from './Seating.tsx';
import { attend, saveCopy, send, useSending } from './session.ts';
import { describeSeat, describeWait, ownChair, whyClosed } from './words.ts';

interface Props {
  readonly match: Match;
  /** Play's own panel. */
  readonly children: ReactElement;
}

function Answers({ sitting }: { sitting: SittingView }): ReactElement | undefined {
  const [{ proposal }, chair] = [sitting, ownChair(sitting)];
  if (!proposal || chair === undefined) return undefined;
  const decline = (): void => void send({ type: 'decline' });
  if (proposal.agreed.includes(chair)) return <Button onClick={decline}>Withdraw</Button>;
  return (
    <>
      <Button tone="primary" onClick={() => void send({ type: 'accept', what: proposal.what })}>
        Accept
      </Button>
      <Button onClick={decline}>Decline</Button>
    </>
  );
}

/** Turns the board to a player's own side when they sit down, and when a rematch gives them another. */
function useHomeOfSeat({ game, sight }: Match): void {
  const { viewer } = sight!;
  const last = useRef(viewer);
  useEffect(() => {
    if (viewer !== undefined && viewer !== last.current) aimCamera(game.board, homeOf(game, viewer));
    last.current = viewer;
  }, [game, viewer]);
}

function AtSitting({ match, sitting, children }: Props & { sitting: SittingView }): ReactElement {
  const room = useRoom();
  const isSending = useSending();
  const hasFreeSeat = sitting.free.length > 0;
  const invitation = hasFreeSeat ? room.invitation : undefined;
  const maySit = hasFreeSeat && match.room!.invitation !== undefined;
  // What has to be done first opens at once, and closes when it has been done.
  const [dialog, setDialog] = useState<'seats' | 'watchers' | undefined>('seats');
  const close = (): void => setDialog(undefined);

  useHomeOfSeat(match);

  const trouble = troubleWith(room);
  const news = trouble ? `${trouble}${isSending ? ' Your move will be sent.' : ''}` : describeWait(match, sitting);
  const venue: Venue = {
    closed: whyClosed(match, sitting),
    remark: news,
    news: news && (
      <div className="room-news">
        <p>{news}</p>
        {!trouble && <Answers sitting={sitting} />}
        {(invitation || maySit) && (
          <Button onClick={() => setDialog('seats')}>{maySit ? 'Take a seat' : 'Show the link'}</Button>
        )}
      </div>
    ),
    seat: (player) => <span className="room-seat">{describeSeat(sitting, room.company, player)}</span>,
    openCopy: () => workspace.open(saveCopy(match)),
    controls: (ways) => (
      <RoomControls {...ways} match={match} sitting={sitting} onInvite={() => setDialog('watchers')} />
    ),
  };
  return (
    <>
      <VenueContext value={venue}>{children}</VenueContext>
      {dialog === 'seats' && maySit && <Seating match={match} sitting={sitting} onClose={close} />}
      {dialog === 'seats' && invitation && <Invitation match={match} invitation={invitation} onClose={close} />}
      {dialog === 'watchers' && <Invitation match={match} invitation={undefined} onClose={close} />}
    </>
  );
}

/** A game that a room server referees. */
export default function RoomGame(props: Props): ReactElement {
  const { room, sight } = props.match;
  const { id } = room!;
  const isShown = sight !== undefined;
  useEffect(() => attend(id), [id, isShown]);
  const state = useRoom();
  const { view } = state;
  if (view?.kind === 'talk') return <Entering id={id} news="This room is for a talk, and not a game." />;
  const isIn = state.id === id && view && isShown && state.status !== 'refused';
  return isIn ? <AtSitting key={id} {...props} sitting={view} /> : <Entering id={id} />;
}
