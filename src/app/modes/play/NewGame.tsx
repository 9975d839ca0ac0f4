import { useState, type ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { makePosition, parsePosition, startIfAny } from '../../../notation/position.ts';
import { playerName } from '../../../rules/rules.ts';
import { RuleOptions } from '../../features/variants/RuleOptions.tsx';
import { isVaried } from '../../model/variants.ts';
import { newMatch, type Match } from '../../../match/match.ts';
import { timed } from '../../../match/seating.ts';
import { workspace } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Fault } from '../../ui/Fault.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { ClockPicker, controlFrom, draftOf } from './ClockPicker.tsx';
import { PresetPicker } from './PresetPicker.tsx';
import { SeatPicker } from './SeatPicker.tsx';

export function NewGame({ match, onClose }: { match: Match; onClose: () => void }): ReactElement {
  const given = startIfAny(match.game) ? '' : makePosition(match.record.start);
  const [game, setGame] = useState(match.game);
  const [isUnsettled, setUnsettled] = useState(false);
  const [seats, setSeats] = useState(match.seats);
  const [clock, setClock] = useState(draftOf(match.clock?.control));
  const [text, setText] = useState(given);
  const [fault, setFault] = useState<string>();

  const start = (): void => {
    const { value, fault: refusal } = attempt(() =>
      timed(
        newMatch(
          { game, view: { ...match.view, camera: undefined, side: undefined } },
          text.trim() ? parsePosition(game, text) : undefined,
          seats,
        ),
        controlFrom(clock),
      ),
    );
    setFault(refusal);
    if (!value) return;
    onClose();
    workspace.begin(value, text.trim() === given ? 'usual' : 'typed');
  };

  return (
    <Modal title="New game" onClose={onClose}>
      <div className="stack new-game">
        <PresetPicker game={game} onChange={setGame} />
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
        <ClockPicker game={game} draft={clock} onChange={setClock} />
        <RuleOptions
          title="Rules and starting position"
          open={isVaried(game)}
          game={game}
          purpose="game"
          onChange={setGame}
          onUnsettled={setUnsettled}
        >
          <textarea
            aria-label="Position"
            rows={2}
            spellCheck={false}
            placeholder="A position as text or FEN, if not the usual array"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </RuleOptions>
        <div className="stack start">
          <Fault>{fault}</Fault>
          <Button tone={isUnsettled ? 'plain' : 'primary'} disabled={isUnsettled} onClick={start}>
            Start
          </Button>
        </div>
      </div>
    </Modal>
  );
}
