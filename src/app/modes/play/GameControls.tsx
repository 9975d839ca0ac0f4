import {
  ArrowUpToLine,
  ChevronFirst,
  ChevronLast,
  Download,
  Ellipsis,
  Flag,
  MessageSquareText,
  Pause,
  Pencil,
  Play,
  Plus,
  Redo2,
  Trash2,
  Undo2,
} from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { makePgn } from '../../../notation/pgn/write.ts';
import { promoted, truncated, UNFINISHED, type Placed } from '../../../notation/record.ts';
import { playerName } from '../../../rules/validate.ts';
import { labCodec } from '../../model/lab-screen.ts';
import { isAtEnd, movedTo, positionOf, type Match } from '../../model/match.ts';
import { mayResign, resigned } from '../../model/resigning.ts';
import { download, fileNameFor } from '../../state/download.ts';
import { notify } from '../../state/notices.ts';
import { amend, useScreen, visit } from '../../state/screen.ts';
import { kept } from '../../state/shelf.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { NewGame } from './NewGame.tsx';

type Action = (() => void) | undefined;

interface Props extends Readonly<Record<'first' | 'undo' | 'redo' | 'last', Action>> {
  readonly match: Match;
  readonly over: boolean;
  /** Undefined unless the computer has every seat. */
  readonly paused: boolean | undefined;
  readonly onPause: (paused: boolean) => void;
  readonly onComment: () => void;
}

function PgnDialog({ match: { game, record }, onClose }: { match: Match; onClose: () => void }): ReactElement {
  const pgn = makePgn(record);
  return (
    <Modal title="This game as PGN" size="medium" onClose={onClose}>
      <div className="stack">
        <textarea aria-label="PGN" rows={12} readOnly value={pgn} />
        <div className="row">
          <Button
            tone="primary"
            icon={Download}
            onClick={() => download(`${fileNameFor(game)}.pgn`, pgn, 'application/x-chess-pgn')}
          >
            Download
          </Button>
          <CopyButton text={() => pgn}>Copy</CopyButton>
        </div>
      </div>
    </Modal>
  );
}

export function GameControls({
  match,
  over,
  first,
  undo,
  redo,
  last,
  paused,
  onPause,
  onComment,
}: Props): ReactElement {
  const { game, view, record, path } = match;
  const [dialog, setDialog] = useState<'new' | 'pgn'>();
  const close = (): void => setDialog(undefined);
  const { setup } = positionOf(match);

  /** An edit that throws something away can be undone. If the game has gone on meanwhile, that is kept as another. */
  const edit = (next: Match, done?: string): void => {
    amend(kept(next));
    const restore = (): void => {
      const now = useScreen.getState();
      if (now.mode === 'play' && now.record === next.record) amend(kept({ ...match, key: now.key }));
      else visit(kept({ ...match, key: undefined }));
    };
    if (done) notify(done, { label: 'Undo', run: restore });
  };
  const reshaped = (placed: Placed): Match => movedTo(match, placed.path, placed.record);
  const withoutTurn = (): Placed => {
    const once = truncated(match);
    return game.synchronous && isAtEnd(once) ? truncated(once) : once;
  };

  return (
    <div className="row controls">
      <Button icon={ChevronFirst} label="Go to the start" disabled={!first} onClick={first} />
      <Button icon={Undo2} label="Undo" disabled={!undo} onClick={undo} />
      <Button icon={Redo2} label="Redo" disabled={!redo} onClick={redo} />
      {paused === undefined || last ? (
        <Button icon={ChevronLast} label="Go to the last move" disabled={!last} onClick={last} />
      ) : (
        <Button
          icon={paused ? Play : Pause}
          label={paused ? 'Let the computer play on' : 'Pause the computer'}
          disabled={over}
          onClick={() => onPause(!paused)}
        />
      )}
      <Menu
        items={[
          { label: 'Comment', icon: <MessageSquareText />, onSelect: onComment },
          {
            label: 'Promote this variation',
            icon: <ArrowUpToLine />,
            disabled: path.length === 1 || match.revealed.length > 0,
            onSelect: () =>
              edit(
                reshaped(promoted(match)),
                path.length === 3 && record.result !== UNFINISHED
                  ? `The game no longer ends ${record.result}.`
                  : undefined,
              ),
          },
          {
            label: 'Delete from this move',
            icon: <Trash2 />,
            disabled: !first,
            onSelect: () => edit(reshaped(withoutTurn()), 'The moves were deleted.'),
          },
          ...mayResign(match).map((loser) => ({
            label: `Resign for ${playerName(game, loser)}`,
            icon: <Flag />,
            disabled: over || path.length > 1 || !isAtEnd(match),
            onSelect: () => edit(resigned(match, loser), `${playerName(game, loser)} has resigned.`),
          })),
          { label: 'Export as PGN', icon: <Download />, onSelect: () => setDialog('pgn') },
          {
            label: 'Edit this position',
            icon: <Pencil />,
            onSelect: () => visit({ ...labCodec.read({ game, view }, { tool: 'edit' }), draft: setup }),
          },
        ]}
      >
        <Button icon={Ellipsis} label="More" />
      </Menu>
      <Button className="push" icon={Plus} tone={over ? 'primary' : 'plain'} onClick={() => setDialog('new')}>
        New game
      </Button>

      {dialog === 'new' && <NewGame match={match} onStart={visit} onClose={close} />}
      {dialog === 'pgn' && <PgnDialog match={match} onClose={close} />}
    </div>
  );
}
