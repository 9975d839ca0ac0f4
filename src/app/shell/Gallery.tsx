import { FileUp } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { GameDefinition } from '../../games/definition.ts';
import { boardOf, GAMES, MORE_BOARDS } from '../../games/registry.ts';
import { importFile } from '../documents/importing.ts';
import { breakable } from '../features/BoardLabel.tsx';
import { Thumbnail } from '../features/Thumbnail.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { Modal } from '../ui/Modal.tsx';

interface Props {
  readonly current: GameDefinition;
  readonly onPick: (definition: GameDefinition) => void;
  readonly onClose: () => void;
}

export function Gallery({ current, onPick, onClose }: Props): ReactElement {
  const [more, setMore] = useState(!GAMES.includes(current));
  const tile = (definition: GameDefinition): ReactElement => (
    <button
      key={definition.id}
      type="button"
      className="tile"
      aria-current={definition === current}
      onClick={() => {
        onClose();
        onPick(definition);
      }}
    >
      <Thumbnail board={boardOf(definition)} />
      <b>{breakable(definition.name)}</b>
      <span className="aside">
        {GAMES.includes(definition)
          ? `${definition.alias ? `${definition.alias}. ` : ''}${definition.summary}`
          : definition.alias}
      </span>
    </button>
  );

  return (
    <Modal title="Choose a board" size="large" onClose={onClose}>
      <div className="gallery">{GAMES.map(tile)}</div>
      <details open={more} onToggle={({ currentTarget }) => setMore(currentTarget.open)}>
        <summary>More boards</summary>
        {more && (
          <div className="gallery small">
            {[...MORE_BOARDS, ...([...GAMES, ...MORE_BOARDS].includes(current) ? [] : [current])].map(tile)}
          </div>
        )}
        <div className="row wrap">
          <FileButton
            icon={FileUp}
            accept=".off,.obj"
            onFile={(file) => {
              onClose();
              importFile(file);
            }}
          >
            Import a mesh
          </FileButton>
          <p className="aside">Any closed OFF or OBJ mesh becomes a board. You can also drop the file anywhere.</p>
        </div>
      </details>
    </Modal>
  );
}
