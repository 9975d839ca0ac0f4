import type { ReactElement } from 'react';
import { playerName, type Rules } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { Choice } from '../ui/Choice.tsx';
import { SideDot } from '../ui/SideDot.tsx';

interface Props {
  readonly rules: Rules;
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
}

/** Who is to move in a position that is being set up. */
export const TurnChoice = ({ rules, setup, onChange }: Props): ReactElement => (
  <Choice
    label="To move"
    alternatives={rules.players.map((side, player) => ({
      value: player,
      label: playerName(rules, player),
      face: player === setup.turn ? `${playerName(rules, player)} to move` : <SideDot side={side} />,
    }))}
    value={setup.turn}
    onChange={(turn) => onChange({ ...setup, turn, enPassant: [] })}
  />
);
