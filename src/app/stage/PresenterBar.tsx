import { ChevronLeft, ChevronRight, Eraser, PenLine, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../ui/Button.tsx';
import { useKeys } from '../ui/use-keys.ts';
import { stopPresenting } from './presenter.ts';
import type { Show } from './show.ts';

interface Props {
  readonly show: Show;
  readonly drawing: boolean;
  readonly onDrawing: (drawing: boolean) => void;
  readonly onWipe: () => void;
}

/** The large caption, and the few controls that a presenter needs. */
export function PresenterBar({
  show: { caption, prompt, refused, steps },
  drawing,
  onDrawing,
  onWipe,
}: Props): ReactElement {
  useKeys({ Escape: stopPresenting, d: () => onDrawing(!drawing), c: onWipe });
  return (
    <section className="presenter" aria-label="Presentation">
      <div className="caption" role="status">
        {caption && <h2>{caption.title}</h2>}
        {caption && <p>{caption.text}</p>}
        <p className={`cue ${refused ? 'refused' : ''}`}>{prompt}</p>
      </div>
      {caption?.aids && <div className="aids">{caption.aids}</div>}
      <div className="row">
        {steps && <Button icon={ChevronLeft} label="Step back" disabled={!steps.back} onClick={steps.back} />}
        {steps && <Button icon={ChevronRight} label="Step on" disabled={!steps.on} onClick={steps.on} />}
        {caption?.place && <span className="aside">{caption.place}</span>}
        <Button
          className="push"
          icon={PenLine}
          title="Draw arrows (D)"
          aria-pressed={drawing}
          onClick={() => onDrawing(!drawing)}
        >
          Draw
        </Button>
        <Button icon={Eraser} label="Clear the arrows" onClick={onWipe} />
        <Button icon={X} label="Stop presenting" onClick={stopPresenting} />
      </div>
    </section>
  );
}
