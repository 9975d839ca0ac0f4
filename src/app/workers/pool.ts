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

  constructor() {
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      resting.delete(this);
    });
  }
}

/** A helper that has finished keeps its compiled rules for the next job. The latest is last. */
const resting = new Set<Helper>();

/** Work that uses every core comes in bursts. When it is over, one helper is enough. */
const LONGEST_REST_MILLISECONDS = 3000;
let dismissal: ReturnType<typeof setTimeout> | undefined;

function rest(helper: Helper): void {
  resting.add(helper);
  clearTimeout(dismissal);
  dismissal = setTimeout(() => {
    for (const spare of [...resting].slice(0, -1)) {
      resting.delete(spare);
      spare.worker.terminate();
    }
  }, LONGEST_REST_MILLISECONDS);
}

function hire(): Helper {
  const helper = [...resting].at(-1) ?? new Helper();
  resting.delete(helper);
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
  // This lasts for the one job, as a promise that outlived it would hold on to its result.
  const stopped = new Promise<never>((_, reject) => {
    const meanwhile = { signal: working.signal };
    signal.addEventListener('abort', () => reject(signal.reason), meanwhile);
    helper.worker.addEventListener(
      'error',
      ({ message }) => reject(new WorkerCrash(message || 'It could not be loaded.')),
      meanwhile,
    );
  });
  const report = proxy((progress: ProgressOf<Name>) => {
    if (!working.signal.aborted) onProgress?.(progress);
  });
  try {
    const job: AnyJob = helper.jobs[name];
    const result = await Promise.race([job(request, report), stopped]);
    rest(helper);
    return result;
  } catch (error) {
    helper.worker.terminate();
    throw error;
  } finally {
    working.abort();
  }
}
