import { Download, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { attempt } from '../../base/attempt.ts';
import { LONGEST_TITLE } from '../../notation/study/study.ts';
import { nameOfDocument, type SavedDocument } from '../model/saving/shelf.ts';
import { downloadUnreadable } from '../state/download.ts';
import { workspace } from '../state/workspace.ts';
import { downloadDocument } from '../state/shelf.ts';
import { Button } from '../ui/Button.tsx';
import { designIn, downloadDesign } from './designs.ts';
import { renameDocument } from './renaming.ts';

const selectAll = (input: HTMLInputElement | null): void => input?.select();

function whenOf(time: string): string {
  const date = new Date(time);
  return Number.isNaN(date.getTime())
    ? ''
    : date.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

interface Props {
  readonly onOpened: () => void;
  readonly onDelete: () => void;
}

export function UnreadableRow({ text, onDelete }: { text: string } & Pick<Props, 'onDelete'>): ReactElement {
  return (
    <li>
      <div>
        <b>An unreadable game</b>
        <span className="fault">It is damaged, or from a later version of Antipode. It has been kept as it is.</span>
      </div>
      <Button
        tone="quiet"
        icon={Download}
        label="Download the unreadable data"
        onClick={() => downloadUnreadable(text)}
      />
      <Button tone="quiet" icon={Trash2} label="Delete the unreadable game" onClick={onDelete} />
    </li>
  );
}

export function DocumentRow({ document, onOpened, onDelete }: { document: SavedDocument } & Props): ReactElement {
  const [renaming, setRenaming] = useState(false);
  /** Why it would not open. */
  const [fault, setFault] = useState<string>();
  const { id, title, detail, updated, unsaved } = document;
  const name = nameOfDocument(document);
  const [about, when] = [[name !== title && title, detail].filter(Boolean).join(' · '), whenOf(updated)];
  const open = (): void => {
    const refusal = attempt(() => workspace.open(document)).fault;
    if (refusal) setFault(`It could not be opened, and has been kept as it is. ${refusal}`);
    else onOpened();
  };
  const exportIt = (): void => {
    const design = designIn(document)?.design;
    if (design) downloadDesign(design);
    else void downloadDocument(id);
  };
  return (
    <li>
      {renaming ? (
        <input
          ref={selectAll}
          type="text"
          aria-label="Name"
          maxLength={LONGEST_TITLE}
          defaultValue={name}
          data-takes-escape
          onKeyDown={({ key, currentTarget }) => {
            if (key === 'Escape') currentTarget.value = name;
            if (key === 'Escape' || key === 'Enter') currentTarget.blur();
          }}
          onBlur={({ target }) => {
            setRenaming(false);
            renameDocument(document, target.value);
          }}
        />
      ) : (
        <button type="button" onClick={open}>
          <b>{name}</b>
          <span className={fault ? 'fault' : 'aside'}>
            {fault ?? (
              <>
                {about}
                {about && when && ' · '}
                <time dateTime={updated}>{when}</time>
              </>
            )}
          </span>
          {unsaved && <span className="fault"> Not saved: export it before you leave.</span>}
        </button>
      )}
      <Button tone="quiet" icon={Pencil} label={`Rename ${name}`} onClick={() => setRenaming(true)} />
      <Button tone="quiet" icon={Download} label={`Export ${name}`} onClick={exportIt} />
      <Button tone="quiet" icon={Trash2} label={`Delete ${name}`} onClick={onDelete} />
    </li>
  );
}
