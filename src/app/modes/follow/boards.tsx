import { useMemo, type ReactElement } from 'react';
import { poleAim } from '../../../drawing/aim.ts';
import { drawingsLayer } from '../../../drawing/drawings.ts';
import { LOOK_ONLY, type BoardHandlers } from '../../../drawing/picture.ts';
import { overlaid, type Layer } from '../../../drawing/pieces.ts';
import type { Game } from '../../../games/definition.ts';
import type { Position } from '../../../rules/position.ts';
import { useMoveInput } from '../../features/use-move-input.tsx';
import { setOff } from '../../picture/motion.ts';
import { useShow } from '../../stage/show.ts';
import { piecesOf } from '../../stage/snapshot.ts';
import type { Answer, Scene } from '../../../rooms/scene.ts';
import { promptOf } from '../../features/move-input.ts';
import { journeysFrom, pictureFrom } from '../../model/rooms/scenes.ts';

interface Staging {
  readonly game: Game;
  readonly scene: Scene;
  readonly prompt: string;
  readonly answer: Answer | undefined;
}

/** The presenter's picture, with whatever the follower is doing over it. */
function useScene(
  { game, scene, prompt, answer }: Staging,
  handlers: BoardHandlers,
  own: readonly (Layer | undefined)[] = [],
  refusal?: string,
): void {
  const { journeys, fallen, title, text, place } = scene;
  const picture = useMemo(() => pictureFrom(game, scene), [game, scene]);
  const motion = useMemo(() => setOff(...journeysFrom(game, { journeys, fallen })), [game, journeys, fallen]);
  const subject = { rules: game, pieces: piecesOf(game, picture.figures) };
  const arrow = answer && drawingsLayer([{ ...answer, colour: 'blue' }], subject);
  useShow({
    picture: { ...overlaid(picture, arrow, ...own), motion },
    handlers,
    opening: poleAim(game.board, 0),
    ...promptOf({ refusal }, prompt),
    caption: { title, text, place },
  });
}

export function Looking({ give, ...staging }: Staging & { give: ((answer: Answer) => void) | undefined }): undefined {
  useScene(staging, { ...LOOK_ONLY, choose: (cell) => give?.({ from: cell, to: cell }) });
}

export function MoveTask({
  position,
  give,
  ...staging
}: Staging & { position: Position; give: (answer: Answer) => void }): ReactElement | undefined {
  const input = useMoveInput(position, give);
  useScene(staging, input.handlers, input.layers, input.refusal);
  return input.picker;
}
