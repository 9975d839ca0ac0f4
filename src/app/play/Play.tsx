import { ChevronFirst, ChevronLast, Plus, Redo2, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { describeOutcome, makeResult } from '../../notation/outcome.ts';
import type { Ply } from '../../notation/plies.ts';
import type { Move } from '../../rules/position.ts';
import { capitalised } from '../../rules/words.ts';
import { compose } from '../illustrate/pieces.ts';
import { cellsOfNote, checkLayer, homeOf, lastMoveLayer, motionOf } from '../illustrate/play.ts';
import type { Motion } from '../picture/picture.ts';
import { amend, visit } from '../state/session.ts';
import { bringIntoView, useShow } from '../state/stage.ts';
import { Button } from '../ui/Button.tsx';
import { useKeys } from '../ui/use-keys.ts';
import { positionOf, withMove, type Match } from './match.ts';
import { MoveEntry } from './MoveEntry.tsx';
import { MoveList } from './MoveList.tsx';
import { NewGame } from './NewGame.tsx';
import { Players } from './Players.tsx';
import { describeMove, describeTurn } from './status.ts';
import { useMoveInput } from './use-move-input.tsx';

export function Play({ match }: { match: Match }): ReactElement {
  const { game, plies, shown } = match;
  const position = positionOf(match);
  const { outcome } = position;
  const last = plies[shown - 1];
  const [moving, setMoving] = useState<{ ply: Ply; motion: Motion | undefined }>();
  const [choosingGame, setChoosingGame] = useState(false);

  const arriveAt = (next: Match, animate: boolean): void => {
    const ply = next.plies[next.shown - 1];
    setMoving(ply && animate ? { ply, motion: motionOf(position, ply.move) } : undefined);
    if (ply) bringIntoView(game.board, cellsOfNote(ply.after, ply.move));
    // A move that replaces undone ones is a new page, so that Back can recover them.
    (next.plies !== plies && shown < plies.length ? visit : amend)(next);
  };
  const play = (move: Move, dragged = false): void => arriveAt(withMove(match, move), !dragged);
  const showPly = (ply: number): void => {
    if (ply >= 0 && ply <= plies.length) arriveAt({ ...match, shown: ply }, ply === shown + 1);
  };
  useKeys({
    Home: () => showPly(0),
    End: () => showPly(plies.length),
  });

  const closed = outcome && 'the game is over';
  const input = useMoveInput(position, play, closed);
  const story = last
    ? `${describeMove(last.after.previous!, last.move)} ${describeTurn(position)}`
    : `${describeTurn(position)} Choose a piece to see where it can go.`;
  useShow({
    picture: {
      ...compose(game, position.setup.pieces, last && lastMoveLayer(last.move), checkLayer(position), ...input.layers),
      motion: moving?.ply === last ? moving?.motion : undefined,
    },
    handlers: input.handlers,
    opening: homeOf(game, 0),
    prompt: input.refusal ? `${capitalised(input.refusal)}.` : story,
    refused: input.refusal !== undefined,
    note: input.note,
    steps: {
      back: shown > 0 ? () => showPly(shown - 1) : undefined,
      on: shown < plies.length ? () => showPly(shown + 1) : undefined,
    },
  });

  return (
    <div className="stack play">
      <Players match={match} />
      {outcome && (
        <p className="result">
          <b>{makeResult(game, outcome).replaceAll('1/2', '½').replaceAll('-', '–')}</b>
          {describeOutcome(game, outcome)}
        </p>
      )}
      <MoveList match={match} onShow={showPly} />
      <div className="row">
        <Button icon={ChevronFirst} label="Go to the start" disabled={shown === 0} onClick={() => showPly(0)} />
        <Button icon={Undo2} label="Undo" disabled={shown === 0} onClick={() => showPly(shown - 1)} />
        <Button icon={Redo2} label="Redo" disabled={shown === plies.length} onClick={() => showPly(shown + 1)} />
        <Button
          icon={ChevronLast}
          label="Go to the last move"
          disabled={shown === plies.length}
          onClick={() => showPly(plies.length)}
        />
        <Button className="push" icon={Plus} tone={outcome ? 'primary' : 'plain'} onClick={() => setChoosingGame(true)}>
          New game
        </Button>
      </div>
      <MoveEntry position={position} closed={closed} onMove={play} />
      {input.picker}
      {choosingGame && <NewGame match={match} onStart={visit} onClose={() => setChoosingGame(false)} />}
    </div>
  );
}
