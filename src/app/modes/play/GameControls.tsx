import { ChevronFirst, ChevronLast, Ellipsis, Plus, Redo2, Undo2 } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { isOver, type Match } from '../../../match/match.ts';
import { takeBackPlace } from '../../../match/reduce.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu } from '../../ui/popups.tsx';
import { CommentDialog } from './CommentDialog.tsx';
import { DetailsDialog } from './DetailsDialog.tsx';
import { NewGame } from './NewGame.tsx';
import { PauseButton } from './PauseButton.tsx';
import { PgnDialog } from './PgnDialog.tsx';
import { dispatch } from './playing.ts';
import { useGameItems, type GameDialog } from './use-game-items.tsx';
import { Invite, useVenue, type Ways } from './venue.ts';

interface Props extends Ways {
  readonly match: Match;
}

function OwnControls({ match, first, on, last, veiled }: Props): ReactElement {
  const [dialog, setDialog] = useState<'new' | GameDialog>();
  const close = (): void => setDialog(undefined);
  const over = isOver(match);
  const toLast = <Button icon={ChevronLast} label="Go to the last move" disabled={!last} onClick={last} />;
  const items = useGameItems(match, veiled !== undefined, setDialog);
  const ways = (
    <>
      {veiled ?? (
        <>
          <Button icon={ChevronFirst} label="Go to the start" disabled={!first} onClick={first} />
          <Button
            icon={Undo2}
            label="Undo"
            disabled={!takeBackPlace(match)}
            onClick={() => dispatch({ type: 'take-back' })}
          />
          <Button icon={Redo2} label="Redo" disabled={!on} onClick={on} />
        </>
      )}
      {match.review ? toLast : <PauseButton match={match}>{veiled ? undefined : toLast}</PauseButton>}
    </>
  );

  return (
    <div className="row controls">
      {(veiled || match.seating !== 'offered') && ways}
      <Menu items={items}>
        <Button icon={Ellipsis} label="More" />
      </Menu>
      <Button
        className="push"
        icon={Plus}
        tone={over && !match.review ? 'primary' : 'plain'}
        onClick={() => setDialog('new')}
      >
        New game
      </Button>
      {dialog === 'new' && <NewGame match={match} onClose={close} />}
      {dialog === 'invite' && <Invite match={match} onClose={close} />}
      {dialog === 'pgn' && <PgnDialog match={match} onClose={close} />}
      {dialog === 'details' && <DetailsDialog match={match} onClose={close} />}
      {dialog === 'comment' && <CommentDialog match={match} onClose={close} />}
    </div>
  );
}

export function GameControls(props: Props): ReactNode {
  return useVenue()?.controls(props) ?? <OwnControls {...props} />;
}
