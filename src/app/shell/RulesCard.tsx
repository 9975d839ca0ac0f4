import type { ReactElement } from 'react';
import type { Game, RuleNote } from '../../games/definition.ts';
import { parseSetup } from '../../notation/position.ts';
import { compose } from '../illustrate/pieces.ts';
import { reachLayer } from '../illustrate/reach.ts';
import { MapDrawing } from '../map/MapDrawing.tsx';
import { Modal } from '../ui/Modal.tsx';

const ORIGINS: Readonly<Record<RuleNote['origin'], string>> = {
  source: 'Published rule',
  ours: 'Our rule',
  mixed: 'Published, with our details',
};

function Diagram({ game, text, title }: { game: Game; text: string; title: string }): ReactElement {
  const { pieces } = parseSetup(game, text);
  const picture = compose(game, pieces, reachLayer(game, pieces, [...pieces.keys()][0]!));
  return <MapDrawing className="diagram" role="img" aria-label={`Diagram: ${title}`} picture={picture} />;
}

export function RulesCard({ game, onClose }: { game: Game; onClose: () => void }): ReactElement {
  const { name, credit, card } = game.definition;
  return (
    <Modal title={`Rules: ${name}`} size="large" onClose={onClose}>
      <p className="aside">{credit}</p>
      <div className="rules">
        {card
          .toSorted((a, b) => Number(!a.diagram) - Number(!b.diagram))
          .map(({ title, text, origin, diagram }) => (
            <section key={title}>
              {diagram && <Diagram game={game} text={diagram} title={title} />}
              <h3>
                {title} <span className={`badge ${origin}`}>{ORIGINS[origin]}</span>
              </h3>
              <p>{text}</p>
            </section>
          ))}
      </div>
      <p className="aside">
        Check, mate and stalemate are as in chess. Threefold repetition, fifty moves each with no capture or pawn move,
        and bare kings are draws.
      </p>
    </Modal>
  );
}
