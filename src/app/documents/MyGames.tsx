import { Download, FileUp, Pencil, Trash2, Undo2 } from 'lucide-react';
import { useEffect, useReducer, useState, type ReactElement } from 'react';
import { attempt } from '../../base/attempt.ts';
import { counted } from '../../base/words.ts';
import { download } from '../state/download.ts';
import { visit } from '../state/screen.ts';
import {
  listShelf,
  openShelved,
  pgnOf,
  removeShelved,
  renameShelved,
  restoreShelved,
  type Shelved,
} from '../state/shelf.ts';
import { Button } from '../ui/Button.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { Modal } from '../ui/Modal.tsx';
import { usePaged } from '../ui/use-paged.tsx';
import { importFile } from './importing.ts';

function readShelf(): Shelved[] | undefined {
  try {
    return listShelf();
  } catch {
    return undefined;
  }
}

interface RowProps {
  readonly entry: Shelved;
  readonly deleted: boolean;
  /** Why it would not open. */
  readonly fault: string | undefined;
  readonly onOpen: () => void;
  readonly onRename: (name: string) => void;
  readonly onDelete: (deleted: boolean) => void;
}

function Row({ entry: { game, text }, deleted, fault, onOpen, onRename, onDelete }: RowProps): ReactElement {
  const [renaming, setRenaming] = useState(false);
  const name = game ? (game.name ?? game.title) : 'An unreadable game';
  if (deleted) {
    return (
      <li>
        <p className="aside">Deleted {name}.</p>
        <Button icon={Undo2} onClick={() => onDelete(false)}>
          Undo
        </Button>
      </li>
    );
  }

  const when = game && new Date(game.updated).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li>
      {renaming ? (
        <input
          ref={(input) => input?.select()}
          type="text"
          aria-label="Name"
          maxLength={200}
          defaultValue={name}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
          onBlur={({ target }) => {
            setRenaming(false);
            onRename(target.value);
          }}
        />
      ) : (
        <button type="button" disabled={!game} onClick={onOpen}>
          <b>{name}</b>
          <span className={game && !fault ? 'aside' : 'fault'}>
            {game
              ? (fault ?? `${game.detail} · ${when}`)
              : 'It is damaged, or from a later version of Antipode. It has been kept as it is.'}
          </span>
        </button>
      )}
      {game && !fault ? (
        <Button tone="quiet" icon={Pencil} label={`Rename ${name}`} onClick={() => setRenaming(true)} />
      ) : (
        <Button
          tone="quiet"
          icon={Download}
          label="Download the unreadable data"
          onClick={() => download('antipode-unreadable.txt', text)}
        />
      )}
      <Button tone="quiet" icon={Trash2} label={`Delete ${name}`} onClick={() => onDelete(true)} />
    </li>
  );
}

export function MyGames({ onClose }: { onClose: () => void }): ReactElement {
  const [shelf, refresh] = useReducer(readShelf, undefined, readShelf);
  const [deleted, setDeleted] = useState<readonly Shelved[]>([]);
  const [faults, setFaults] = useState<Readonly<Record<string, string>>>({});
  const [trouble, setTrouble] = useState<string>();

  useEffect(() => {
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);

  const alter = (change: () => void): void => {
    try {
      change();
    } catch {
      setTrouble('That could not be saved: this browser’s storage is full or blocked.');
    }
    refresh();
  };
  const open = (entry: Shelved): void => {
    const { value, fault } = attempt(() => openShelved(entry));
    if (!value)
      return setFaults({ ...faults, [entry.key]: `It could not be opened, and has been kept as it is. ${fault}` });
    onClose();
    visit(value);
  };
  const exportAll = (): void => {
    const games = (shelf ?? []).map(
      (entry) => entry.game && attempt(() => pgnOf(openShelved(entry), entry.game?.name)).value,
    );
    const left = games.filter((pgn) => !pgn).length;
    download('antipode-games.pgn', games.filter(Boolean).join('\n'), 'application/x-chess-pgn');
    setTrouble(left > 0 ? `${counted(left, 'unreadable game')} could not go in the file.` : undefined);
  };
  const bringIn = (file: Blob): void => {
    onClose();
    importFile(file);
  };

  const rows = [...(shelf ?? []), ...deleted].toSorted(
    (a, b) => Number(!b.game) - Number(!a.game) || (b.game?.updated ?? '').localeCompare(a.game?.updated ?? ''),
  );
  const [shown, more] = usePaged(rows);
  return (
    <Modal title="My games" size="medium" onClose={onClose}>
      <div className="stack">
        <div className="row wrap">
          <FileButton icon={FileUp} onFile={bringIn}>
            Open a file
          </FileButton>
          <Button icon={Download} disabled={!shelf?.length} onClick={exportAll}>
            Export all
          </Button>
          <input
            type="text"
            className="paste"
            aria-label="Paste a game"
            placeholder="Or paste or type a game here"
            onKeyDown={({ key, currentTarget: { value } }) =>
              key === 'Enter' && value.trim() && bringIn(new Blob([value]))
            }
            onPaste={({ clipboardData }) => bringIn(new Blob([clipboardData.getData('text')]))}
          />
        </div>
        <p className="fault" role="alert">
          {shelf
            ? trouble
            : 'This browser’s storage is blocked, so no game can be saved here. Use Export as PGN, or copy a link.'}
        </p>
        {shelf && rows.length === 0 && (
          <p className="aside">
            Every game that you play, and every position that you set up, is saved here as you go.
          </p>
        )}
        <ul className="shelf">
          {shown.map((entry) => (
            <Row
              key={entry.key}
              entry={entry}
              deleted={deleted.includes(entry)}
              fault={faults[entry.key]}
              onOpen={() => open(entry)}
              onRename={(name) => alter(() => renameShelved(entry, name))}
              onDelete={(gone) =>
                alter(() => {
                  (gone ? removeShelved : restoreShelved)(entry);
                  setDeleted(gone ? [...deleted, entry] : deleted.filter((other) => other !== entry));
                })
              }
            />
          ))}
        </ul>
        {more}
      </div>
    </Modal>
  );
}
