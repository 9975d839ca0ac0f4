import type { ReactElement, ReactNode } from 'react';
import type { Game } from '../../../games/definition.ts';
import type { Layer } from '../../../drawing/pieces.ts';
import { sideColours } from '../../../drawing/palette.ts';
import { playerName } from '../../../rules/rules.ts';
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
];

interface Props {
  readonly game: Game;
  readonly on: boolean;
  readonly layers: readonly (Layer | undefined)[];
  /** A button to end the row. */
  readonly children?: ReactNode;
}

/** The switch, and a key to those of its marks that are on the board. */
export function ThreatsSwitch({ game, on, layers, children }: Props): ReactElement {
  const marks = layers.flatMap((layer) => layer?.marks ?? []);
  const besiegers = game.players.flatMap((side, player): KeyEntry[] => {
    const mark = marks.find(({ kind, colour }) => kind.startsWith('eyed') && colour === sideColours(side).body);
    return mark ? [[mark.kind, `${playerName(game, player)} attacks`, mark.colour!]] : [];
  });
  return (
    <div className="threats">
      <Switch label="Threats" on={on} onChange={(threats) => prefer({ threats })} />
      <MarkKey entries={[...KEY.filter(([kind]) => marks.some((mark) => mark.kind === kind)), ...besiegers]} />
      {children}
    </div>
  );
}
