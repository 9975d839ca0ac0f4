import { Pause, Play } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { clamp, sum } from '../../../base/numbers.ts';
import type { Film } from '../../../drawing/diagram/film.ts';
import type { Framed } from '../../../drawing/diagram/frame.ts';
import { locate } from '../../../drawing/journeys.ts';
import { prefersReducedMotion } from '../../picture/motion.ts';
import { Button } from '../../ui/Button.tsx';
import { canvasOf } from './raster.ts';

const PREVIEW_WIDTH = { least: 60, most: 1000 };

/** A frame at about the size that it is seen at, since a canvas is shrunk coarsely. */
function fitted(frame: Framed, { clientWidth, clientHeight }: Element): Promise<CanvasRenderingContext2D> {
  const width = devicePixelRatio * Math.min(clientWidth, (clientHeight * frame.width) / frame.height);
  return canvasOf(frame, clamp(Math.round(width), PREVIEW_WIDTH.least, PREVIEW_WIDTH.most), 'png');
}

/** Plays a film at its own pace, leaving out the frames that there is no time to draw. */
export function FilmPreview({
  film,
  draw,
  isHeld,
}: {
  film: Film;
  draw: (index: number) => Framed;
  isHeld: boolean;
}): ReactElement {
  const screen = useRef<HTMLCanvasElement>(null);
  const elapsed = useRef(0);
  const [isWanted, setWanted] = useState(() => !prefersReducedMotion());
  const isRunning = isWanted && !isHeld;
  useEffect(() => {
    const room = screen.current!.parentElement!;
    const delays = film.map(({ delay }) => delay);
    const [total, began, stopping] = [sum(delays), performance.now() - elapsed.current, new AbortController()];
    const play = async (shown?: number): Promise<void> => {
      const [index] = locate(delays, (elapsed.current % total) / total);
      const { canvas } = index === shown ? {} : await fitted(draw(index), room);
      if (stopping.signal.aborted) return;
      if (canvas)
        Object.assign(screen.current!, { width: canvas.width, height: canvas.height })
          .getContext('2d')!
          .drawImage(canvas, 0, 0);
      if (!isRunning) return;
      elapsed.current = performance.now() - began;
      requestAnimationFrame(() => void play(index));
    };
    void play();
    return () => stopping.abort();
  }, [film, draw, isRunning]);

  return (
    <>
      <canvas ref={screen} role="img" aria-label="The animation, as it will be saved" />
      <Button
        className="floating"
        icon={isWanted ? Pause : Play}
        label={isWanted ? 'Pause' : 'Play'}
        onClick={() => setWanted(!isWanted)}
      />
    </>
  );
}
