import { ChevronLeft, ChevronRight, Eraser, PenLine, QrCode, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Picture } from '../../drawing/picture.ts';
import { Button } from '../ui/Button.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { useKeys } from '../ui/use-keys.ts';
import { useTalk } from './audience/talk.ts';
import { PenColours } from './PenBar.tsx';
import { stopPresenting } from './presenter.ts';
import type { Staged } from './show.ts';
import { togglePen, useGrip, type Pen } from './use-pen.ts';

const Audience = onDemand(() => import('./audience/Audience.tsx'), { dialog: true });

interface Props {
  readonly staged: Staged;
  /** The show's picture, with the pen's arrows. */
  readonly picture: Picture;
  readonly onWipe: Pen['wipe'];
}

/** The large caption, and the few controls that a presenter needs. */
export function PresenterBar({ staged, picture, onWipe }: Props): ReactElement {
  const { caption, prompt, refused, steps } = staged.show;
  const [isInviting, setInviting] = useState(false);
  const hasTalk = useTalk((talk) => talk !== undefined);
  const inHand = useGrip((grip) => grip.inHand);
  useKeys({ Escape: stopPresenting, d: togglePen, c: onWipe });
  return (
    <section className="presenter" aria-label="Presentation">
      <div className="caption" role="status">
        {caption && <h2>{caption.title}</h2>}
        {caption?.byline && <p className="byline">{caption.byline}</p>}
        {caption && <p>{caption.text}</p>}
        <p className={`cue ${refused ? 'refused' : ''}`}>{prompt}</p>
      </div>
      {caption?.aids && <div className="aids">{caption.aids}</div>}
      {(isInviting || hasTalk) && (
        <Audience staged={staged} picture={picture} isOpen={isInviting} onClose={() => setInviting(false)} />
      )}
      {inHand && <PenColours />}
      <div className="row">
        {steps && <Button icon={ChevronLeft} label="Step back" disabled={!steps.back} onClick={steps.back} />}
        {steps && <Button icon={ChevronRight} label="Step on" disabled={!steps.on} onClick={steps.on} />}
        {caption?.place && <span className="aside">{caption.place}</span>}
        <Button className="push" icon={PenLine} title="Draw arrows (D)" aria-pressed={inHand} onClick={togglePen}>
          Draw
        </Button>
        <Button icon={Eraser} label="Clear the arrows" disabled={!onWipe} onClick={onWipe} />
        <Button
          icon={QrCode}
          label="Let the audience follow"
          aria-haspopup="dialog"
          onClick={() => setInviting(true)}
        />
        <Button icon={X} label="Stop presenting" onClick={stopPresenting} />
      </div>
    </section>
  );
}
