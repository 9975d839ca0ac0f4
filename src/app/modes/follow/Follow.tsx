import { Focus } from 'lucide-react';
import { useEffect, useMemo, type ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { nameOf } from '../../../geometry/board.ts';
import { parsePosition } from '../../../notation/position.ts';
import type { Scene } from '../../../rooms/scene.ts';
import { Entering } from '../../features/Entering.tsx';
import { troubleWith } from '../../model/rooms/line.ts';
import type { Following } from '../../model/rooms/room-params.ts';
import { hasTurned } from '../../model/rooms/scenes.ts';
import { hasWebGl } from '../../stage/scene-handle.ts';
import { useRoom } from '../../state/rooms/room.ts';
import { Button } from '../../ui/Button.tsx';
import { Looking, MoveTask } from './boards.tsx';
import { follow, show, useFollowed } from './following.ts';
import { useAnswer } from './use-answer.ts';

const FOLLOWING = 'You are following the presenter. Turn the board as you like.';
const IDLE = 'Nothing is being presented just now.';

function Talk({ screen, scene }: { screen: Following; scene: Scene }): ReactElement {
  const { game } = screen;
  const room = useRoom();
  const isOn = room.view?.kind === 'talk' && room.view.scene !== undefined;
  const isAway = room.company !== undefined && room.company.here.length === 0;
  const fault = useFollowed((followed) => followed.fault);
  const news = troubleWith(room) ?? fault ?? (isOn ? isAway && 'The presenter is away for now.' : IDLE);

  const task = isOn && !fault ? scene.task : undefined;
  const text = task?.position;
  const position = useMemo(() => (text ? attempt(() => parsePosition(game, text)).value : undefined), [game, text]);
  const [answer, give] = useAnswer(task);
  const cells = answer && [...new Set([answer.from, answer.to])].map((cell) => nameOf(game.board, cell));
  const how = cells
    ? `Your answer is ${cells.join('–')}. You can still change it.`
    : `Answer by ${position ? 'making a move' : 'choosing a cell'}.`;
  const prompt = news || (task ? `${task.ask} ${how}` : scene.cue || FOLLOWING);
  const staging = { game, scene, prompt, answer };

  return (
    <div className="stack follow">
      <div className="field">
        <h2>{scene.title}</h2>
        {hasWebGl() && hasTurned(screen, scene) ? (
          <Button icon={Focus} onClick={() => show(scene)}>
            Presenter’s view
          </Button>
        ) : (
          <span className="aside">{scene.place}</span>
        )}
      </div>
      <p className="words" aria-live="polite">
        {scene.text}
      </p>
      {position ? (
        <MoveTask {...staging} position={position} give={give} />
      ) : (
        <Looking {...staging} give={task && give} />
      )}
    </div>
  );
}

export default function Follow({ screen }: { screen: Following }): ReactElement {
  const { id } = screen.room;
  useEffect(() => follow(id), [id]);
  const room = useRoom();
  const { scene, fault } = useFollowed();
  if (scene && room.id === id && room.status !== 'refused') return <Talk screen={screen} scene={scene} />;
  const news = room.view && (room.view.kind === 'talk' ? IDLE : 'This room is for a game, and not a talk.');
  return <Entering id={id} news={fault ?? news} />;
}
