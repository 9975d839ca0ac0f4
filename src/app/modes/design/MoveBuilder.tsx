import { Plus, SlidersHorizontal, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { anotherPart, ATOM_NAMES, changedPart, notationFrom, partsOf, type Part } from '../../../rules/betza/parts.ts';
import type { PieceKind } from '../../../rules/pieces.ts';
import { Button } from '../../ui/Button.tsx';

type Choices<T> = readonly (readonly [value: T, words: string])[];

const RANGES: Choices<number> = [
  [1, 'once'],
  ...[2, 3, 4].map((most) => [most, `up to ${most} times`] as const),
  [Infinity, 'any distance'],
];
const PURPOSES: Choices<Part['purpose']> = [
  ['', 'move or capture'],
  ['m', 'move only'],
  ['c', 'capture only'],
];
const PATHS: Choices<Part['path']> = [
  ['', 'with no hop'],
  ['p', 'over one piece'],
  ['g', 'just past a piece'],
  ['n', 'never jumping'],
];
const DIRECTIONS: Choices<string> = [
  ['', 'in any direction'],
  ['f', 'forward'],
  ['b', 'backward'],
  ['s', 'sideways'],
  ['v', 'forward or back'],
];
const TIMES: Choices<boolean> = [
  [false, 'from any cell'],
  [true, 'from its first cell'],
];

interface SettingProps<T> {
  readonly label: string;
  readonly choices: Choices<T>;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** A value that only typing can give is shown as it was typed. */
function Setting<T extends string | number | boolean>({
  label,
  choices,
  value,
  onChange,
}: SettingProps<T>): ReactElement {
  const typed = [value, typeof value === 'number' ? `up to ${value} times` : `as typed: ${value}`] as const;
  const all = choices.some(([other]) => other === value) ? choices : [...choices, typed];
  return (
    <select aria-label={label} value={`${value}`} onChange={({ target }) => onChange(all[target.selectedIndex]![0])}>
      {all.map(([other, words]) => (
        <option key={words} value={`${other}`}>
          {words}
        </option>
      ))}
    </select>
  );
}

interface RowProps {
  readonly part: Part;
  readonly number: number;
  readonly onChange: (part: Part) => void;
  readonly onRemove: (() => void) | undefined;
}

function PartRow({ part, number, onChange, onRemove }: RowProps): ReactElement {
  const isLimited = Boolean(part.purpose || part.path || part.directions || part.initial);
  const [wanted, setWanted] = useState<boolean>();
  const isOpen = wanted ?? isLimited;
  const setting = <Key extends keyof Part>(key: Key, label: string, choices: Choices<Part[Key]>): ReactElement => (
    <Setting
      label={label}
      choices={choices}
      value={part[key]}
      onChange={(value) => onChange(changedPart(part, { [key]: value }))}
    />
  );
  return (
    <div className="part" role="group" aria-label={`Way ${number}`}>
      <div className="row">
        {setting('atom', 'Step or leap', Object.entries(ATOM_NAMES))}
        {setting('range', 'How far', RANGES)}
        <Button
          tone="quiet"
          icon={SlidersHorizontal}
          label="Captures, hops and directions"
          aria-expanded={isOpen}
          onClick={() => setWanted(!isOpen)}
        />
        <Button tone="quiet" icon={X} label="Remove this way" disabled={!onRemove} onClick={onRemove} />
      </div>
      {isOpen && (
        <div className="limits" onFocus={() => setWanted(true)}>
          {setting('purpose', 'What for', PURPOSES)}
          {setting('path', 'Hopping', PATHS)}
          {setting('directions', 'Direction', DIRECTIONS)}
          {setting('initial', 'From where', TIMES)}
        </div>
      )}
    </div>
  );
}

interface Props {
  readonly kind: PieceKind;
  /** The piece's move, or the nearest to it that notation has, if anything is near. */
  readonly notation: string | undefined;
  readonly isExact: boolean;
  readonly onChange: (notation: string) => void;
}

/** A move as a list of ways of moving, each set by a few choices. */
export function MoveBuilder({ kind, notation, isExact, onChange }: Props): ReactElement {
  const parts = notation ? partsOf(kind, notation) : [];
  const set = (changed: readonly Part[]): void => onChange(notationFrom(changed));
  const add = (): void => set(isExact || !notation ? [...parts, anotherPart(parts)] : parts);
  return (
    <div className="builder" role="group" aria-label="Ways of moving">
      {isExact &&
        parts.map((part, index) => (
          <PartRow
            key={`${kind} ${index}`}
            part={part}
            number={index + 1}
            onChange={(changed) => set(parts.with(index, changed))}
            onRemove={parts.length > 1 ? () => set(parts.toSpliced(index, 1)) : undefined}
          />
        ))}
      <Button className="onward" tone="quiet" icon={Plus} onClick={add}>
        {isExact ? 'Add a way of moving' : 'Build a move of your own'}
      </Button>
    </div>
  );
}
