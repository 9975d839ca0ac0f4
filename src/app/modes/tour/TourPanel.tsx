import { ArrowLeft, ArrowRight, Eye, Play } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { loadGame } from '../../../games/registry.ts';
import { newMatch } from '../../model/play/match.ts';
import { posed } from '../../model/posed.ts';
import { touringAt, type Touring } from '../../model/touring.ts';
import { useShow, type Show } from '../../stage/show.ts';
import { visit } from '../../state/screen.ts';
import { Button } from '../../ui/Button.tsx';

interface Props {
  readonly touring: Touring;
  readonly show: Show;
  readonly text: string;
  /** Does the step's task, if it has one that is not yet done. */
  readonly onReveal: (() => void) | undefined;
  /** While something is being worked out or played out, the clicker does this, and does not skip it. */
  readonly onHurry?: (() => void) | undefined;
  /** What a presenter needs beside the text too. */
  readonly aids?: ReactNode;
  readonly children?: ReactNode;
}

/** The words of a step, and the way on. */
export function TourPanel({
  touring: { tour, step },
  show,
  text,
  onReveal,
  onHurry,
  aids,
  children,
}: Props): ReactElement {
  const index = tour.steps.indexOf(step);
  const [before, after] = [tour.steps[index - 1], tour.steps[index + 1]];
  const back = before && ((): void => visit(touringAt(tour, before)));
  const next = (): void => visit(after ? touringAt(tour, after) : newMatch(posed(loadGame(tour.game))));
  const place = `${index + 1} of ${tour.steps.length}`;
  // A clicker has one button for going on, so it shows the answer first.
  useShow({
    ...show,
    caption: { title: step.title, text, place, aids },
    steps: { back, on: onReveal ?? onHurry ?? next },
  });

  return (
    <div className="stack tour">
      <div className="field wrap progress">
        <p className="aside">
          {tour.title} · {place}
        </p>
        <ol className="pips" aria-label="Steps">
          {tour.steps.map((other) => (
            <li key={other.title}>
              <button
                type="button"
                title={other.title}
                aria-label={other.title}
                aria-current={other === step && 'step'}
                onClick={() => visit(touringAt(tour, other))}
              />
            </li>
          ))}
        </ol>
      </div>
      <h2>{step.title}</h2>
      <p>{text}</p>
      {children}
      {aids}
      <div className="row foot">
        <Button icon={ArrowLeft} label="Previous step" disabled={!back} onClick={back} />
        {onReveal && (
          <Button icon={Eye} onClick={onReveal}>
            Show me
          </Button>
        )}
        <Button className="push" tone={onReveal ? 'plain' : 'primary'} icon={after ? ArrowRight : Play} onClick={next}>
          {after ? 'Next' : 'Play a game'}
        </Button>
      </div>
    </div>
  );
}
