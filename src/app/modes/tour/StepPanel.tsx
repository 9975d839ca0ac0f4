import { ArrowLeft, ArrowRight, Eye, Play, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useShow, type Show } from '../../stage/show.ts';
import { Button } from '../../ui/Button.tsx';

/** Some steps in a row, and where they lead. */
export interface Itinerary {
  readonly title: string;
  readonly stops: readonly { readonly title: string; readonly isDone?: boolean; readonly go: () => void }[];
  /** Which is on screen. */
  readonly index: number;
  readonly end: { readonly label: string; readonly icon?: LucideIcon; readonly go: () => void };
}

export interface StepProps {
  readonly show: Show;
  readonly text: string;
  /** Does the step's task, if it has one that is not yet done. */
  readonly onReveal: (() => void) | undefined;
  /** While something is being worked out or played out, the clicker does this, and does not skip it. */
  readonly onHurry?: (() => void) | undefined;
  /** Its task is not done, though there is nothing to reveal just now. */
  readonly isBusy?: boolean;
  /** What a presenter needs beside the text too. */
  readonly aids?: ReactNode;
  /** More buttons, beside the way on. */
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** The words of a step, and the way on. */
export function StepPanel({
  itinerary: { title, stops, index, end },
  show,
  text,
  onReveal,
  onHurry,
  isBusy,
  aids,
  actions,
  children,
}: StepProps & { readonly itinerary: Itinerary }): ReactElement {
  const [back, here, after] = [stops[index - 1]?.go, stops[index]!, stops[index + 1]];
  const next = (after ?? end).go;
  const isAlone = stops.length === 1;
  const place = isAlone ? title : `${index + 1} of ${stops.length}`;
  // A clicker has one button for going on, so it shows the answer first.
  useShow({
    ...show,
    caption: { title: here.title, text, place, aids },
    steps: { back, on: onReveal ?? onHurry ?? next },
  });

  return (
    <div className="stack tour">
      {!isAlone && (
        <div className="field wrap progress">
          <p className="aside">
            {title} · {place}
          </p>
          <ol className="pips" aria-label="Steps">
            {stops.map((stop, at) => (
              <li key={at}>
                <button
                  type="button"
                  className={stop.isDone ? 'done' : undefined}
                  title={stop.title}
                  aria-label={stop.isDone ? `${stop.title}, done` : stop.title}
                  aria-current={stop === here && 'step'}
                  onClick={stop.go}
                />
              </li>
            ))}
          </ol>
        </div>
      )}
      <h2>{here.title}</h2>
      <p>{text}</p>
      {children}
      {aids}
      <div className="row foot">
        {!isAlone && <Button icon={ArrowLeft} label="Previous step" disabled={!back} onClick={back} />}
        {onReveal && (
          <Button icon={Eye} onClick={onReveal}>
            Show me
          </Button>
        )}
        {actions}
        <Button
          className="push"
          tone={onReveal || isBusy ? 'plain' : 'primary'}
          icon={after ? ArrowRight : (end.icon ?? Play)}
          onClick={next}
        >
          {after ? 'Next' : end.label}
        </Button>
      </div>
    </div>
  );
}
