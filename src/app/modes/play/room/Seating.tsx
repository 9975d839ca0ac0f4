import { useState, type ReactElement } from 'react';
import { listed } from '../../../../base/words.ts';
import type { Match } from '../../../../match/match.ts';
import type { SittingView } from '../../../../rooms/sitting-view.ts';
import { useRoom } from '../../../state/rooms/room.ts';
import { chooseForRooms, roomChoices } from '../../../state/rooms/server.ts';
import { Button } from '../../../ui/Button.tsx';
import { Fault } from '../../../ui/Fault.tsx';
import { Modal } from '../../../ui/Modal.tsx';
import { NameField } from './NameField.tsx';
import { describeTerms, holderOf, sideIn } from './words.ts';

/** What a guest is asked before taking a seat, so that merely opening the link takes none. */
export function Seating({
  match,
  sitting,
  onClose,
}: {
  match: Match;
  sitting: SittingView;
  onClose: () => void;
}): ReactElement {
  const [name, setName] = useState(roomChoices().name ?? '');
  const [fault, setFault] = useState<string>();
  const sit = (chair: number): void => {
    chooseForRooms({ name });
    const { line } = useRoom.getState();
    line
      ?.ask({ type: 'sit', invitation: match.room!.invitation!, chair, name })
      .catch(({ message }: Error) => setFault(message));
  };
  const seated = sitting.chairs.filter((chair) => !sitting.free.includes(chair));

  return (
    <Modal title="You are invited to play" onClose={onClose}>
      <div className="stack invite">
        <p className="room-terms">
          <b>{describeTerms(match)}</b>
          <br />
          Against {listed(seated.map((chair) => holderOf(match, sitting, chair)))}.
        </p>
        <NameField name={name} onChange={setName} />
        <Fault>{fault}</Fault>
        {sitting.free.map((chair) => (
          <Button key={chair} tone="primary" onClick={() => sit(chair)}>
            Play as {sideIn(match, sitting, chair)}
          </Button>
        ))}
        <Button tone="quiet" onClick={onClose}>
          Only watch
        </Button>
      </div>
    </Modal>
  );
}
