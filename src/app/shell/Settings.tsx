import { Settings2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { prefer, usePreferences } from '../state/preferences.ts';
import { sound } from '../state/sounds.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Popover } from '../ui/popups.tsx';
import { Switch } from '../ui/Switch.tsx';

const THEMES = [
  { value: 'system', label: 'Auto' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const;

const PIECE_STYLES = [
  { value: false, label: 'Figures' },
  { value: true, label: 'Tokens' },
];

function Preferences(): ReactElement {
  const { theme, tokens, names, follow, sounds } = usePreferences();
  return (
    <>
      <div className="field">
        Theme
        <Choice label="Theme" alternatives={THEMES} value={theme} onChange={(value) => prefer({ theme: value })} />
      </div>
      <div className="field">
        Pieces
        <Choice
          label="Pieces"
          alternatives={PIECE_STYLES}
          value={tokens}
          onChange={(value) => prefer({ tokens: value })}
        />
      </div>
      <Switch label="Cell names" on={names} onChange={(on) => prefer({ names: on })} />
      <Switch label="Turn to show the far side" on={follow} onChange={(on) => prefer({ follow: on })} />
      <Switch
        label="Sounds in Play"
        on={sounds}
        onChange={(on) => {
          prefer({ sounds: on });
          sound('move');
        }}
      />
    </>
  );
}

export function Settings(): ReactElement {
  return (
    <Popover label="Display settings" className="stack" align="end" sideOffset={8} content={() => <Preferences />}>
      <Button tone="quiet" icon={Settings2} label="Display settings" />
    </Popover>
  );
}
