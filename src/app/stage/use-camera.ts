import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Shot } from '../../drawing/camera.ts';
import { amendView, useScreen } from '../state/screen.ts';
import { takeCues, useCues } from './cues.ts';
import { direct, type Direction } from './direction.ts';
import { usePointingResets } from './pointing.ts';
import type { Staged } from './show.ts';
import { turnView } from './turning.ts';

/** After any of these, a cue is an answer to the user. */
const ACTS = ['pointerdown', 'keydown', 'click'];

/** Where the camera belongs, which this keeps in the address. `wake` tells it of an act that is no press or click. */
export function useCamera(staged: Staged, hasScene: boolean): { shot: Shot | undefined; wake: () => void } {
  const direction = useRef<Direction>(undefined);
  const [shot, setShot] = useState<Shot>();
  const [wake] = useState(() => (): void => {
    direction.current &&= { ...direction.current, opening: false };
  });
  useEffect(() => {
    const watching = new AbortController();
    for (const act of ACTS) addEventListener(act, wake, { capture: true, signal: watching.signal });
    return () => watching.abort();
  }, [wake]);

  const cues = useCues();
  const resets = usePointingResets();
  useLayoutEffect(() => {
    const { show, screen, owner, stale } = staged;
    if (stale || screen !== useScreen.getState()) return;
    const given = takeCues();
    if (!hasScene) return;
    const { board, figures } = show.picture;
    direction.current = direct(
      direction.current,
      { screen, owner, board, opening: show.opening, figures, resets },
      given,
    );
    const { camera, recorded } = direction.current;
    setShot((last) => (last?.board === board && last.camera === camera ? last : { board, camera }));
    const change = given.some((cue) => 'left' in cue) ? turnView : amendView;
    if (recorded !== screen.view.camera) change({ camera: recorded });
  }, [staged, hasScene, cues, resets]);

  return { shot, wake };
}
