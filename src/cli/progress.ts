import { SingleBar } from 'cli-progress';

const STEPS = 1000;

type Show = (share: number, label: string) => void;

function startBar(): { show: Show; stop: () => void } {
  const bar = new SingleBar({
    format: '{bar} {percentage}% {label}',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 30,
    clearOnComplete: true,
    // Cut the line to fit. Otherwise the terminal's wrapping is turned off, and Ctrl+C would leave it so.
    linewrap: true,
  });
  bar.start(STEPS, 0, { label: '' });
  return { show: (share, label) => bar.update(Math.floor(share * STEPS), { label }), stop: () => bar.stop() };
}

/** Runs some work with a progress bar on standard error, if that is a terminal. The bar is gone when the work is done. */
export function withProgress<T>(work: (show: Show) => T): T {
  const { show, stop } = startBar();
  try {
    return work(show);
  } finally {
    stop();
  }
}

export function withProgressAwaited<T>(work: (show: Show) => Promise<T>): Promise<T> {
  const { show, stop } = startBar();
  return work(show).finally(stop);
}
