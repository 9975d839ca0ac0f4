import { SingleBar } from 'cli-progress';

const STEPS = 1000;

/** Runs some work with a progress bar on standard error, if that is a terminal. The bar is gone when the work is done. */
export function withProgress<T>(work: (show: (share: number, label: string) => void) => T): T {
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
  try {
    return work((share, label) => bar.update(Math.floor(share * STEPS), { label }));
  } finally {
    bar.stop();
  }
}
