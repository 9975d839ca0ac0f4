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

class Helper {
  readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly jobs = wrap<Record<JobName, AnyJob>>(this.worker);
  /** Never resolves. It is rejected when the worker fails, whether at work or at rest. */
  readonly crash = new Promise<never>((_, reject) =>
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      reject(new WorkerCrash(event.message || 'It could not be loaded.'));
    }),
  );
}

/** A helper that has finished keeps its compiled rules for the next job. */
let resting: Helper | undefined;

function hire(): Helper {
  const helper = resting ?? new Helper();
  resting = undefined;
  helper.crash.catch(() => {
    if (resting === helper) resting = undefined;
  });
  return helper;
}

/** Runs a job in a worker. Aborting ends that worker at once, so nothing more is heard from it. */
export async function runJob<Name extends JobName>(
  name: Name,
  request: RequestOf<Name>,
  signal: AbortSignal,
  onProgress?: (progress: ProgressOf<Name>) => void,
): Promise<ResultOf<Name>> {
  signal.throwIfAborted();
  const helper = hire();
  const working = new AbortController();
  const aborted = new Promise<never>((_, reject) =>
    signal.addEventListener('abort', () => reject(signal.reason), { signal: working.signal }),
  );
  const report = proxy((progress: ProgressOf<Name>) => {
    if (!working.signal.aborted) onProgress?.(progress);
  });
  try {
    const job: AnyJob = helper.jobs[name];
    const result = await Promise.race([job(request, report), helper.crash, aborted]);
    resting?.worker.terminate();
    resting = helper;
    return result;
  } catch (error) {
    helper.worker.terminate();
    throw error;
  } finally {
    working.abort();
  }
}
