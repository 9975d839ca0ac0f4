import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import '../../games/magazine/index.ts';
import { counted } from '../../base/words.ts';
import { useImport } from '../state/importing.ts';
import { describeFailure } from '../state/use-job.ts';
import { Modal } from '../ui/Modal.tsx';
import { runJob } from '../workers/pool.ts';
import { ImportList } from './ImportList.tsx';
import { readFile, sizeOf, type Collection } from './reading.ts';
import { openRead, tellNotOpened } from './taking-in.ts';

/** Reads a file in a worker. A mesh, a design or a lone game opens at once. Of several, the user takes one or all. */
export default function ImportDialog({ file, onClose }: { file: Blob; onClose: () => void }): ReactElement {
  const [latest, setLatest] = useState<Collection & { readonly file: Blob }>();
  // Another file may be dropped while the dialog is open.
  const collection = latest?.file === file ? latest : undefined;

  const { onTaken } = useImport();
  const finish = (isTaken: boolean): void => {
    onClose();
    if (isTaken) onTaken?.();
  };
  const close = useEffectEvent(finish);
  useEffect(() => {
    const job = new AbortController();
    const read = async (): Promise<void> => {
      const found = await readFile(file, job.signal);
      if (!('noun' in found)) return close(openRead(found));
      setLatest({ ...found, file });
      if (found.read.length < sizeOf(found))
        await runJob('read', file, job.signal, (batch) =>
          setLatest((now) => now && { ...now, read: [...now.read, ...batch] }),
        );
    };
    read().catch((error: Error) => {
      if (job.signal.aborted) return;
      close(false);
      tellNotOpened(describeFailure(error));
    });
    return () => job.abort();
  }, [file]);

  const title = collection ? `${counted(sizeOf(collection), collection.noun)} in this file` : 'Reading…';
  return (
    <Modal title={title} size="medium" onClose={onClose}>
      {collection ? (
        <ImportList collection={collection} onClose={() => finish(true)} />
      ) : (
        <progress aria-label="Reading" />
      )}
    </Modal>
  );
}
