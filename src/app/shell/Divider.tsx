import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { clamp } from '../../base/numbers.ts';
import { prefer, usePreferences } from '../state/preferences.ts';

/** The share of the window that the side may have. The style sheet also keeps a least width for each part. */
const SHARE = { least: 0.15, most: 0.7, step: 0.02 };
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: SHARE.step, ArrowRight: -SHARE.step, Home: 1, End: -1 };

/** The line between the board and the side, which can be dragged, or moved by the arrow keys. */
export function Divider(): ReactElement {
  const line = useRef<HTMLDivElement>(null);
  const divider = usePreferences((preferences) => preferences.divider);
  const [share, setShare] = useState(0);
  useLayoutEffect(() => {
    const workspace = line.current!.parentElement!;
    workspace.style.setProperty('--dragged', divider ? `${100 * divider}vw` : null);
    workspace.classList.toggle('divided', divider !== undefined);
    const measure = (): void => setShare(workspace.querySelector('.panel')!.clientWidth / innerWidth);
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, [divider]);

  const moveTo = (wanted: number): void => prefer({ divider: clamp(wanted, SHARE.least, SHARE.most) });
  const reset = (): void => prefer({ divider: undefined });
  return (
    <div
      ref={line}
      className="divider"
      role="separator"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A separator that can be moved is a control.
      tabIndex={0}
      aria-label="Width of the board"
      aria-orientation="vertical"
      aria-valuenow={Math.round(100 * (1 - share))}
      title="Drag to resize. Double-click to reset."
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && moveTo(1 - event.clientX / innerWidth)
      }
      // A drag leaves the keyboard where it was, and selects no text.
      onMouseDown={(event) => event.preventDefault()}
      onDoubleClick={reset}
      onKeyDown={(event) => {
        const step = STEPS[event.key];
        if (event.altKey || event.metaKey || (!step && event.key !== 'Enter')) return;
        event.preventDefault();
        if (step) moveTo(share + step);
        else reset();
      }}
    />
  );
}
