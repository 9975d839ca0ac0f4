import { useEffect, useState, type ReactElement } from 'react';
import { disclosed, writeAddress } from '../../model/address.ts';
import {
  chooseForRooms,
  findServer,
  NotFromHere,
  reachServer,
  roomChoices,
  type RoomServer,
} from '../../state/rooms/server.ts';
import { workspace } from '../../state/workspace.ts';
import { Button } from '../Button.tsx';
import { Fault } from '../Fault.tsx';
import './rooms.css';

interface Search {
  readonly found?: RoomServer | undefined;
  readonly fault?: Error;
  readonly isBusy?: boolean;
}

interface Props {
  /** What a server is needed for, as the subject of a sentence. */
  readonly purpose: string;
  readonly children: (server: RoomServer) => ReactElement;
}

/** What is on screen, in a server's own copy of the app, which has none of this one's saved games. */
const screenAt = (server: string): string =>
  new URL(writeAddress(disclosed(workspace.filed.screen), true), server).href;

/** Shows what needs a room server once there is one, and until then says how to get one. */
export function WithServer({ purpose, children }: Props): ReactElement {
  const [search, setSearch] = useState<Search>();
  const [typed, setTyped] = useState(roomChoices().server ?? '');
  const fail = (fault: Error): void => setSearch({ fault });
  useEffect(() => void findServer().then((found) => setSearch({ found }), fail), []);

  if (!search) return <p className="aside">Looking for a room server…</p>;
  if (search.found) {
    const { server } = search.found;
    return (
      <div className="stack">
        {children(search.found)}
        {!location.href.startsWith(server) && (
          <div className="field aside">
            <p className="room-server">Rooms are at {server}</p>
            <Button tone="quiet" onClick={() => setSearch({})}>
              Change
            </Button>
          </div>
        )}
      </div>
    );
  }

  const connect = (): void => {
    setSearch({ isBusy: true });
    reachServer(typed).then((found) => {
      chooseForRooms({ server: found.server });
      setSearch({ found });
    }, fail);
  };
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        connect();
      }}
    >
      <p>{purpose} needs a room server. To be one, run this where Antipode is installed:</p>
      <code className="command">npx antipode host --address 0.0.0.0</code>
      <p>Then give the address that it prints, or that of your club’s server.</p>
      <div className="row">
        <input
          type="text"
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          aria-label="The room server’s address"
          placeholder="https://chess.example"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" aria-busy={search.isBusy} disabled={typed.trim() === ''}>
          Connect
        </Button>
      </div>
      <Fault>{search.fault?.message}</Fault>
      {search.fault instanceof NotFromHere && (
        <a className="button plain" href={screenAt(search.fault.server)}>
          Go on in the server’s own app
        </a>
      )}
    </form>
  );
}
