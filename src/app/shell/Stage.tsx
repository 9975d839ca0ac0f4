import { ArrowLeftRight } from 'lucide-react';
import { lazy, Suspense, useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { BoardMap } from '../map/BoardMap.tsx';
import type { Picture } from '../picture/picture.ts';
import { prefer, usePreferences } from '../state/preferences.ts';
import { useSession } from '../state/session.ts';
import { bringIntoView, pointAt, usePointed, useStage, type Show } from '../state/stage.ts';
import { Button } from '../ui/Button.tsx';
import { Fallback } from '../ui/Fallback.tsx';
import { Readout } from './Readout.tsx';
import { HAS_WEBGL, keepSceneHandle } from './scene-handle.ts';
import { ViewControls } from './ViewControls.tsx';

const Scene = lazy(() => import('../scene/Scene.tsx'));

/** How long a target must be pointed at on the map before the board turns to it. */
const DWELL_MS = 450;

/** The two views of the board, and the words over them. */
export function Stage({ show }: { show: Show }): ReactElement {
  const { handlers, prompt, refused, note } = show;
  const { board } = show.picture;
  const { tokens, names, swapped } = usePreferences();
  const view = useSession((session) => session.view);
  const cue = useStage((stage) => (stage.cue?.board === board ? stage.cue.value : undefined));
  const pointed = usePointed(board);
  const [fault, setFault] = useState(
    HAS_WEBGL ? undefined : 'This browser has no WebGL, so there is no 3D view. The map does everything else.',
  );

  const picture = useMemo(
    (): Picture =>
      pointed === undefined
        ? show.picture
        : { ...show.picture, marks: [{ cell: pointed, kind: 'pointed' }, ...show.picture.marks] },
    [show.picture, pointed],
  );

  const dwell = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(dwell.current), []);
  const pointOnMap = (cell: number | undefined): void => {
    if (cell === pointed) return;
    pointAt(board, cell);
    clearTimeout(dwell.current);
    const isTarget = show.picture.marks.some(
      (mark) => mark.cell === cell && (mark.kind === 'target' || mark.kind === 'capture'),
    );
    if (cell !== undefined && isTarget) dwell.current = setTimeout(() => bringIntoView(board, [cell]), DWELL_MS);
  };

  const mapIsHero = swapped || fault !== undefined;
  return (
    <>
      {!fault && (
        <section className={`scene ${mapIsHero ? 'inset' : 'hero'}`} aria-label="3D view">
          <Fallback
            onError={(error) => setFault(`The 3D view has failed, so the map has taken its place. ${error.message}`)}
          >
            <Suspense>
              <Scene
                ref={keepSceneHandle}
                picture={picture}
                shape={view.shape}
                level={view.level}
                perspective={view.pole === undefined && view.shape.nesting === 0}
                tokens={tokens}
                names={names}
                opening={show.opening}
                cue={cue}
                onChoose={(cell) => handlers.choose(cell)}
                onPoint={(cell) => pointAt(board, cell)}
              />
            </Suspense>
          </Fallback>
          <ViewControls />
        </section>
      )}
      <section className={`map ${mapIsHero ? 'hero' : 'inset'}`} aria-label="Map">
        <BoardMap picture={picture} handlers={handlers} names={names} onPoint={pointOnMap} />
      </section>
      {fault ? (
        <p className="aside no-scene">{fault}</p>
      ) : (
        <Button
          className="swap"
          icon={ArrowLeftRight}
          label="Swap the map and the 3D view"
          onClick={() => prefer({ swapped: !swapped })}
        />
      )}
      <p className={`prompt ${refused ? 'refused' : ''}`} role="status">
        {prompt}
      </p>
      {pointed !== undefined && <Readout board={board} cell={pointed} note={note} />}
    </>
  );
}
