import { useId, type ReactElement, type ReactNode } from 'react';

export interface Alternative<T> {
  readonly value: T;
  readonly label: string;
  /** Shown in place of the label. */
  readonly face?: ReactNode;
}

interface Props<T> {
  readonly label: string;
  readonly alternatives: readonly Alternative<T>[];
  readonly value: T;
  readonly onChange: (value: T) => void;
  readonly className?: string;
  /** Dragging an alternative away chooses it. */
  readonly draggable?: boolean;
}

/** A row of which one is chosen. They are real radio buttons, so the keyboard and screen readers know them. */
export function Choice<T>({
  label,
  alternatives,
  value,
  onChange,
  className = '',
  draggable = false,
}: Props<T>): ReactElement {
  const name = useId();
  return (
    <div className={`choice ${className}`} role="radiogroup" aria-label={label}>
      {alternatives.map((alternative, index) => (
        <label key={index} title={alternative.face ? alternative.label : undefined}>
          <input
            type="radio"
            draggable={draggable}
            onDragStart={(event) => {
              event.dataTransfer.setDragImage(event.currentTarget.parentElement!, 20, 20);
              onChange(alternative.value);
            }}
            name={name}
            aria-label={alternative.label}
            checked={alternative.value === value}
            onChange={() => onChange(alternative.value)}
          />
          {alternative.face ?? alternative.label}
        </label>
      ))}
    </div>
  );
}
