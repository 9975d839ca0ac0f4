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
import { weightsOf } from '../../engine/weights.ts';
import { minBy } from '../../geometry/collections.ts';
import { sum } from '../../geometry/numbers.ts';
import { makeResult } from '../../notation/outcome.ts';
import { makePgn } from '../../notation/pgn/write.ts';
import { commentAt, promoted, truncated, UNFINISHED, withComment, type Placed } from '../../notation/record.ts';
import { pieceCode } from '../../rules/core/codes.ts';
import { playerName } from '../../rules/validate.ts';
import { labCodec } from '../lab/study.ts';
import { notify } from '../state/notices.ts';
import { amend, useSession, visit } from '../state/session.ts';
import { kept } from '../state/shelf.ts';
import { Button } from '../ui/Button.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import { download, fileNameFor } from '../ui/download.ts';
import { Menu } from '../ui/Menu.tsx';
import { Modal } from '../ui/Modal.tsx';
import { isAtEnd, movedTo, PERSON, positionOf, type Match } from './match.ts';
import { NewGame } from './NewGame.tsx';

type Action = (() => void) | undefined;

interface Props extends Readonly<Record<'first' | 'undo' | 'redo' | 'last', Action>> {
  readonly match: Match;
  readonly over: boolean;
  /** Undefined unless the computer has every seat. */
  readonly paused: boolean | undefined;
  readonly onPause: (paused: boolean) => void;
}

/** With three players, the game goes to whichever of the other two has more on the board. */
function resigned(match: Match, loser: number): Match {
  const { game, record } = match;
  const pieces = [...positionOf(match).setup.pieces.values()];
  const wealth = (player: number): number =>
    sum(pieces.map((piece) => (piece.player === player ? weightsOf(game).values[pieceCode(piece)]! : 0)));
  const winner = minBy(
    [...game.players.keys()].filter((player) => player !== loser),
    (player) => -wealth(player),
  );
  return { ...match, record: { ...record, result: makeResult(game, { winner }) } };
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

export function GameControls({ match, over, first, undo, redo, last, paused, onPause }: Props): ReactElement {
  const { game, view, record, path, seats } = match;
  const [dialog, setDialog] = useState<'new' | 'comment' | 'pgn'>();
  const close = (): void => setDialog(undefined);
  const { setup } = positionOf(match);
  const loser = seats[setup.turn] === PERSON ? setup.turn : seats.indexOf(PERSON);

  /** An edit that throws something away can be undone, for as long as nothing else has changed. */
  const edit = (next: Match, done?: string): void => {
    amend(kept(next));
    const restore = (): void => {
      const now = useSession.getState();
      if (now.mode === 'play' && now.record === next.record) amend(kept({ ...match, key: now.key }));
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
          { label: 'Comment', icon: <MessageSquareText />, onSelect: () => setDialog('comment') },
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
          {
            label: loser < 0 ? 'Resign' : `Resign for ${playerName(game, loser)}`,
            icon: <Flag />,
            disabled: over || loser < 0 || path.length > 1 || !isAtEnd(match),
            onSelect: () => edit(resigned(match, loser), `${playerName(game, loser)} has resigned.`),
          },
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
      {dialog === 'comment' && (
        <Modal title={first ? 'Comment on this move' : 'Comment on the game'} onClose={close}>
          <div className="stack">
            <textarea
              aria-label="Comment"
              rows={4}
              maxLength={20_000}
              value={commentAt(match)}
              onChange={({ target }) => edit({ ...match, record: withComment({ record, path }, target.value) })}
            />
            <Button tone="primary" onClick={close}>
              Done
            </Button>
          </div>
        </Modal>
      )}
    </div>
  );
}
