import { ArrowLeftRight, Box, Camera, Link, Map as MapIcon, Presentation, Share2 } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactElement } from 'react';
import { fileNameFor } from '../state/download.ts';
import { prefer, usePreferences } from '../state/preferences.ts';
import { currentLink, useScreen } from '../state/screen.ts';
import { Button } from '../ui/Button.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Menu, type MenuItem } from '../ui/Menu.tsx';
import { useIsPhone } from '../ui/use-media.ts';
import { LevelControls } from './LevelControls.tsx';
import { startPresenting, usePresenting } from './presenter.ts';
import { saveMap, saveScene } from './save-picture.ts';
import { ViewControls } from './ViewControls.tsx';

const COPY_LINK = { tone: 'quiet', icon: Link, label: 'Copy a link to this', text: currentLink } as const;
const PRESENT = { tone: 'quiet', icon: Presentation, label: 'Present', onClick: startPresenting } as const;

/** On a phone, the ways of showing the board to others are behind one button. */
function Sharing({ pictures }: { pictures: readonly MenuItem[] }): ReactElement {
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <Button tone="quiet" icon={Share2} label="Share or present" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popover menu"
          side="left"
          align="start"
          sideOffset={6}
          collisionPadding={8}
          aria-label="Share or present"
        >
          <CopyButton {...COPY_LINK}>{COPY_LINK.label}</CopyButton>
          {pictures.map(({ label, icon, onSelect, disabled }) => (
            <Popover.Close key={label} asChild>
              <Button tone="quiet" disabled={disabled} onClick={onSelect}>
                {icon}
                {label}
              </Button>
            </Popover.Close>
          ))}
          <Button {...PRESENT}>{PRESENT.label}</Button>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

/** The controls at each side of the board. They have columns of their own, so they can never lie over it. */
export function StageTools({ hasScene }: { hasScene: boolean }): ReactElement {
  const swapped = usePreferences((preferences) => preferences.swapped);
  const name = useScreen(({ game }) => fileNameFor(game));
  const presenting = usePresenting();
  const isPhone = useIsPhone();
  const pictures = [
    { label: '3D view as PNG', icon: <Box />, onSelect: () => saveScene(name), disabled: !hasScene },
    { label: 'Map as SVG', icon: <MapIcon />, onSelect: () => saveMap(name) },
  ];

  return (
    <>
      {(hasScene || isPhone) && <LevelControls />}
      <div className="rail">
        <div className="floating">
          {hasScene && (
            <Button
              tone="quiet"
              icon={ArrowLeftRight}
              label="Swap the map and the 3D view"
              onClick={() => prefer({ swapped: !swapped })}
            />
          )}
          {isPhone && !presenting ? (
            <Sharing pictures={pictures} />
          ) : (
            <>
              {!presenting && <CopyButton {...COPY_LINK} />}
              <Menu items={pictures}>
                <Button tone="quiet" icon={Camera} label="Save a picture" />
              </Menu>
              {!presenting && <Button {...PRESENT} />}
            </>
          )}
        </div>
        {hasScene && <ViewControls />}
      </div>
    </>
  );
}
