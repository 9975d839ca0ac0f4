import { useLayoutEffect, useState, type ReactElement } from 'react';
import { drawingsLayer } from '../../drawing/drawings.ts';
import { overlaid } from '../../drawing/pieces.ts';
import { isStack } from '../../geometry/board.ts';
import { usePreferences } from '../state/preferences.ts';
import { useIsPhone } from '../ui/use-media.ts';
import { useVotes } from './audience/votes.ts';
import { useMapLeads } from './lead.ts';
import { MapView } from './MapView.tsx';
import { PenBar } from './PenBar.tsx';
import { usePointingResets, usePointed } from './pointing.ts';
import { usePresenting } from './presenter.ts';
import { PresenterBar } from './PresenterBar.tsx';
import { Readout } from './Readout.tsx';
import { hasWebGl } from './scene-handle.ts';
import { SceneView } from './SceneView.tsx';
import type { Show, Staged } from './show.ts';
import { piecesOf, useSnapshot } from './snapshot.ts';
import { StageTools } from './StageTools.tsx';
import { useCamera } from './use-camera.ts';
import { useCentring } from './use-centring.ts';
import { useMapPointing } from './use-map-pointing.ts';
import { usePen } from './use-pen.ts';

function Prompt({ words }: { words: Pick<Show, 'prompt' | 'refused' | 'alarm' | 'brief'> }): ReactElement {
  const { prompt, refused, alarm, brief } = words;
  return (
    <p className={`prompt ${refused ? 'refused' : ''}`} role="status">
      <span className={brief && 'unseen'}>{alarm ? prompt.slice(0, -alarm.length) : prompt}</span>
      {brief && <span aria-hidden>{brief}</span>}
      {alarm && <b className="alarm">{alarm}</b>}
    </p>
  );
}

/** The two views of the board, and the words over them. One that `isBare` has no tools. */
export function Stage({ staged, isBare = false }: { staged: Staged; isBare?: boolean }): ReactElement {
  const { show, screen, stale } = staged;
  const { view } = screen;
  const { board } = show.picture;
  const names = usePreferences((preferences) => preferences.names);
  const mapLeads = useMapLeads();
  const isPhone = useIsPhone();
  const pointed = usePointed(board);
  const [fault, setFault] = useState(() =>
    hasWebGl() ? undefined : 'This browser has no WebGL, so there is no 3D view. The map does everything else.',
  );
  const { shot, wake } = useCamera(staged, !fault);

  const presenting = usePresenting();
  const pen = usePen(staged);
  const pieces = piecesOf(screen.game, screen.game.board === board ? show.picture.figures : []);
  useLayoutEffect(() =>
    useSnapshot.setState({ camera: fault ? undefined : shot?.camera, drawings: pen.drawings, pieces }),
  );
  const centring = useCentring(view);
  const handlers = centring.asking?.handlers ?? pen.handlers ?? show.handlers;
  const pointer = pointed === undefined ? [] : [{ cell: pointed, kind: 'pointed' } as const];
  const drawn = overlaid(
    { ...show.picture, marks: [...pointer, ...show.picture.marks] },
    drawingsLayer([...pen.drawings, ...pen.unfinished], { rules: screen.game, pieces }),
  );
  const picture = overlaid(drawn, useVotes());

  const resets = usePointingResets();
  const pointOnMap = useMapPointing(show.picture, wake);

  const mapIsHero = mapLeads || fault !== undefined;
  return (
    <>
      {!fault && (
        <section
          className={`scene ${mapIsHero ? 'inset' : 'hero'}`}
          data-form={board.form}
          aria-label="3D view"
          inert={stale}
          {...pen.listeners}
        >
          {shot && <SceneView picture={picture} handlers={handlers} view={view} shot={shot} onFault={setFault} />}
        </section>
      )}
      <section
        className={`map ${mapIsHero ? 'hero' : 'inset'}`}
        data-stack={isStack(board) || undefined}
        aria-label="Map"
        inert={stale}
        {...pen.listeners}
      >
        <MapView
          key={screen.game.definition.id}
          screen={screen}
          standsAlone={isPhone || fault !== undefined}
          onPick={centring.begin}
          picture={picture}
          handlers={handlers}
          names={names}
          resets={resets}
          onPoint={pointOnMap}
        />
      </section>
      {fault && <p className="aside no-scene">{fault}</p>}
      {!isBare && <StageTools hasScene={!fault} />}
      {presenting && <h1 className="unseen">Antipode</h1>}
      {presenting && <PresenterBar staged={staged} picture={drawn} onWipe={pen.wipe} />}
      {pen.handlers && !presenting && <PenBar onWipe={pen.wipe} />}
      <Prompt words={centring.asking ?? show} />
      {pointed !== undefined && <Readout board={board} cell={pointed} note={show.note} />}
    </>
  );
}
