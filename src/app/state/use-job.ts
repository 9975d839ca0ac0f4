import { startTransition, useEffect, useEffectEvent, useState } from 'react';
import { runJob, WorkerCrash, type JobName, type ProgressOf, type RequestOf, type ResultOf } from '../workers/pool.ts';
import { notify } from './notices.ts';

export interface JobControls {
  readonly running: boolean;
  readonly cancelled: boolean;
  readonly fault: string | undefined;
  /** The fault is in the request, so trying again is no use. */
  readonly refused: boolean;
  readonly cancel: () => void;
  readonly restart: () => void;
}

export interface Work<Progress, Result> extends JobControls {
  readonly progress: Progress | undefined;
  readonly result: Result | undefined;
}

export type Job<Name extends JobName> = Work<ProgressOf<Name>, ResultOf<Name>>;

/** For a job whose caller keeps its findings, and asks only for the rest when it is started again. */
interface Resumable<Name extends JobName> {
  /** The part of the request that says which job it is. */
  readonly subject?: unknown;
  /** Hears every report, in place of `progress`. */
  readonly onProgress?: (progress: ProgressOf<Name>) => void;
}

interface Run<Progress, Result> {
  /** The request that the rest belongs to. */
  readonly key: string | undefined;
  readonly attempt: number;
  readonly progress?: Progress;
  readonly result?: Result;
  readonly fault?: Error;
  readonly cancelled?: boolean;
}

/** Runs a job in a worker. One that crashes is replaced once without asking. */
export const runJobPatiently: typeof runJob = (...job) =>
  runJob(...job).catch((error: Error) => {
    if (!(error instanceof WorkerCrash)) throw error;
    notify(`The background worker crashed, and has been restarted. ${error.message}`);
    return runJob(...job);
  });

export const describeFailure = (error: Error): string =>
  error instanceof WorkerCrash ? `The background worker crashed. ${error.message}` : error.message;

/**
 * Keeps some work going for a key. When the key changes or goes, the work is aborted, and nothing from it is ever
 * returned. It is over when its promise settles, so it is aborted then too.
 */
export function useWork<Progress, Result>(
  key: string | undefined,
  work: (signal: AbortSignal, report: (progress: Progress) => void) => Promise<Result>,
): Work<Progress, Result> {
  const [run, setRun] = useState<Run<Progress, Result>>({ key, attempt: 0 });
  if (run.key !== key) setRun({ key, attempt: 0 });
  const { attempt, progress, result, fault, cancelled = false } = run.key === key ? run : { attempt: 0 };

  const start = useEffectEvent((job: AbortController) => {
    const update = (changes: Partial<Run<Progress, Result>>): void => {
      if (!job.signal.aborted) setRun((now) => (now.key === key ? { ...now, ...changes } : now));
    };
    work(job.signal, (latest) => update({ progress: latest }))
      .then(
        // A result has much to show, and React draws a transition in slices.
        (value) => startTransition(() => update({ result: value })),
        (error: Error) => update({ fault: error }),
      )
      .finally(() => job.abort());
  });
  useEffect(() => {
    const job = new AbortController();
    if (key !== undefined && !cancelled) start(job);
    return () => job.abort();
  }, [key, attempt, cancelled]);

  return {
    progress,
    result,
    fault: fault && describeFailure(fault),
    refused: fault?.name === 'InputError',
    cancelled,
    running: key !== undefined && result === undefined && fault === undefined && !cancelled,
    cancel: () => setRun((now) => ({ ...now, cancelled: true })),
    restart: () => setRun({ key, attempt: attempt + 1 }),
  };
}

/** Keeps a job running in a worker for a request, as `useWork` does. */
export function useJob<Name extends JobName>(
  name: Name,
  request: RequestOf<Name> | undefined,
  { subject, onProgress }: Resumable<Name> = {},
): Job<Name> {
  return useWork(request === undefined ? undefined : JSON.stringify(subject ?? request), (signal, report) =>
    runJobPatiently(name, request!, signal, onProgress ?? report),
  );
}
