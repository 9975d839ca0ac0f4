import { ChevronLeft, ChevronRight, Eraser, PenLine, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../ui/Button.tsx';
import { useKeys } from '../ui/use-keys.ts';
import { stopPresenting } from './presenter.ts';
import type { Show } from './show.ts';
import type { Pen } from './use-pen.ts';

/** The large caption, and the few controls that a presenter needs. */
export function PresenterBar({ show, pen }: { show: Show; pen: Pen }): ReactElement {
  const { caption, prompt, refused, steps } = show;
  useKeys({ Escape: stopPresenting, d: pen.toggle, c: pen.wipe });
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
        <Button className="push" icon={PenLine} title="Draw arrows (D)" aria-pressed={pen.inHand} onClick={pen.toggle}>
          Draw
        </Button>
        <Button icon={Eraser} label="Clear the arrows" onClick={pen.wipe} />
        <Button icon={X} label="Stop presenting" onClick={stopPresenting} />
      </div>
    </section>
  );
}
