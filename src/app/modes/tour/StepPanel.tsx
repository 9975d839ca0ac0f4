import { ArrowLeft, ArrowRight, Eye, Play, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useShow, type Show } from '../../stage/show.ts';
import { isEmbedded } from '../../state/browser.ts';
import { Button } from '../../ui/Button.tsx';

/** Some steps in a row, and where they lead. */
export interface Itinerary {
  readonly title: string;
  readonly stops: readonly { readonly title: string; readonly isDone?: boolean; readonly go: () => void }[];
  /** Which is on screen. */
  readonly index: number;
  /** A clicker does not go on to an end that `isOptional`. */
  readonly end: {
    readonly label: string;
    readonly icon?: LucideIcon;
    readonly isOptional?: boolean;
    readonly go: () => void;
  };
  /** Where a stop has steps of its own: which is on screen, and the ways back and on, which may lead to other stops. */
  readonly within?: Readonly<Record<'index' | 'count', number> & Record<'back' | 'on', (() => void) | undefined>>;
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
  /** A line under the title, and buttons beside it. */
  readonly byline?: string;
  readonly menu?: ReactNode;
  readonly children?: ReactNode;
}

/** More of a study's chapters than this are chosen from a list. */
const MOST_PIPS = 12;

function Stops({ stops, index, within }: Itinerary): ReactElement {
  if (within && stops.length > MOST_PIPS)
    return (
      <select aria-label="Chapter" value={index} onChange={({ target }) => stops[Number(target.value)]!.go()}>
        {stops.map(({ title }, at) => (
          <option key={at} value={at}>
            {at + 1}. {title}
          </option>
        ))}
      </select>
    );
  return (
    <ol className="pips" aria-label={within ? 'Chapters' : 'Steps'}>
      {stops.map((stop, at) => (
        <li key={at}>
          <button
            type="button"
            className={stop.isDone ? 'done' : undefined}
            title={stop.title}
            aria-label={stop.isDone ? `${stop.title}, done` : stop.title}
            aria-current={at === index && 'step'}
            onClick={stop.go}
          />
        </li>
      ))}
    </ol>
  );
}

/** The words of a step, and the way on. */
export function StepPanel({
  itinerary,
  show,
  text,
  onReveal,
  onHurry,
  isBusy,
  aids,
  actions,
  byline,
  menu,
  children,
}: StepProps & { readonly itinerary: Itinerary }): ReactElement {
  const { title, stops, index, end, within } = itinerary;
  const { back, on: after } = within ?? { back: stops[index - 1]?.go, on: stops[index + 1]?.go };
  const [here, next] = [stops[index]!, after ?? end.go];
  const isAlone = stops.length === 1 && !within;
  const [at, count] = within && stops.length === 1 ? [within.index, within.count] : [index, stops.length];
  const place = isAlone ? title : `${at + 1} of ${count}`;
  // An embed keeps to the one study or puzzle that it was made for.
  const ways = isEmbedded() ? within : { back, on: end.isOptional ? after : next };
  // A clicker has one button for going on, so it shows the answer first.
  useShow({
    ...show,
    caption: { title: here.title, byline, text, place, step: within?.index, aids },
    steps: { back: ways?.back, on: onReveal ?? onHurry ?? ways?.on, reveals: onReveal !== undefined },
  });

  return (
    <div className="stack tour">
      {!isAlone && (
        <div className="field wrap progress">
          <p className="aside">
            <span className="whole">{title} · </span>
            {place}
          </p>
          {stops.length > 1 && <Stops {...itinerary} />}
        </div>
      )}
      {menu ? (
        <div className="row heading">
          <div>
            <h2>{here.title}</h2>
            {byline && <p className="aside">{byline}</p>}
          </div>
          {menu}
        </div>
      ) : (
        <h2>{here.title}</h2>
      )}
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
