import { ArrowLeftRight, Box, Camera, Link, Map as MapIcon, Presentation } from 'lucide-react';
import type { ReactElement } from 'react';
import { fileNameFor } from '../state/download.ts';
import { prefer, usePreferences } from '../state/preferences.ts';
import { currentLink, useScreen } from '../state/screen.ts';
import { Button } from '../ui/Button.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Menu } from '../ui/Menu.tsx';
import { startPresenting } from './presenter.ts';
import { saveMap, saveScene } from './save-picture.ts';

/** The buttons in the corner of the stage. */
export function StageTools({ hasScene }: { hasScene: boolean }): ReactElement {
  const swapped = usePreferences((preferences) => preferences.swapped);
  const name = useScreen(({ game }) => fileNameFor(game));
  return (
    <div className="stage-tools floating">
      {hasScene && (
        <Button
          tone="quiet"
          icon={ArrowLeftRight}
          label="Swap the map and the 3D view"
          onClick={() => prefer({ swapped: !swapped })}
        />
      )}
      <CopyButton className="present" tone="quiet" icon={Link} label="Copy a link to this" text={currentLink} />
      <Menu
        items={[
          { label: '3D view as PNG', icon: <Box />, onSelect: () => saveScene(name), disabled: !hasScene },
          { label: 'Map as SVG', icon: <MapIcon />, onSelect: () => saveMap(name) },
        ]}
      >
        <Button tone="quiet" icon={Camera} label="Save a picture" />
      </Menu>
      <Button className="present" tone="quiet" icon={Presentation} label="Present" onClick={startPresenting} />
    </div>
  );
}
