import { ArrowLeftRight, Box, Camera, Map as MapIcon, Presentation } from 'lucide-react';
import type { ReactElement } from 'react';
import { startPresenting } from '../state/presenter.ts';
import { prefer, usePreferences } from '../state/preferences.ts';
import { useSession } from '../state/session.ts';
import { Button } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { saveMap, saveScene } from './save-picture.ts';

/** The buttons in the corner of the stage. */
export function StageTools({ hasScene }: { hasScene: boolean }): ReactElement {
  const swapped = usePreferences((preferences) => preferences.swapped);
  const name = useSession(({ game }) => `antipode-${game.definition.id}`);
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
