import type { ReactElement } from 'react';
import type { Game } from '../../games/definition.ts';
import { optionsWorthOffering } from '../../games/options.ts';
import { makeGame } from '../../games/registry.ts';
import { Choice } from './Choice.tsx';

/** A game's rule options, each with what its present value means. */
export function OptionFields({ game, onChange }: { game: Game; onChange: (game: Game) => void }): ReactElement {
  return (
    <>
      {optionsWorthOffering(game).map(({ name, label, values }) => (
        <div key={name} className="option">
          <div className="field">
            {label}
            <Choice
              label={label}
              alternatives={values}
              value={game.options[name]!}
              onChange={(value) => onChange(makeGame(game.definition, { ...game.options, [name]: value }))}
            />
          </div>
          <p className="aside">{values.find(({ value }) => value === game.options[name])?.meaning}</p>
        </div>
      ))}
    </>
  );
}
