import { useState, type ReactElement } from 'react';
import { parsePosition } from '../../notation/position.ts';
import { InputError } from '../../rules/errors.ts';
import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/Modal.tsx';
import { OptionFields } from '../ui/OptionFields.tsx';
import { newMatch, type Match } from './match.ts';

export function NewGame({
  match,
  onStart,
  onClose,
}: {
  match: Match;
  onStart: (match: Match) => void;
  onClose: () => void;
}): ReactElement {
  const [game, setGame] = useState(match.game);
  const [text, setText] = useState('');
  const [fault, setFault] = useState<string>();

  const start = (): void => {
    try {
      onStart(newMatch({ game, view: match.view }, text.trim() ? parsePosition(game, text) : undefined));
      onClose();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(error.message);
    }
  };

  return (
    <Modal title="New game" onClose={onClose}>
      <div className="stack">
        <OptionFields game={game} onChange={setGame} />
        <details>
          <summary>Start from a position</summary>
          <textarea
            aria-label="Position"
            rows={3}
            spellCheck={false}
            placeholder={game.players
              .map((side, player) => `${side}: K${game.board.cells.at(-player * 9)!.name} …`)
              .join('; ')}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </details>
        <p className="fault" role="alert">
          {fault}
        </p>
        <Button tone="primary" onClick={start}>
          Start
        </Button>
      </div>
    </Modal>
  );
}
