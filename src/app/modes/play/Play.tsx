import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { describeOutcome, makeResult } from '../../../notation/outcome.ts';
import { endOf, entriesTo, stepBack, stepsOn, UNFINISHED, type Place } from '../../../notation/record.ts';
import type { Position } from '../../../rules/position.ts';
import { compose } from '../../illustrate/pieces.ts';
import { cellsOfNote, homeOf, lastMoveLayer, motionOf } from '../../illustrate/play.ts';
import { describeLastTurn, describeTurn } from '../../illustrate/status.ts';
import {
  hasComputer,
  isAtEnd,
  movedTo,
  outcomeAt,
  PERSON,
  positionOf,
  turnBack,
  withMoves,
  type Match,
} from '../../model/match.ts';
import { heldAim } from '../../model/view.ts';
import type { Motion } from '../../picture/picture.ts';
import { aimCamera, bringIntoView } from '../../stage/show.ts';
import { amend } from '../../state/screen.ts';
import { kept } from '../../state/shelf.ts';
import { useKeys } from '../../ui/use-keys.ts';
import { AlternateTurn } from './AlternateTurn.tsx';
import { CommentDialog } from './CommentDialog.tsx';
import { GameControls } from './GameControls.tsx';
import { MoveTree } from './MoveTree.tsx';
import { Players } from './Players.tsx';
import { SynchronousTurn } from './SynchronousTurn.tsx';
import { lastTurnOf, missedTurnOf, type Turn } from './turn.ts';

/** The next or previous of the moves that have been tried at this point. */
function sibling({ record, path }: Match, step: number): Place | undefined {
  const parent = stepBack(path);
  const siblings = parent ? stepsOn(record.line, parent) : [];
  return siblings[siblings.findIndex((other) => other.join() === path.join()) + step];
}

/** How a place was reached. After Undo a new move replaces the old, and after any move the computer answers. */
interface Arrival {
  readonly at: Position;
  readonly how: 'move' | 'undo' | 'step';
  readonly motion: Motion | undefined;
}

export function Play({ match }: { match: Match }): ReactElement {
  const { game, record, path, seats } = match;
  const position = positionOf(match);
  const outcome = outcomeAt(match);
  const over = outcome !== undefined || (record.result !== UNFINISHED && path.length === 1 && isAtEnd(match));
  const recent = [missedTurnOf(match), lastTurnOf(match)].filter((turn) => turn !== undefined);
  const [latest, setLatest] = useState<Arrival>();
  const { how: arrival = 'step', motion } = latest?.at === position ? latest : {};
  const [pausing, setPausing] = useState(false);
  const paused = seats.includes(PERSON) ? undefined : pausing;
  const [commenting, setCommenting] = useState(false);

  const home = homeOf(game, Math.max(seats.indexOf(PERSON), 0));
  // A game that is opened partway shows its last move.
  const open = useEffectEvent(() => {
    const last = recent.at(-1)?.moves.at(-1);
    if (last) bringIntoView(game.board, cellsOfNote(position, last));
    else if (!heldAim(game.board, match.view)) aimCamera(game.board, home);
  });
  useEffect(() => open(), [match.thread]);

  const arriveAt = (next: Match, how: typeof arrival, animate: boolean): void => {
    const [turn, to] = [lastTurnOf(next), positionOf(next)];
    setLatest({ at: to, how, motion: turn && animate ? motionOf(turn.before, ...turn.moves) : undefined });
    if (turn) bringIntoView(game.board, cellsOfNote(to, turn.moves.at(-1)));
    amend(next.record === record ? next : kept(next));
  };
  // Steps that have been revealed cannot be taken back, so there is no leaving a synchronous turn half made.
  const going = (to: Place | undefined, how: typeof arrival = 'step'): (() => void) | undefined =>
    to && (over || match.revealed.length === 0) ? () => arriveAt(movedTo(match, to), how, to === onward) : undefined;

  const [onward] = stepsOn(record.line, path);
  const steps = { back: going(turnBack(match)), on: going(onward) };
  const ends = { first: going(steps.back && [0]), last: going(onward && endOf(record.line, path)) };
  useKeys({
    Home: ends.first,
    End: ends.last,
    ArrowUp: going(sibling(match, -1)),
    ArrowDown: going(sibling(match, 1)),
  });

  // Against the computer, Undo goes back to a person's turn.
  let undone = turnBack(match);
  const isComputers = (at: Place): boolean => seats[positionOf({ record, path: at }).setup.turn] !== PERSON;
  while (undone && !game.synchronous && seats.includes(PERSON) && isComputers(undone)) undone = stepBack(undone);

  const replaces = arrival !== 'step' && (arrival === 'undo' || hasComputer(seats));

  const standing = outcome
    ? `${describeOutcome(game, outcome)}.`
    : over
      ? `The game ended ${record.result}.`
      : describeTurn(position);
  const turn: Turn = {
    match,
    position,
    over,
    awake: !over && !paused && !commenting && (isAtEnd(match) || arrival === 'move'),
    story: [...recent.map(({ before, moves }) => describeLastTurn(before, moves)), standing].join(' '),
    play: (moves, dragged = false) => arriveAt(withMoves(match, moves, replaces), 'move', !dragged),
    stage: (pieces, ...layers) => ({
      picture: {
        ...compose(game, pieces, ...recent.flatMap(({ moves }) => moves.map(lastMoveLayer)), ...layers),
        motion,
      },
      opening: home,
      steps,
      ...captionOf(match),
    }),
  };

  return (
    <div className="stack play">
      <Players match={match} winner={outcome?.winner} over={over} />
      {over && (
        <p className="result">
          <b>{(outcome ? makeResult(game, outcome) : record.result).replaceAll('1/2', '½').replaceAll('-', '–')}</b>
          {outcome && describeOutcome(game, outcome)}
        </p>
      )}
      <MoveTree match={match} onGo={(to) => going(to)?.()} />
      <GameControls
        match={match}
        over={over}
        {...ends}
        undo={going(undone, 'undo')}
        redo={steps.on}
        paused={paused}
        onPause={setPausing}
        onComment={() => setCommenting(true)}
      />
      {commenting && <CommentDialog match={match} onClose={() => setCommenting(false)} />}
      {game.synchronous ? <SynchronousTurn {...turn} /> : <AlternateTurn {...turn} />}
    </div>
  );
}

/** A comment on the last move is what an audience reads. */
function captionOf({ record, path }: Match): { caption?: { title: string; text: string } } {
  const entry = entriesTo(record.line, path).at(-1);
  const text = entry ? entry.comment : record.comment;
  return text ? { caption: { title: entry?.move.san ?? record.game.definition.name, text } } : {};
}
