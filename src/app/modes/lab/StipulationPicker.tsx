import type { ReactElement } from 'react';
import { clamp } from '../../../base/numbers.ts';
import { capitalised } from '../../../base/words.ts';
import { allowsHalfMoves, genreOf, mostMovesOf, type Stipulation } from '../../../lab/solver/stipulation.ts';
import { Stepper } from '../../ui/Stepper.tsx';

type Genre = Omit<Stipulation, 'moves'>;

const genresOf = (goal: Genre['goal'], series: boolean): Genre[] =>
  (['direct', 'help', 'self', 'reflex', 'helpself'] as const)
    .filter((play) => !series || play !== 'helpself')
    .map((play) => ({ play, goal, series }));

const GROUPS: Readonly<Record<string, readonly Genre[]>> = {
  Mates: genresOf('mate', false),
  Stalemates: genresOf('stalemate', false),
  'Series movers': [...genresOf('mate', true), ...genresOf('stalemate', true)],
  'From the array': [{ play: 'help', goal: 'diagram', series: false }],
};

const stepOf = (genre: Genre): number => (allowsHalfMoves(genre) ? 0.5 : 1);
const leastOf = (genre: Genre): number => (genre.play === 'helpself' ? 1 : stepOf(genre));

interface Props {
  readonly value: Stipulation;
  readonly onChange: (stipulation: Stipulation) => void;
}

/** The kind of problem, and its length. */
export function StipulationPicker({ value, onChange }: Props): ReactElement {
  const step = stepOf(value);
  const choose = (name: string): void => {
    const genre = Object.values(GROUPS)
      .flat()
      .find((one) => genreOf(one) === name)!;
    const moves = allowsHalfMoves(genre) ? value.moves : Math.ceil(value.moves);
    onChange({ ...genre, moves: clamp(moves, leastOf(genre), mostMovesOf(genre)) });
  };
  return (
    <div className="row wrap stipulation">
      <select aria-label="Kind of problem" value={genreOf(value)} onChange={({ target }) => choose(target.value)}>
        {Object.entries(GROUPS).map(([group, genres]) => (
          <optgroup key={group} label={group}>
            {genres.map(genreOf).map((name) => (
              <option key={name} value={name}>
                {capitalised(name)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <div className="row push">
        <Stepper
          labels={['Fewer moves', 'More moves']}
          value={value.moves / step}
          least={leastOf(value) / step}
          most={mostMovesOf(value) / step}
          onChange={(steps) => onChange({ ...value, moves: steps * step })}
        >
          {`in ${value.moves}`}
        </Stepper>
      </div>
    </div>
  );
}
