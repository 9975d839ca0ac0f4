import { useState, type ReactElement } from 'react';
import type { Game } from '../../games/definition.ts';
import { valueOf } from '../../games/options.ts';
import { gameWith } from '../model/variants.ts';
import { Choice } from './Choice.tsx';

interface Props {
  readonly game: Game;
  /** A game is about to start, so the options of its array matter too. */
  readonly starting?: boolean;
  readonly onChange: (game: Game) => void;
}

/** A board's own options, each with what its present value means. */
export function OptionFields({ game, starting = false, onChange }: Props): ReactElement[] {
  const [refused, setRefused] = useState<{ game: Game; name: string; fault: string }>();
  const choose = (name: string, chosen: string): void => {
    const { value, fault } = gameWith(game, { ...game.options, [name]: chosen });
    if (value) onChange(value);
    else setRefused({ game, name, fault });
  };
  return (game.definition.options ?? [])
    .filter((option) => starting || !option.starting)
    .map((option) => {
      const { name, label, values } = option;
      const value = valueOf(game, option);
      return (
        <div key={name} className="option">
          <div className="field">
            {label}
            <Choice label={label} alternatives={values} value={value} onChange={(chosen) => choose(name, chosen)} />
          </div>
          <p className="aside">{values.find((choice) => choice.value === value)?.meaning}</p>
          {refused?.game === game && refused.name === name && (
            <p className="fault" role="alert">
              {refused.fault}
            </p>
          )}
        </div>
      );
    });
}
