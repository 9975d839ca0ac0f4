import { FileUp } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { readStudy } from '../../../../../notation/study/read.ts';
import type { Chapter } from '../../../../../notation/study/study.ts';
import { outlineOfContents } from '../../../../model/saving/contents.ts';
import { gamesIn } from '../../../../model/saving/files.ts';
import { described, nameOfDocument, screenOfDocument, type SavedDocument } from '../../../../model/saving/shelf.ts';
import { unpack } from '../../../../model/study/packing.ts';
import { chapterOfScreen } from '../../../../model/study/revising.ts';
import type { Standing } from '../../../../model/study/standing.ts';
import { isStudying } from '../../../../model/touring.ts';
import { workspace } from '../../../../state/workspace.ts';
import { useShelf } from '../../../../state/shelf.ts';
import { describeFailure, runJobPatiently } from '../../../../state/use-job.ts';
import { Fault } from '../../../../ui/Fault.tsx';
import { FileButton } from '../../../../ui/FileButton.tsx';
import { Modal } from '../../../../ui/Modal.tsx';
import { PasteField } from '../../../../ui/PasteField.tsx';
import { usePaged } from '../../../../ui/use-paged.tsx';
import { addChapters } from './revise.ts';

interface Found {
  readonly chapters: readonly Chapter[];
  readonly faults?: readonly string[];
}

function chaptersOfDocument(document: SavedDocument): Found {
  const screen = screenOfDocument(document);
  if (isStudying(screen)) return { chapters: unpack(screen.source).chapters.map((chapter) => ({ ...chapter })) };
  return { chapters: [{ ...chapterOfScreen(screen), title: nameOfDocument(document) }] };
}

async function chaptersOfFile(file: Blob): Promise<Found> {
  const { study, faults } = readStudy(gamesIn(await runJobPatiently('split', file, new AbortController().signal)));
  return { chapters: study?.chapters ?? [], faults };
}

/** Makes chapters of something saved, or of the games of a file. */
export function AddDialog({ standing, onClose }: { standing: Standing; onClose: () => void }): ReactElement {
  const [fault, setFault] = useState<string>();
  const isOffered = (document: SavedDocument): boolean =>
    document.id !== workspace.filed.filing.id &&
    ['game', 'problem', 'study'].includes(outlineOfContents(document).kind!);
  const [shown, more] = usePaged(useShelf().list().filter(isOffered));

  const add = async (find: () => Found | Promise<Found>): Promise<void> => {
    try {
      const { chapters, faults = [] } = await find();
      if (chapters.length === 0) return setFault(faults.join('\n'));
      // The study may have been left while a file was read.
      if (workspace.filed.screen !== standing.touring) return;
      onClose();
      addChapters(standing, chapters);
      if (faults.length > 0) workspace.tell([...faults, 'Everything else has been added.'].join('\n'));
    } catch (error) {
      setFault(describeFailure(error as Error));
    }
  };
  const addFile = (file: Blob): void => void add(() => chaptersOfFile(file));

  return (
    <Modal title="Add chapters" size="medium" onClose={onClose}>
      <div className="stack">
        <div className="row wrap">
          <FileButton icon={FileUp} onFile={addFile}>
            Open a PGN file
          </FileButton>
          <PasteField
            label="Paste games"
            placeholder="Or paste a game, or several"
            onText={(text) => addFile(new Blob([text]))}
          />
        </div>
        <Fault>{fault}</Fault>
        {shown.length === 0 && <p className="aside">The games and positions that you save will be listed here.</p>}
        <ul className="shelf">
          {shown.map(described).map((document) => (
            <li key={document.id}>
              <button type="button" onClick={() => void add(() => chaptersOfDocument(document))}>
                <b>{nameOfDocument(document)}</b>
                <span className="aside">{document.detail}</span>
              </button>
            </li>
          ))}
        </ul>
        {more}
      </div>
    </Modal>
  );
}
