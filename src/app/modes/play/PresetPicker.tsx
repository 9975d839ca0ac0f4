import type { ReactElement } from 'react';
import type { Game } from '../../../games/definition.ts';
import { Choice } from '../../ui/Choice.tsx';
import { setsOf } from '../../model/play/presets.ts';

/** A board's named sets of options, and its usual game. Neither is marked once the options have been mixed. */
export function PresetPicker({ game, onChange }: { game: Game; onChange: (game: Game) => void }): ReactElement | null {
  const sets = setsOf(game);
  if (sets.length < 2) return null;
  return (
    <div className="option">
      <div className="field">
        Game
        <Choice
          label="Game"
          alternatives={sets.map(({ label, game: value }) => ({ label, value }))}
          value={game}
          onChange={onChange}
        />
      </div>
      <p className="aside">
        {sets.find((set) => set.game === game)?.meaning ?? 'Your own choice of array and pieces.'}
      </p>
    </div>
  );
}
