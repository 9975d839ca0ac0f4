import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Download,
  Ellipsis,
  Flag,
  Handshake,
  Microscope,
  Plus,
  QrCode,
  Repeat,
  Undo2,
} from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Match } from '../../../../match/match.ts';
import type { Proposable } from '../../../../rooms/protocol.ts';
import type { SittingView } from '../../../../rooms/sitting-view.ts';
import { ownCopyOf } from '../../../model/rooms/room-match.ts';
import { useRoom } from '../../../state/rooms/room.ts';
import { workspace } from '../../../state/workspace.ts';
import { Button } from '../../../ui/Button.tsx';
import { Modal } from '../../../ui/Modal.tsx';
import { Menu, type MenuItem } from '../../../ui/popups.tsx';
import { NewGame } from '../NewGame.tsx';
import { PgnDialog } from '../PgnDialog.tsx';
import type { Ways } from '../venue.ts';
import { saveCopy, send } from './session.ts';

interface Props extends Ways {
  readonly match: Match;
  readonly sitting: SittingView;
  readonly onInvite: () => void;
}

export function RoomControls({ match, sitting, onInvite, first, back, on, last, veiled }: Props): ReactElement {
  const { sight, proposable, free } = sitting;
  const watchers = useRoom(({ company }) => company?.watchers ?? 0);
  const [dialog, setDialog] = useState<'resign' | 'new' | 'pgn'>();
  const close = (): void => setDialog(undefined);
  const over = sight.toAct.length === 0;
  const isPlaying = sight.viewer !== undefined && !over;
  const proposing = (what: Proposable): Pick<MenuItem, 'onSelect' | 'disabled'> => ({
    onSelect: () => void send({ type: 'propose', what }),
    disabled: !proposable.includes(what),
  });
  const playersItems = [
    { label: 'Offer a draw', icon: <Handshake />, ...proposing('draw') },
    { label: 'Ask to take a move back', icon: <Undo2 />, ...proposing('take-back') },
    { label: 'Resign', icon: <Flag />, onSelect: () => setDialog('resign'), disabled: free.length > 0 },
  ];
  const copyItems = [
    { label: 'Study a copy', icon: <Microscope />, onSelect: () => workspace.open(saveCopy(match)) },
    { label: 'Export as PGN', icon: <Download />, onSelect: () => setDialog('pgn') },
  ];

  return (
    <div className="row controls">
      {veiled ?? (
        <>
          <Button icon={ChevronFirst} label="Go to the start" disabled={!first} onClick={first} />
          <Button icon={ChevronLeft} label="Go back a move" disabled={!back} onClick={back} />
          <Button icon={ChevronRight} label="Go on a move" disabled={!on} onClick={on} />
          <Button icon={ChevronLast} label="Go to the last move" disabled={!last} onClick={last} />
        </>
      )}
      <Menu
        items={[
          ...(isPlaying ? playersItems : sight.veil ? [] : copyItems),
          { label: 'Invite watchers', icon: <QrCode />, onSelect: onInvite },
          { label: 'New game at this screen', icon: <Plus />, onSelect: () => setDialog('new') },
        ]}
      >
        <Button icon={Ellipsis} label="More" />
      </Menu>
      {proposable.includes('rematch') ? (
        <Button className="push" tone="primary" icon={Repeat} onClick={proposing('rematch').onSelect}>
          Rematch
        </Button>
      ) : (
        watchers > 0 && <span className="aside push">{watchers} watching</span>
      )}
      {dialog === 'new' && <NewGame match={ownCopyOf(match)} onClose={close} />}
      {dialog === 'pgn' && <PgnDialog match={ownCopyOf(match)} onClose={close} />}
      {dialog === 'resign' && isPlaying && (
        <Modal title="Resign this game?" onClose={close}>
          <div className="row">
            <Button onClick={close}>Play on</Button>
            <Button
              className="push"
              tone="primary"
              icon={Flag}
              onClick={() => {
                close();
                void send({ type: 'resign' });
              }}
            >
              Resign
            </Button>
          </div>
        </Modal>
      )}
    </div>
  );
}
