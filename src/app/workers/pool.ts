import { proxy, wrap } from 'comlink';
import type { JOBS } from './jobs.ts';

type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type RequestOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type ProgressOf<Name extends JobName> =
  Parameters<Jobs[Name]> extends [unknown, (progress: infer Progress) => void] ? Progress : never;
export type ResultOf<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

type AnyJob = (request: unknown, report: (progress: never) => void) => Promise<never>;

/** A worker that stopped without finishing its job. */
export class WorkerCrash extends Error {}

class JobWorker {
  readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly jobs = wrap<Record<JobName, AnyJob>>(this.worker);

  constructor() {
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.end();
    });
  }

  end(): void {
    idle.delete(this);
    this.worker.terminate();
  }
}

/** A worker that has finished keeps its compiled rules for the next job. The latest is last. */
const idle = new Set<JobWorker>();

/** Work that uses every core comes in bursts. When it has been over for this long, one worker is enough. */
const IDLE_MS = 3000;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

function release(worker: JobWorker): void {
  idle.add(worker);
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => {
    for (const spare of [...idle].slice(0, -1)) spare.end();
  }, IDLE_MS);
}

function acquire(): JobWorker {
  const worker = [...idle].at(-1) ?? new JobWorker();
  idle.delete(worker);
  return worker;
}

/** Runs a job in a worker. Aborting ends that worker at once, so nothing more is heard from it. */
export async function runJob<Name extends JobName>(
  name: Name,
  request: RequestOf<Name>,
  signal: AbortSignal,
  onProgress?: (progress: ProgressOf<Name>) => void,
): Promise<ResultOf<Name>> {
  signal.throwIfAborted();
  const runner = acquire();
  const working = new AbortController();
  // This lasts for the one job, as a promise that outlived it would hold on to its result.
  const stopped = new Promise<never>((_, reject) => {
    const meanwhile = { signal: working.signal };
    signal.addEventListener('abort', () => reject(signal.reason), meanwhile);
    runner.worker.addEventListener(
      'error',
      ({ message }) => reject(new WorkerCrash(message || 'It could not be loaded.')),
      meanwhile,
    );
  });
  const report = proxy((progress: ProgressOf<Name>) => {
    if (!working.signal.aborted) onProgress?.(progress);
  });
  try {
    const job: AnyJob = runner.jobs[name];
    const result = await Promise.race([job(request, report), stopped]);
    release(runner);
    return result;
  } catch (error) {
    runner.end();
    throw error;
  } finally {
    working.abort();
  }
}
