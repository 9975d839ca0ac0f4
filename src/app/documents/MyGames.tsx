import { Download, FileUp, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import '../../games/magazine/index.ts';
import { counted } from '../../base/words.ts';
import { outlineOfContents } from '../model/saving/contents.ts';
import { described, nameOfDocument } from '../model/saving/shelf.ts';
import { downloadPgn } from '../state/download.ts';
import { passes } from '../state/rooms/passes.ts';
import { workspace } from '../state/workspace.ts';
import { shelf, useShelf } from '../state/shelf.ts';
import { describeFailure, runJobPatiently } from '../state/use-job.ts';
import { Button } from '../ui/Button.tsx';
import { Fault } from '../ui/Fault.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { Modal } from '../ui/Modal.tsx';
import { PasteField } from '../ui/PasteField.tsx';
import { usePaged } from '../ui/use-paged.tsx';
import { DocumentRow, UnreadableRow } from './DocumentRow.tsx';
import { importFile } from '../state/importing.ts';
import { importText } from '../state/pasting.ts';
import { LiveGames } from './LiveGames.tsx';

/** A row that has been deleted since the dialog opened, and keeps its place. */
interface Deleted {
  readonly id: string;
  readonly name: string;
  readonly updated: string;
  readonly restore: () => void;
}

/** Returns what could not go in the file, if anything. */
async function exportAll(): Promise<string | undefined> {
  const documents = shelf.list();
  const games = await runJobPatiently('write', documents, new AbortController().signal);
  downloadPgn('antipode-games', games.filter(Boolean).join('\n'));
  const left = games.filter((pgn) => !pgn).length + shelf.unreadable().length;
  const secret = documents.filter((document) => outlineOfContents(document).params['secret']).length;
  const troubles = [
    left > 0 && `${counted(left, 'unreadable game')} could not go in the file.`,
    secret > 0 && `The moves of ${counted(secret, 'game')} are still secret, and were left out.`,
  ];
  return troubles.filter(Boolean).join(' ') || undefined;
}

export default function MyGames({ onClose }: { onClose: () => void }): ReactElement {
  const documents = useShelf().list();
  const [deleted, setDeleted] = useState<readonly Deleted[]>([]);
  const [live, setLive] = useState(() => passes.list());
  const [trouble, setTrouble] = useState<string>();

  const remove = (id: string, name: string, updated: string = ''): void =>
    setDeleted([...deleted, { id, name, updated, restore: workspace.remove(id) }]);
  const restore = (row: Deleted): void => {
    row.restore();
    setDeleted(deleted.filter((other) => other !== row));
  };
  const unlist = (room: string): void => {
    passes.unlist(room);
    setLive(passes.list());
  };
  const bringIn = (what: Blob | string): void =>
    what instanceof Blob ? importFile(what, onClose) : importText(what, onClose);

  const rows = [...documents, ...deleted].toSorted((a, b) => b.updated.localeCompare(a.updated, 'en'));
  const [shown, more] = usePaged(rows);
  const unreadable = shelf.unreadable();
  return (
    <Modal title="My games" size="medium" onClose={onClose}>
      <div className="stack">
        <div className="row wrap">
          <FileButton icon={FileUp} onFile={bringIn}>
            Open a file
          </FileButton>
          <Button
            icon={Download}
            disabled={documents.length === 0}
            onClick={() => void exportAll().then(setTrouble, (error: Error) => setTrouble(describeFailure(error)))}
          >
            Export all
          </Button>
          <PasteField label="Paste a game" placeholder="Or paste a game, a position or a link" onText={bringIn} />
        </div>
        <Fault>{trouble}</Fault>
        {rows.length + unreadable.length === 0 && !live.some(({ playing }) => playing) && (
          <p className="aside">
            Every game that you play or design, position that you set up, study that you make and board that you import
            is saved here as you go.
          </p>
        )}
        <ul className="shelf">
          <LiveGames listed={live} onOpened={onClose} onUnlist={unlist} />
          {unreadable.map(({ id, text }) => (
            <UnreadableRow key={id} text={text} onDelete={() => remove(id, 'an unreadable game')} />
          ))}
          {shown.map((row) =>
            'restore' in row ? (
              <li key={`deleted ${row.id}`}>
                <p className="aside">Deleted {row.name}.</p>
                <Button icon={Undo2} onClick={() => restore(row)}>
                  Undo
                </Button>
              </li>
            ) : (
              <DocumentRow
                key={row.id}
                document={described(row)}
                onOpened={onClose}
                onDelete={() => remove(row.id, nameOfDocument(described(row)), row.updated)}
              />
            ),
          )}
        </ul>
        {more}
      </div>
    </Modal>
  );
}
