import type { ReactElement } from 'react';
import type { GameDefinition } from '../../games/definition.ts';
import { boardOf, GAMES } from '../../games/registry.ts';
import { Modal } from '../ui/Modal.tsx';
import { Thumbnail } from './Thumbnail.tsx';

interface Props {
  readonly current: GameDefinition;
  readonly onPick: (definition: GameDefinition) => void;
  readonly onClose: () => void;
}

export function Gallery({ current, onPick, onClose }: Props): ReactElement {
  return (
    <Modal title="Choose a board" size="large" onClose={onClose}>
      <div className="gallery">
        {GAMES.map((definition) => (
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
            <b>{definition.name}</b>
            <span className="aside">
              {definition.alias && `${definition.alias}. `}
              {definition.summary}
            </span>
          </button>
        ))}
      </div>
    </Modal>
  );
}
