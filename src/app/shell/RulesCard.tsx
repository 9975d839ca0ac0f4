import type { ReactElement } from 'react';
import type { Game, RuleNote } from '../../games/definition.ts';
import { NO_PAWNS } from '../../games/starting.ts';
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

const SYNCHRONOUS_RULES =
  'In synchronous play both sides move at once, revealing the kind of piece, the piece, the direction and the destination together. A target that moves is missed, and two pieces that land on one cell are both lost. You may take your own piece, to catch a raider expected there. Those rules are from an unsigned essay. Ours: there is no check, castling or en passant, and you win by taking the king.';

function Diagram({ game, text, title }: { game: Game; text: string; title: string }): ReactElement {
  const { pieces } = parseSetup(game, text);
  const picture = compose(game, pieces, reachLayer(game, pieces, [...pieces.keys()][0]!));
  return <MapDrawing className="diagram" role="img" aria-label={`Diagram: ${title}`} picture={picture} />;
}

export default function RulesCard({ game, onClose }: { game: Game; onClose: () => void }): ReactElement {
  const { name, credit, card } = game.definition;
  const hasPawns = game.kinds.includes('P');
  return (
    <Modal title={`Rules: ${name}`} size="large" onClose={onClose}>
      <p className="aside">{credit}</p>
      {game.traits.simultaneous && <p className="task">{SYNCHRONOUS_RULES}</p>}
      <div className="rules">
        {card
          .filter(({ title }) => hasPawns || title !== 'Pawn')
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
        and bare kings are draws. {!hasPawns && NO_PAWNS}
      </p>
    </Modal>
  );
}
