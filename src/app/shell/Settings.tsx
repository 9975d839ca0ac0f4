import { Settings2 } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactElement } from 'react';
import { prefer, usePreferences } from '../state/preferences.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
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

export function Settings(): ReactElement {
  const { theme, tokens, names, follow } = usePreferences();
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <Button tone="quiet" icon={Settings2} label="Display settings" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popover stack"
          align="end"
          sideOffset={8}
          collisionPadding={8}
          aria-label="Display settings"
        >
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
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
