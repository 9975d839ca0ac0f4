import type { ReactElement } from 'react';
import { Choice } from '../../ui/Choice.tsx';

export function GameCount({
  counts,
  games,
  onChange,
}: {
  counts: readonly number[];
  games: number;
  onChange: (games: number) => void;
}): ReactElement {
  return (
    <div className="field">
      Games
      <Choice
        label="Games"
        alternatives={counts.map((value) => ({ value, label: `${value}` }))}
        value={games}
        onChange={onChange}
      />
    </div>
  );
}
