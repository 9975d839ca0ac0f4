import type { ReactElement } from 'react';
import { boardOf, findGame } from '../../games/registry.ts';
import { counted } from '../../rules/words.ts';
import { Thumbnail } from '../shell/Thumbnail.tsx';
import { visit } from '../state/session.ts';
import { Modal } from '../ui/Modal.tsx';
import { touringAt, TOURS } from './touring.ts';

export function TourMenu({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Modal title="Take a tour" size="medium" onClose={onClose}>
      <div className="gallery">
        {TOURS.map((tour) => (
          <button
            key={tour.id}
            type="button"
            className="tile"
            onClick={() => {
              onClose();
              visit(touringAt(tour));
            }}
          >
            <Thumbnail board={boardOf(findGame(tour.game))} />
            <b>{tour.title}</b>
            <span className="aside">
              {tour.summary} {counted(tour.steps.length, 'step')}.
            </span>
          </button>
        ))}
      </div>
    </Modal>
  );
}
