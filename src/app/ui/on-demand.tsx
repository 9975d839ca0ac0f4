import { lazy, Suspense, useEffect, useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { notify } from '../state/notices.ts';
import { Button } from './Button.tsx';

const NOT_LOADED = 'This part of Antipode could not be loaded.';
const STILL_AWAY = 'Antipode’s server still cannot be reached. Check the connection, or start it again.';

/**
 * A browser remembers a failed import until the page is reloaded, and after an update only a new page knows the new
 * files. The address carries the screen across. While the page itself is out of reach, a reload would lose the app.
 */
async function reloadIfReachable(onUnreachable: () => void): Promise<void> {
  const response = await fetch(location.pathname, { cache: 'no-store' }).catch(() => undefined);
  if (response?.ok) location.reload();
  else onUnreachable();
}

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

function offerRetry(text: string): void {
  notify(text, { label: 'Try again', run: () => void reloadIfReachable(() => offerRetry(STILL_AWAY)) });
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
}

/** A component that is fetched when first shown. If that fails, it says so and the rest of the page carries on. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { dialog = false, waiting }: Options = {},
): ComponentType<Props> {
  const Failed: ComponentType<Props> = dialog ? FailedDialog : FailedInPlace;
  const Loaded: ComponentType<Props> = lazy(() => load().catch(() => ({ default: Failed })));
  return function OnDemand(props: Props): ReactElement {
    return (
      <Suspense fallback={waiting}>
        <Loaded {...props} />
      </Suspense>
    );
  };
}
