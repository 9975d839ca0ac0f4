import { range } from '../../../base/numbers.ts';
import { shareOut } from '../../../base/sharing.ts';
import type { Game } from '../../../games/definition.ts';
import { pause } from '../pause.ts';

/** Each worker compiles its own routes, which on a board this large can take hundreds of megabytes. */
const LARGE_BOARD = 400;
const MOST_LARGE_WORKERS = 4;

/** Runs tasks that each keep one worker busy, one on each core. */
export function onEveryCore({ board }: Game, tasks: readonly (() => Promise<void>)[]): Promise<void> {
  const cores = navigator.hardwareConcurrency || 1;
  const workers = board.cells.length > LARGE_BOARD ? Math.min(cores, MOST_LARGE_WORKERS) : cores;
  return shareOut(
    tasks,
    range(workers).map(() => (task) => task()),
  );
}

/** About the time between two keys or two taps. */
const SETTLING_MS = 250;

/** Waits a moment, so that no worker is started for a design that is about to change again. */
export async function untilSettled(signal: AbortSignal): Promise<void> {
  await pause(SETTLING_MS);
  signal.throwIfAborted();
}
