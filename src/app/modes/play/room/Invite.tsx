import { useState, type ReactElement } from 'react';
import { isOver, newMatch, positionOf, type Match } from '../../../../match/match.ts';
import { PERSON, sideOfPerson } from '../../../../match/person.ts';
import { isSecret } from '../../../../match/secrecy.ts';
import { isArray } from '../../../../notation/pgn/write.ts';
import { makePosition, parsePosition } from '../../../../notation/position.ts';
import { ticketOf } from '../../../../rooms/fields.ts';
import { playerName } from '../../../../rules/rules.ts';
import { RuleOptions } from '../../../features/variants/RuleOptions.tsx';
import { isVaried } from '../../../model/variants.ts';
import { openRoom } from '../../../state/rooms/lines.ts';
import { passes } from '../../../state/rooms/passes.ts';
import { chooseForRooms, roomChoices, type RoomServer } from '../../../state/rooms/server.ts';
import { useWork } from '../../../state/use-job.ts';
import { visit } from '../../../state/workspace.ts';
import { Button } from '../../../ui/Button.tsx';
import { Fault } from '../../../ui/Fault.tsx';
import { Modal } from '../../../ui/Modal.tsx';
import { WithServer } from '../../../ui/rooms/WithServer.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { ClockPicker, controlFrom, draftOf } from '../ClockPicker.tsx';
import { ChairPicker } from './ChairPicker.tsx';
import { NameField } from './NameField.tsx';

interface Props {
  readonly match: Match;
  readonly onClose: () => void;
}

function Planning({ match, onClose, server }: Props & { server: RoomServer }): ReactElement {
  const { record, seating } = match;
  const [game, setGame] = useState(match.game);
  const [isUnsettled, setUnsettled] = useState(false);
  const [name, setName] = useState(roomChoices().name ?? '');
  const [chair, setChair] = useState(sideOfPerson(match.seats));
  const [seats, setSeats] = useState(
    match.seats.map((seat) => (seating === 'chosen' && match.seats.length > 2 ? seat : PERSON)),
  );
  const [clock, setClock] = useState(draftOf(match.clock?.control));
  const [goesOn, setGoesOn] = useState(false);
  const [tries, setTries] = useState(0);
  const mayGoOn = positionOf(match) !== record.start && !isOver(match) && !isSecret(match);

  async function open(signal: AbortSignal): Promise<true> {
    const from = goesOn ? positionOf(match) : record.start;
    const position = isArray(match.game, from) ? undefined : makePosition(from);
    const view = { ...match.view, camera: undefined, side: undefined };
    const first = newMatch({ game, view }, position === undefined ? undefined : parsePosition(game, position));
    const plan = {
      game: ticketOf(game),
      position,
      seats: seats.with(chair, PERSON),
      control: controlFrom(clock),
      chair,
      name,
    };
    const { id, token } = await openRoom(server.server, { kind: 'game', ...plan });
    // Whoever has closed the dialog meanwhile is not taken to the room.
    signal.throwIfAborted();
    chooseForRooms({ name });
    passes.set(id, { ...server, token });
    onClose();
    visit({ ...first, seating: 'assumed', room: { id } });
    return true;
  }
  const opening = useWork(tries > 0 ? `${tries}` : undefined, open);

  return (
    <div className="stack new-game invite">
      <NameField name={name} onChange={setName} />
      {seats.map((seat, player) => (
        <ChairPicker
          key={player}
          side={playerName(game, player)}
          seat={player === chair ? 'you' : seat}
          onChange={(chosen) => {
            if (chosen === 'you') setChair(player);
            else if (player === chair) setChair((player + 1) % seats.length);
            setSeats(seats.with(player, chosen === 'you' ? PERSON : chosen));
          }}
        />
      ))}
      <ClockPicker game={game} draft={clock} onChange={setClock} />
      {mayGoOn && <Switch label="From the position on the board" on={goesOn} onChange={setGoesOn} />}
      <RuleOptions open={isVaried(game)} game={game} purpose="game" onChange={setGame} onUnsettled={setUnsettled} />
      <div className="stack start">
        <Fault>{opening.fault}</Fault>
        <Button
          tone="primary"
          aria-busy={opening.running}
          disabled={isUnsettled || opening.running}
          onClick={() => setTries(tries + 1)}
        >
          Get the link
        </Button>
      </div>
    </div>
  );
}

/** Opens a room for a game like the one on screen. */
export default function Invite(props: Props): ReactElement {
  return (
    <Modal title="Invite to a live game" onClose={props.onClose}>
      <WithServer purpose="A live game">{(server) => <Planning {...props} server={server} />}</WithServer>
    </Modal>
  );
}
