import { ArrowLeftRight, Camera, Link, PenLine, Presentation, Share2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { withWorkspace } from '../state/opening.ts';
import { useScreen } from '../state/screen.ts';
import { Button } from '../ui/Button.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Popover } from '../ui/popups.tsx';
import { useIsPhone } from '../ui/use-media.ts';
import { startExporting } from './exporting.ts';
import { swapViews } from './lead.ts';
import { LevelControls } from './LevelControls.tsx';
import { startPresenting, usePresenting } from './presenter.ts';
import { togglePen, useGrip } from './use-pen.ts';
import { ViewControls } from './ViewControls.tsx';

const linkHere = (): Promise<string | undefined> => withWorkspace(({ currentLink }) => currentLink());

const COPY_LINK = { tone: 'quiet', icon: Link, label: 'Copy a link to this', text: linkHere } as const;
const DRAW = { tone: 'quiet', icon: PenLine, label: 'Draw arrows', onClick: togglePen } as const;
const EXPORT = { tone: 'quiet', icon: Camera, label: 'Export', onClick: () => startExporting() } as const;
const PRESENT = { tone: 'quiet', icon: Presentation, label: 'Present', onClick: startPresenting } as const;

/** On a phone, the ways of showing the board to others are behind one button. */
function ShowingMenu(): ReactElement {
  const content = (close: () => void): ReactElement => (
    <>
      <CopyButton {...COPY_LINK}>{COPY_LINK.label}</CopyButton>
      {[EXPORT, DRAW].map(({ label, onClick, ...button }) => (
        <Button
          key={label}
          {...button}
          onClick={() => {
            close();
            onClick();
          }}
        >
          {label}
        </Button>
      ))}
      <Button {...PRESENT}>{PRESENT.label}</Button>
    </>
  );
  return (
    <Popover label="Share or present" className="menu" side="left" align="start" content={content}>
      <Button tone="quiet" icon={Share2} label="Share or present" />
    </Popover>
  );
}

function Showing(): ReactElement {
  const inHand = useGrip((grip) => grip.inHand);
  // Explore draws routes of its own, and is the first screen. A study's editor has the pen among its tools.
  const offersPen = useScreen((screen) => screen.mode !== 'explore' && !('editing' in screen && screen.editing));
  return (
    <>
      {offersPen && <Button {...DRAW} title="Draw arrows (or drag with the right button)" aria-pressed={inHand} />}
      <CopyButton {...COPY_LINK} />
      <Button {...EXPORT} title="Export a diagram, an animation, a page, an embed or a real board" />
      <Button {...PRESENT} />
    </>
  );
}

/** The controls at each side of the board. They have columns of their own, so they can never lie over it. */
export function StageTools({ hasScene }: { hasScene: boolean }): ReactElement {
  const presenting = usePresenting();
  const isPhone = useIsPhone();
  return (
    <>
      {(hasScene || isPhone) && <LevelControls />}
      {(hasScene || !presenting) && (
        <div className="rail">
          <div className="floating">
            {hasScene && (
              <Button tone="quiet" icon={ArrowLeftRight} label="Swap the map and the 3D view" onClick={swapViews} />
            )}
            {!presenting && (isPhone ? <ShowingMenu /> : <Showing />)}
          </div>
          {hasScene && <ViewControls />}
        </div>
      )}
    </>
  );
}
