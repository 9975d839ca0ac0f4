import { useState, type ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { TURNS } from '../../../games/options.ts';
import { makeGame } from '../../../games/registry.ts';
import { makePosition, parsePosition } from '../../../notation/position.ts';
import { playerName } from '../../../rules/validate.ts';
import { alternating } from '../../model/carrying.ts';
import { newMatch, type Match } from '../../model/play/match.ts';
import { workspace } from '../../state/screen.ts';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { OptionField, OptionFields } from '../../ui/OptionFields.tsx';
import { SeatPicker } from './SeatPicker.tsx';

export function NewGame({ match, onClose }: { match: Match; onClose: () => void }): ReactElement {
  const { definition, options } = match.game;
  const given = definition.array ? '' : makePosition(match.record.start);
  const [game, setGame] = useState(alternating(match.game));
  const [turns, setTurns] = useState(options['turns']!);
  const [seats, setSeats] = useState(match.seats);
  const [text, setText] = useState(given);
  const [fault, setFault] = useState<string>();

  const start = (): void => {
    const { value, fault: refusal } = attempt(() => {
      const chosen = makeGame(definition, { ...game.options, turns });
      return newMatch(
        { game: chosen, view: { ...match.view, camera: undefined } },
        text.trim() ? parsePosition(chosen, text) : undefined,
        seats,
      );
    });
    setFault(refusal);
    if (!value) return;
    onClose();
    workspace.begin(value, text.trim() === given ? 'usual' : 'typed');
  };

  return (
    <Modal title="New game" onClose={onClose}>
      <div className="stack">
        {seats.map((seat, player) => (
          <div key={player} className="field">
            {playerName(game, player)}
            <SeatPicker
              side={playerName(game, player)}
              seat={seat}
              onChange={(chosen) => setSeats(seats.with(player, chosen))}
            />
          </div>
        ))}
        <details open={match.game.traits.simultaneous}>
          <summary>Rules and starting position</summary>
          <div className="stack">
            <OptionFields starting game={game} onChange={setGame} />
            {seats.length === 2 && <OptionField option={TURNS} value={turns} onChange={setTurns} />}
            <textarea
              aria-label="Position"
              rows={2}
              spellCheck={false}
              placeholder="A position as text or FEN, if not the usual array"
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
          </div>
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
