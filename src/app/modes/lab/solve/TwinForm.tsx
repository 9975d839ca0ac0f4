import { useState, type ReactElement } from 'react';
import type { Diagram } from '../../../../lab/problems/diagram.ts';
import { twinsOf } from '../../../../lab/problems/twins.ts';
import { Button } from '../../../ui/Button.tsx';
import { Fault } from '../../../ui/Fault.tsx';
import { twinKindsFor } from './twin-kinds.ts';

/** Builds a twin's text, and says at once if it cannot be made. */
export function TwinForm({
  diagram,
  known,
  onAdd,
}: {
  diagram: Diagram;
  known: readonly string[];
  onAdd: (text: string) => void;
}): ReactElement {
  const [{ index, given }, setForm] = useState<{ index: number; given: readonly string[] }>({ index: 0, given: [] });
  const kinds = twinKindsFor(diagram);
  const { fields, text: write } = kinds[index]!;
  const values = fields.map(({ choices }, place) =>
    choices ? ((choices.find(([value]) => value === given[place]) ?? choices[0])?.[0] ?? '') : (given[place] ?? ''),
  );
  const text = write(...values);
  const fault = text && twinsOf(diagram, [text]).at(-1)!.problem.fault;
  const isReady = text !== '' && !fault && !known.includes(text);
  const set = (place: number, value: string): void => setForm({ index, given: values.with(place, value) });

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (isReady) onAdd(text);
      }}
    >
      <div className="row wrap twin-form">
        <select
          aria-label="Kind of twin"
          value={index}
          onChange={({ target }) => setForm({ index: Number(target.value), given: [] })}
        >
          {kinds.map(({ label }, place) => (
            <option key={label} value={place}>
              {label}
            </option>
          ))}
        </select>
        {fields.map(({ label, choices }, place) =>
          choices ? (
            <select
              key={label}
              aria-label={label}
              value={values[place]}
              onChange={({ target }) => set(place, target.value)}
            >
              {choices.map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          ) : (
            <input
              key={label}
              type="text"
              aria-label={label}
              placeholder="rotate 180, or move a1 b2 stip h#3"
              spellCheck={false}
              autoCapitalize="off"
              value={values[place]}
              onChange={({ target }) => set(place, target.value)}
            />
          ),
        )}
        <Button type="submit" disabled={!isReady}>
          Add
        </Button>
      </div>
      <Fault>{fault}</Fault>
    </form>
  );
}
