import type { ReactElement } from 'react';
import { troubleWith } from '../model/rooms/line.ts';
import { enterRoom, useRoom } from '../state/rooms/room.ts';
import { useScreen } from '../state/screen.ts';
import { Button } from '../ui/Button.tsx';
import { EmptyBoard } from './EmptyBoard.tsx';
import '../ui/rooms/rooms.css';

/** Stands in for a room until there is something to show, and after it has been refused. `news` says why there is not. */
export function Entering({ id, news }: { id: string; news?: string | undefined }): ReactElement {
  const room = useRoom();
  const game = useScreen((screen) => screen.game);
  const words = troubleWith(room) ?? news;
  return (
    <div className="room-news">
      <p>{words ?? 'Joining the room…'}</p>
      {room.status === 'refused' && <Button onClick={() => void enterRoom(id)}>Try again</Button>}
      {words && <EmptyBoard game={game} prompt={words} />}
    </div>
  );
}
