import type { ReactElement } from 'react';
import type { Match } from '../../../match/match.ts';
import { isSecret } from '../../../match/secrecy.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { OpenGame } from './OpenGame.tsx';
import { useSeats } from './playing.ts';
import { Retry } from './review/Retry.tsx';
import { useSounds } from './use-sounds.ts';

const Veiled = onDemand(() => import('./veiled/Veiled.tsx'));
const RoomGame = onDemand(() => import('./room/RoomGame.tsx'));

function GamePanel({ match }: { match: Match }): ReactElement {
  useSounds(match);
  return match.sight?.veil || isSecret(match) ? (
    <Veiled key={match.thread} match={match} />
  ) : (
    <OpenGame match={match} />
  );
}

export default function Play({ match }: { match: Match }): ReactElement {
  useSeats();
  if (match.room)
    return (
      <RoomGame match={match}>
        <GamePanel match={match} />
      </RoomGame>
    );
  const retry = match.review?.retry;
  return retry ? <Retry match={match} retry={retry} /> : <GamePanel match={match} />;
}
