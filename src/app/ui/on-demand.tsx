import { useEffect, useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { create } from 'zustand';
import { NOT_LOADED, offerRetry, reloadIfReachable, STILL_AWAY } from '../state/retrying.ts';
import { Button } from './Button.tsx';

function FailedInPlace(): ReactElement {
  const [text, setText] = useState(NOT_LOADED);
  return (
    <div className="breakdown stack" role="alert">
      <p>{text}</p>
      <div className="row">
        <Button onClick={() => void reloadIfReachable(() => setText(STILL_AWAY))}>Try again</Button>
      </div>
    </div>
  );
}

/** It closes the dialog that never opened, so that asking for it again is answered again. */
function FailedDialog({ onClose }: { readonly onClose?: () => void }): undefined {
  useEffect(() => {
    offerRetry(NOT_LOADED);
    onClose?.();
  }, [onClose]);
}

interface Options {
  /** A dialog has no place of its own on the page, so its failure is told as a notice. */
  readonly dialog?: boolean;
  /** What to show until it has loaded. */
  readonly waiting?: ReactNode;
  /** It is small and should open at once, so it is fetched as soon as the user reaches for any button. */
  readonly early?: boolean;
}

const earlyLoads: (() => void)[] = [];

/** Fetches the early parts when a button is first pointed at or focused. Returns a function that stops waiting for that. */
export function loadEarlyParts(): () => void {
  const waiting = new AbortController();
  const load = ({ target }: Event): void => {
    // A notice may offer an update, which would be held up by any fetch through the old service worker.
    if (target instanceof Element && target.closest('button:not(.notice *)'))
      for (const start of earlyLoads.splice(0)) start();
  };
  for (const type of ['pointerover', 'focusin']) addEventListener(type, load, { signal: waiting.signal });
  return () => waiting.abort();
}

/**
 * A component that is fetched when first shown. If that fails, it says so and the rest of the page carries on.
 * React's `lazy` would hold it back for 300 ms, however soon it came.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { dialog = false, waiting, early = false }: Options = {},
): ComponentType<Props & { readonly meanwhile?: ReactNode }> {
  const Failed: ComponentType<Props> = dialog ? FailedDialog : FailedInPlace;
  const usePart = create<{ default?: ComponentType<Props> }>(() => ({}));
  let loading: Promise<void> | undefined;
  const start = (): void => {
    loading ??= load()
      .catch(() => ({ default: Failed }))
      .then((part) => usePart.setState({ default: part.default }));
  };
  if (early) earlyLoads.push(start);
  return function OnDemand(props): ReactNode {
    const Loaded = usePart((part) => part.default);
    useEffect(start, []);
    return Loaded ? <Loaded {...props} /> : (props.meanwhile ?? waiting);
  };
}
