import type { ReactElement } from 'react';
import type { Layer } from '../../illustrate/pieces.ts';
import type { MarkKind } from '../../picture/marks.ts';
import { prefer } from '../../state/preferences.ts';
import { MarkKey, type KeyEntry } from '../../ui/MarkKey.tsx';
import { Switch } from '../../ui/Switch.tsx';
import './threats.css';

/** From the most pressing. */
const KEY: readonly KeyEntry[] = [
  ['risky', 'Not safe'],
  ['costly', 'Takes at a loss'],
  ['mating', 'Mate threat'],
  ['loose', 'In danger'],
  ['prey', 'Can be won'],
  ['pinned', 'Pinned'],
  ['eyed-left', 'Attacking colour'],
];

/** The switch, and a key to those of its marks that are on the board. */
export function ThreatsSwitch({ on, layers }: { on: boolean; layers: readonly (Layer | undefined)[] }): ReactElement {
  const kinds = layers
    .flatMap((layer) => layer?.marks ?? [])
    .map(({ kind }): MarkKind => (kind === 'eyed-right' ? 'eyed-left' : kind));
  return (
    <div className="threats">
      <Switch label="Threats" on={on} onChange={(threats) => prefer({ threats })} />
      <MarkKey entries={KEY.filter(([kind]) => kinds.includes(kind))} />
    </div>
  );
}
