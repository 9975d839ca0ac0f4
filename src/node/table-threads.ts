import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Game } from '../games/definition.ts';
import type { Threads } from '../lab/tables/builder/hands.ts';

/** The build puts it beside this file. */
const WORKER_FILE = 'table-worker.js';

export const tableThreads = ({ definition, options }: Game, count: number = availableParallelism()): Threads => ({
  count,
  hire(onFailure) {
    // The caller's own flags, such as --eval, may not suit a thread.
    const worker = new Worker(new URL(WORKER_FILE, import.meta.url), {
      workerData: [definition.id, options],
      execArgv: [],
    });
    worker.on('error', onFailure);
    return { give: (order) => worker.postMessage(order), dismiss: () => void worker.terminate() };
  },
});
