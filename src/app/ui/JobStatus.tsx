import type { ReactElement } from 'react';
import type { JobControls } from '../state/use-job.ts';
import { Button } from './Button.tsx';

interface Props {
  readonly job: JobControls;
  /** What is being done. */
  readonly label: string;
  /** How much is done, from 0 to 1, if that is known. */
  readonly share?: number | undefined;
  /** It keeps what it has done, and goes on from there. */
  readonly resumes?: boolean;
}

/** Progress and Cancel while a job runs, and a way to start again if it did not finish. */
export function JobStatus({ job, label, share, resumes }: Props): ReactElement | undefined {
  if (job.running) {
    return (
      <div className="row job">
        <label className="aside">
          {label}
          <progress value={share} />
        </label>
        <Button onClick={job.cancel}>Cancel</Button>
      </div>
    );
  }
  if (!job.cancelled && job.fault === undefined) return undefined;
  return (
    <div className="row job">
      <p className={job.cancelled ? 'aside' : 'fault'} role="alert">
        {job.fault ?? 'Cancelled.'}
      </p>
      {!job.refused && <Button onClick={job.restart}>{resumes ? 'Carry on' : 'Start again'}</Button>}
    </div>
  );
}
