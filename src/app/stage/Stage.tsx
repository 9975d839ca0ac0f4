import { useEffect, useRef, useState, type ReactElement } from 'react';
import { BoardMap } from '../map/BoardMap.tsx';
import type { Picture } from '../picture/picture.ts';
import { usePreferences } from '../state/preferences.ts';
import { useIsPhone } from '../ui/use-media.ts';
import { bringIntoView } from './cues.ts';
import { pointAt, useLapses, usePointed } from './pointing.ts';
import { usePresenting } from './presenter.ts';
import { PresenterBar } from './PresenterBar.tsx';
import { Readout } from './Readout.tsx';
import { hasWebGl } from './scene-handle.ts';
import { SceneView } from './SceneView.tsx';
import type { Staged } from './show.ts';
import { StageTools } from './StageTools.tsx';
import { useCamera } from './use-camera.ts';
import { usePen } from './use-pen.ts';

/** How long a target must be pointed at on the map before the board turns to it. */
const DWELL_MS = 450;

/** The two views of the board, and the words over them. */
export function Stage({ staged }: { staged: Staged }): ReactElement {
  const { show, screen, owner, stale } = staged;
  const { view } = screen;
  const { prompt, refused, note } = show;
  const { board } = show.picture;
  const { names, swapped } = usePreferences();
  const isPhone = useIsPhone();
  const pointed = usePointed(board);
  const [fault, setFault] = useState(() =>
    hasWebGl() ? undefined : 'This browser has no WebGL, so there is no 3D view. The map does everything else.',
  );
  const { shot, wake } = useCamera(staged, !fault);

  const presenting = usePresenting();
  const pen = usePen(show, presenting ? `${owner} ${screen.mode === 'play' ? screen.thread : ''}` : undefined);
  const handlers = pen.inHand ? pen.handlers : show.handlers;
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
    if (cell !== undefined && cell === pointed) return;
    pointAt(board, cell);
    clearTimeout(dwell.current);
    const isTarget = show.picture.marks.some(
      (mark) => mark.cell === cell && (mark.kind === 'target' || mark.kind === 'capture'),
    );
    if (cell === undefined || !isTarget) return;
    dwell.current = setTimeout(() => {
      wake();
      bringIntoView(board, [cell]);
    }, DWELL_MS);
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
          {shot && <SceneView picture={picture} handlers={handlers} view={view} shot={shot} onFault={setFault} />}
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
      {presenting && <PresenterBar show={show} pen={pen} />}
      <p className={`prompt ${refused ? 'refused' : ''}`} role="status">
        {prompt}
      </p>
      {pointed !== undefined && <Readout board={board} cell={pointed} note={note} />}
    </>
  );
}
