import { BookOpen, ChevronDown, FolderOpen, Menu as MenuIcon, Signpost } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import icon from '../../../assets/icon.svg';
import { whyExploreOnly } from '../../games/starting.ts';
import { breakable } from '../features/BoardLabel.tsx';
import { Thumbnail } from '../features/Thumbnail.tsx';
import { chooseBoard, stopChoosing, useBoardChoice } from '../state/board-choice.ts';
import { withWorkspace } from '../state/opening.ts';
import { useOwnBoardName, useScreen } from '../state/screen.ts';
import { Button } from '../ui/Button.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { Menu } from '../ui/popups.tsx';
import { useMedia } from '../ui/use-media.ts';
import { Settings } from './Settings.tsx';

const Gallery = onDemand(() => import('./Gallery.tsx'), { dialog: true, early: true });
const RulesCard = onDemand(() => import('./RulesCard.tsx'), { dialog: true, early: true });
const TourMenu = onDemand(() => import('./TourMenu.tsx'), { dialog: true, early: true });
const MyGames = onDemand(() => import('../documents/MyGames.tsx'), { dialog: true });

const MODES = [
  { mode: 'explore', label: 'Explore' },
  { mode: 'play', label: 'Play' },
  { mode: 'lab', label: 'Lab' },
  { mode: 'design', label: 'Design' },
] as const;

/** On a phone a longer name has no room beside the modes, and the board's other name or its picture stands for it. */
const BRIEF_NAME = 14;

const needsKings = (mode: string): boolean => mode === 'play' || mode === 'lab';

const PLACES = [
  { place: 'tours', label: 'Tours', icon: Signpost },
  { place: 'rules', label: 'Rules', icon: BookOpen },
  { place: 'games', label: 'My games', icon: FolderOpen },
] as const;

export function TopBar(): ReactElement {
  const game = useScreen((screen) => screen.game);
  const current = useScreen((screen) => screen.mode);
  const [dialog, setDialog] = useState<'rules' | 'tours' | 'games'>();
  const close = (): void => setDialog(undefined);
  const isChoosing = useBoardChoice(({ isOpen }) => isOpen);
  const isNarrow = useMedia('(width < 600px)');
  const { definition } = game;
  const name = useOwnBoardName() ?? definition.name;
  const whyClosed = whyExploreOnly(game);
  const brief = [name, definition.alias].find((each) => each && each.length <= BRIEF_NAME);
  const isTight = useMedia('(width < 440px)');

  return (
    <header className="top-bar">
      <h1>
        <img src={icon} alt="" />
        <span>Antipode</span>
      </h1>
      <Button
        className="board-picker"
        label={`Board: ${name}`}
        data-brief={brief && true}
        aria-haspopup="dialog"
        onClick={chooseBoard}
      >
        <Thumbnail board={game.board} />
        <span>{breakable((isTight && brief) || name)}</span>
        {definition.alias && <span className="aside">{definition.alias}</span>}
        <ChevronDown size={16} aria-hidden />
      </Button>
      <nav aria-label="Modes">
        {MODES.map(({ mode, label }) => (
          <button
            key={mode}
            type="button"
            aria-current={mode === current && 'page'}
            disabled={needsKings(mode) && whyClosed !== undefined}
            title={needsKings(mode) ? whyClosed : undefined}
            onClick={() => void withWorkspace(({ workspace }) => workspace.openMode(mode, definition))}
          >
            {label}
          </button>
        ))}
      </nav>
      <div className="row tools">
        {isNarrow ? (
          <Menu
            items={PLACES.map(({ place, label, icon: Icon }) => ({
              label,
              icon: <Icon />,
              onSelect: () => setDialog(place),
            }))}
          >
            <Button tone="quiet" icon={MenuIcon} label="Tours, rules and my games" />
          </Menu>
        ) : (
          PLACES.map(({ place, label, icon: Icon }) => (
            <Button
              key={place}
              tone="quiet"
              icon={Icon}
              label={label}
              aria-pressed={place === 'tours' ? current === 'tour' : undefined}
              onClick={() => setDialog(place)}
            >
              <span>{label}</span>
            </Button>
          ))
        )}
        <Settings />
      </div>
      {isChoosing && <Gallery current={definition} onClose={stopChoosing} />}
      {dialog === 'games' && <MyGames onClose={close} />}
      {dialog === 'tours' && <TourMenu onClose={close} />}
      {dialog === 'rules' && <RulesCard onClose={close} />}
    </header>
  );
}
