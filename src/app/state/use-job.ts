import { useEffect, useEffectEvent, useState } from 'react';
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

export interface Job<Name extends JobName> extends JobControls {
  readonly progress: ProgressOf<Name> | undefined;
  readonly result: ResultOf<Name> | undefined;
}

/** For a job whose caller keeps its findings, and asks only for the rest when it is started again. */
interface Resumable<Name extends JobName> {
  /** The part of the request that says which job it is. */
  readonly subject?: unknown;
  /** Hears every report, in place of `progress`. */
  readonly onProgress?: (progress: ProgressOf<Name>) => void;
}

interface Run<Name extends JobName> {
  /** The request that the rest belongs to. */
  readonly key: string | undefined;
  readonly attempt: number;
  readonly progress?: ProgressOf<Name>;
  readonly result?: ResultOf<Name>;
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
 * Keeps a job running for a request. When the request changes or goes, the worker is stopped, and
 * nothing from the old request is ever returned.
 */
export function useJob<Name extends JobName>(
  name: Name,
  request: RequestOf<Name> | undefined,
  { subject, onProgress }: Resumable<Name> = {},
): Job<Name> {
  const key = request === undefined ? undefined : JSON.stringify(subject ?? request);
  const [run, setRun] = useState<Run<Name>>({ key, attempt: 0 });
  if (run.key !== key) setRun({ key, attempt: 0 });
  const { attempt, progress, result, fault, cancelled = false } = run.key === key ? run : { attempt: 0 };

  const start = useEffectEvent((signal: AbortSignal) => {
    const update = (changes: Partial<Run<Name>>): void => {
      if (!signal.aborted) setRun((now) => (now.key === key ? { ...now, ...changes } : now));
    };
    if (request === undefined) return;
    runJobPatiently(name, request, signal, onProgress ?? ((latest) => update({ progress: latest }))).then(
      (value) => update({ result: value }),
      (error: Error) => update({ fault: error }),
    );
  });
  useEffect(() => {
    const job = new AbortController();
    if (!cancelled) start(job.signal);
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
