import { useState, type ReactElement } from 'react';
import type { Game } from '../../games/definition.ts';
import { boardOptions, valueOf } from '../../games/options.ts';
import { gameWith } from '../model/variants.ts';
import { Choice } from './Choice.tsx';
import { Fault } from './Fault.tsx';

interface Props {
  readonly game: Game;
  /** A game is about to start, so the options of its array matter too. */
  readonly starting?: boolean;
  /** The rival pieces, in place of the other options. They are for the few, so they are kept folded away. */
  readonly rivals?: boolean;
  readonly onChange: (game: Game) => void;
}

/** A board's own options, each with what its present value means. */
export function OptionFields({ game, starting = false, rivals = false, onChange }: Props): ReactElement[] {
  const [refused, setRefused] = useState<{ game: Game; name: string; fault: string }>();
  const choose = (name: string, chosen: string): void => {
    const { value, fault } = gameWith(game, { ...game.options, [name]: chosen });
    if (value) onChange(value);
    else setRefused({ game, name, fault });
  };
  return boardOptions(game, starting)
    .filter(({ describes }) => Boolean(describes) === rivals)
    .map((option) => {
      const { name, label, values } = option;
      const value = valueOf(game, option);
      const chosen = values.find((choice) => choice.value === value);
      return (
        <div key={name} className="option">
          <div className="field">
            {label}
            <Choice
              className={rivals ? 'tight' : ''}
              label={label}
              alternatives={values}
              value={value}
              onChange={(next) => choose(name, next)}
            />
          </div>
          {!(rivals && chosen === values[0]) && <p className="aside">{chosen?.meaning}</p>}
          {refused?.game === game && refused.name === name && <Fault>{refused.fault}</Fault>}
        </div>
      );
    });
}
