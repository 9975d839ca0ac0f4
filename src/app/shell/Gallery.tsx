import { FileUp } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { GameDefinition } from '../../games/definition.ts';
import { isMeshId } from '../../games/meshes/id.ts';
import { boardOf, GAMES, MORE_BOARDS } from '../../games/registry.ts';
import { importFile } from '../documents/importing.ts';
import { useImportedBoards } from '../documents/use-boards.ts';
import { breakable } from '../features/BoardLabel.tsx';
import { Thumbnail } from '../features/Thumbnail.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { Modal } from '../ui/Modal.tsx';

interface Props {
  readonly current: GameDefinition;
  readonly onPick: (definition: GameDefinition) => void;
  readonly onClose: () => void;
}

export default function Gallery({ current, onPick, onClose }: Props): ReactElement {
  const [more, setMore] = useState(!GAMES.includes(current));
  const imported = useImportedBoards();

  const tile = (definition: GameDefinition, name: string = definition.name): ReactElement => (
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
      <b>{breakable(name)}</b>
      <span className="aside">
        {GAMES.includes(definition)
          ? `${definition.alias ? `${definition.alias}. ` : ''}${definition.summary}`
          : (definition.alias ?? (isMeshId(definition.id) && 'Imported'))}
      </span>
    </button>
  );

  return (
    <Modal title="Choose a board" size="large" onClose={onClose}>
      <div className="gallery">{GAMES.map((definition) => tile(definition))}</div>
      {imported.length > 0 && (
        <div className="gallery small" role="group" aria-label="My boards">
          {imported.map(({ definition, name }) => tile(definition, name))}
        </div>
      )}
      <details open={more} onToggle={({ currentTarget }) => setMore(currentTarget.open)}>
        <summary>More boards</summary>
        {more && <div className="gallery small">{MORE_BOARDS.map((definition) => tile(definition))}</div>}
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
