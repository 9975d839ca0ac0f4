import type { ReactElement } from 'react';
import type { Game, OptionSpec } from '../../games/definition.ts';
import { optionsWorthOffering } from '../../games/options.ts';
import { makeGame } from '../../games/registry.ts';
import { Choice } from './Choice.tsx';

/** One rule option, with what its present value means. */
export function OptionField({
  option: { label, values },
  value,
  onChange,
}: {
  option: OptionSpec;
  value: string;
  onChange: (value: string) => void;
}): ReactElement {
  return (
    <div className="option">
      <div className="field">
        {label}
        <Choice label={label} alternatives={values} value={value} onChange={onChange} />
      </div>
      <p className="aside">{values.find((choice) => choice.value === value)?.meaning}</p>
    </div>
  );
}

export function OptionFields({
  game,
  starting = false,
  onChange,
}: {
  game: Game;
  starting?: boolean;
  onChange: (game: Game) => void;
}): ReactElement {
  return (
    <>
      {optionsWorthOffering(game, starting).map((option) => (
        <OptionField
          key={option.name}
          option={option}
          value={game.options[option.name]!}
          onChange={(value) => onChange(makeGame(game.definition, { ...game.options, [option.name]: value }))}
        />
      ))}
    </>
  );
}
