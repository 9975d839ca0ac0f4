import { lazy, Suspense, useEffect, useRef, useState, type ReactElement } from 'react';
import { BoardMap } from '../map/BoardMap.tsx';
import type { Picture } from '../picture/picture.ts';
import { usePreferences } from '../state/preferences.ts';
import { useScreen } from '../state/screen.ts';
import { Fallback } from '../ui/Fallback.tsx';
import { useIsPhone, useMedia } from '../ui/use-media.ts';
import { pointAt, useLapses, usePointed } from './pointing.ts';
import { usePresenting } from './presenter.ts';
import { PresenterBar } from './PresenterBar.tsx';
import { Readout } from './Readout.tsx';
import { HAS_WEBGL, keepSceneHandle } from './scene-handle.ts';
import { bringIntoView, useStage, type Show } from './show.ts';
import { StageTools } from './StageTools.tsx';
import { usePen } from './use-pen.ts';

const Scene = lazy(() => import('../scene/Scene.tsx'));

/** How long a target must be pointed at on the map before the board turns to it. */
const DWELL_MS = 450;
const MOST_LOSSES = 3;
const LOSS_SPAN_MS = 10_000;

/** The two views of the board, and the words over them. */
export function Stage({ show }: { show: Show }): ReactElement {
  const { prompt, refused, note } = show;
  const { board } = show.picture;
  const { tokens, names, swapped, theme } = usePreferences();
  const systemIsDark = useMedia('(prefers-color-scheme: dark)');
  const isPhone = useIsPhone();
  const view = useScreen((screen) => screen.view);
  const cue = useStage((stage) => (stage.cue?.board === board ? stage.cue.value : undefined));
  const pointed = usePointed(board);
  const stale = useStage((stage) => stage.stale);
  const [fault, setFault] = useState(
    HAS_WEBGL ? undefined : 'This browser has no WebGL, so there is no 3D view. The map does everything else.',
  );

  const presenting = usePresenting();
  const [drawing, setDrawing] = useState(false);
  const pen = usePen(show.picture, presenting ? (show.caption?.title ?? '') : undefined);
  const handlers = presenting && drawing ? pen.handlers : show.handlers;
  const picture: Picture = {
    ...show.picture,
    marks: [
      ...(pointed === undefined ? [] : [{ cell: pointed, kind: 'pointed' } as const]),
      ...show.picture.marks,
      ...pen.marks,
    ],
    trails: [...show.picture.trails, ...pen.trails],
  };

  const dwell = useRef<ReturnType<typeof setTimeout>>(undefined);
  const lapses = useLapses();
  useEffect(() => () => clearTimeout(dwell.current), [lapses]);
  const pointOnMap = (cell: number | undefined): void => {
    if (cell === pointed) return;
    pointAt(board, cell);
    clearTimeout(dwell.current);
    const isTarget = show.picture.marks.some(
      (mark) => mark.cell === cell && (mark.kind === 'target' || mark.kind === 'capture'),
    );
    if (cell !== undefined && isTarget) dwell.current = setTimeout(() => bringIntoView(board, [cell]), DWELL_MS);
  };

  // A lost context is replaced by starting the view afresh, unless that keeps happening.
  const [losses, setLosses] = useState<readonly number[]>([]);
  const recover = (): void => {
    if (Date.now() - (losses.at(-MOST_LOSSES) ?? 0) < LOSS_SPAN_MS)
      setFault('The 3D view keeps losing its graphics, so the map has taken its place. Reload to try again.');
    setLosses([...losses, Date.now()]);
  };

  const mapIsHero = swapped || fault !== undefined;
  return (
    <>
      {!fault && (
        <section
          className={`scene ${mapIsHero ? 'inset' : 'hero'}`}
          data-form={board.form}
          aria-label="3D view"
          inert={stale}
        >
          <Fallback
            onError={(error) => setFault(`The 3D view has failed, so the map has taken its place. ${error.message}`)}
          >
            <Suspense>
              <Scene
                key={losses.length}
                onLost={recover}
                ref={keepSceneHandle}
                picture={picture}
                shape={view.shape}
                level={view.level}
                perspective={view.pole === undefined && view.shape.nesting === 0}
                tokens={tokens}
                names={names}
                dark={theme === 'system' ? systemIsDark : theme === 'dark'}
                opening={show.opening}
                cue={cue}
                onChoose={(cell) => handlers.choose(cell)}
                onPoint={(cell) => pointAt(board, cell)}
              />
            </Suspense>
          </Fallback>
        </section>
      )}
      <section className={`map ${mapIsHero ? 'hero' : 'inset'}`} aria-label="Map" inert={stale}>
        <BoardMap
          picture={picture}
          handlers={handlers}
          names={names}
          level={isPhone ? view.level : undefined}
          lapses={lapses}
          onPoint={pointOnMap}
        />
      </section>
      {fault && <p className="aside no-scene">{fault}</p>}
      <StageTools hasScene={!fault} />
      {presenting && <PresenterBar show={show} drawing={drawing} onDrawing={setDrawing} onWipe={pen.wipe} />}
      <p className={`prompt ${refused ? 'refused' : ''}`} role="status">
        {prompt}
      </p>
      {pointed !== undefined && <Readout board={board} cell={pointed} note={note} />}
    </>
  );
}
