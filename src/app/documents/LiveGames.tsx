import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { openLink } from '../state/pasting.ts';
import type { passes } from '../state/rooms/passes.ts';
import { Button } from '../ui/Button.tsx';

interface Props {
  readonly listed: ReturnType<typeof passes.list>;
  readonly onOpened: () => void;
  readonly onUnlist: (room: string) => void;
}

/** The way back to each room in which the user has a game to finish. */
export function LiveGames({ listed, onOpened, onUnlist }: Props): ReactElement {
  const open = (address: string): void => {
    onOpened();
    openLink(address);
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
              <Button
                tone="quiet"
                icon={X}
                label={`Take ${playing.title} off the list`}
                onClick={() => onUnlist(room)}
              />
            </li>
          ),
      )}
    </>
  );
}
