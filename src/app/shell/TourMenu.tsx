import type { ReactElement } from 'react';
import { counted } from '../../base/words.ts';
import type { Game } from '../../games/definition.ts';
import { boardOf, findGame } from '../../games/registry.ts';
import { Thumbnail } from '../features/Thumbnail.tsx';
import { touringAt, TOURS } from '../model/touring.ts';
import { visit } from '../state/screen.ts';
import { Modal } from '../ui/Modal.tsx';
import { LessonOffer, PuzzleOffer } from './LessonOffer.tsx';

export default function TourMenu({ game, onClose }: { game: Game; onClose: () => void }): ReactElement {
  return (
    <Modal title="Take a tour" size="medium" onClose={onClose}>
      <div className="lesson-offers">
        <LessonOffer game={game} onTaken={onClose} />
        <PuzzleOffer game={game} onTaken={onClose} />
      </div>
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
