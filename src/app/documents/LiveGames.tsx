import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { openLink } from '../state/pasting.ts';
import { passes } from '../state/rooms/passes.ts';
import { Button } from '../ui/Button.tsx';

/** The way back to each room in which the user has a game to finish. */
export function LiveGames({ onOpened }: { onOpened: () => void }): ReactElement {
  const [listed, setListed] = useState(() => passes.list());
  const open = (address: string): void => {
    onOpened();
    openLink(address);
  };
  const unlist = (room: string): void => {
    passes.unlist(room);
    setListed(passes.list());
  };
  return (
    <>
      {listed.map(
        ({ room, playing }) =>
          playing && (
            <li key={room}>
              <button type="button" onClick={() => open(playing.address)}>
                <b>{playing.title}</b>
                <span className="aside">Live{playing.detail && ` · ${playing.detail}`}</span>
              </button>
              <Button tone="quiet" icon={X} label={`Take ${playing.title} off the list`} onClick={() => unlist(room)} />
            </li>
          ),
      )}
    </>
  );
}
