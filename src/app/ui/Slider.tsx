import type { ReactElement } from 'react';

/** A value from 0 to 1. */
export function Slider({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (value: number) => void;
}): ReactElement {
  return (
    <label className="field slider">
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        min={0}
        max={1}
        step={0.02}
        value={value}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </label>
  );
}
