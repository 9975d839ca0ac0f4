import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { counted } from '../../../base/words.ts';
import type { Picture } from '../../../drawing/picture.ts';
import { troubleWith } from '../../model/rooms/line.ts';
import { addressOfRoom } from '../../model/rooms/room-match.ts';
import { sceneOf } from '../../model/rooms/scenes.ts';
import { openRoom } from '../../state/rooms/lines.ts';
import type { RoomServer } from '../../state/rooms/server.ts';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { RoomLink } from '../../ui/rooms/RoomLink.tsx';
import { WithServer } from '../../ui/rooms/WithServer.tsx';
import type { Staged } from '../show.ts';
import { useSnapshot } from '../snapshot.ts';
import { Tally } from './Tally.tsx';
import { keepTalk, useTalk } from './talk.ts';
import { useBroadcast } from './use-broadcast.ts';

interface Props {
  readonly staged: Staged;
  /** The show's picture with the pen's arrows. */
  readonly picture: Picture;
  /** Its dialog is showing. */
  readonly isOpen: boolean;
  readonly onClose: () => void;
}

const NO_VOTES = [] as const;

function Opening({ server }: { server: RoomServer }): ReactElement {
  const [fault, setFault] = useState<string>();
  const open = useEffectEvent(() =>
    openRoom(server.server, { kind: 'talk' }).then(
      (room) => keepTalk({ ...server, ...room }),
      ({ message }: Error) => setFault(message),
    ),
  );
  useEffect(() => void open(), []);
  return (
    <p className={fault ? 'fault' : 'aside'} role="status">
      {fault ?? 'Opening a room…'}
    </p>
  );
}

/** Sends what is being presented to the audience's phones, and shows their answers. */
export default function Audience({ staged: { show, screen, stale }, picture, isOpen, onClose }: Props): ReactElement {
  const talk = useTalk();
  const { camera, pieces } = useSnapshot();
  const { caption, prompt, task } = show;
  const words = {
    title: caption?.title ?? screen.game.definition.name,
    text: caption?.text ?? '',
    cue: task ? undefined : prompt,
    place: caption?.place ?? '',
    step: caption?.step,
    task: task && { ask: task.ask, position: task.kind === 'cell' ? undefined : task.position },
  };
  const isReady = talk && !stale && picture.board === screen.game.board;
  const scene = isReady ? sceneOf({ ...screen, view: { ...screen.view, camera } }, picture, words) : undefined;
  const line = useBroadcast(talk, scene);
  const [trouble, followers, votes] = [troubleWith(line), line.company?.watchers ?? 0, line.company?.votes];
  const standing =
    trouble ?? `${followers > 0 ? counted(followers, 'person is', 'people are') : 'Nobody is'} following.`;

  return (
    <>
      {scene?.task && (
        <Tally
          tally={votes?.task === scene.task.id ? votes.tally : NO_VOTES}
          subject={{ rules: screen.game, pieces }}
        />
      )}
      {talk && (trouble || !scene?.task) && <p className="aside">{standing}</p>}
      {isOpen && (
        <Modal title="Follow on your phone" size={talk ? 'medium' : 'small'} onClose={onClose}>
          {talk ? (
            <div className="stack audience">
              <RoomLink label="The link to follow" link={talk.url + addressOfRoom(talk)} />
              <div className="field">
                <p role="status">{standing}</p>
                <Button
                  tone="quiet"
                  onClick={() => {
                    line.end();
                    keepTalk(undefined);
                    onClose();
                  }}
                >
                  Stop sharing
                </Button>
              </div>
            </div>
          ) : (
            <WithServer purpose="Following a presenter">{(server) => <Opening server={server} />}</WithServer>
          )}
        </Modal>
      )}
    </>
  );
}
