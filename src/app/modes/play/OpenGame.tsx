import { useState, type ReactElement } from 'react';
import { drawingsIn, proseOf } from '../../../notation/comment.ts';
import { describeOutcome, makeResult } from '../../../notation/outcome.ts';
import { commentAt, entriesTo } from '../../../notation/record.ts';
import type { Position } from '../../../rules/position.ts';
import { drawingsLayer } from '../../../drawing/drawings.ts';
import { compose } from '../../../drawing/pieces.ts';
import { cellsOfNote, recentLayer, type PastTurn } from '../../../drawing/play.ts';
import { homeOf } from '../../../drawing/home.ts';
import { motionAfterDrag, motionOf } from '../../picture/move-motion.ts';
import { describeRecent, describeTurn } from '../../illustrate/status.ts';
import { isOnTheClock, timesLeft } from '../../../match/clock.ts';
import { forfeitAt } from '../../../match/forfeit.ts';
import { isOver, outcomeAt, positionOf, type Match } from '../../../match/match.ts';
import { sideOfPerson } from '../../../match/person.ts';
import { recentTurns } from '../../model/play/recent.ts';
import { namesEveryMove } from '../../../rules/groups.ts';
import { playersToAct } from '../../../match/seats.ts';
import type { Motion } from '../../../drawing/picture.ts';
import { knownValue } from '../../../notation/pgn/known-value.ts';
import { useInView } from '../../features/use-in-view.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { AlternateTurn } from './AlternateTurn.tsx';
import { ClockRow } from './ClockFace.tsx';
import { GameControls } from './GameControls.tsx';
import { keeperOf } from './keeper.ts';
import { MoveTree } from './MoveTree.tsx';
import { Offer } from './Offer.tsx';
import { Players } from './Players.tsx';
import { useReviewLayer } from './review/layers.ts';
import { ReviewOffer } from './review/ReviewOffer.tsx';
import { ReviewPanel } from './review/ReviewPanel.tsx';
import { SynchronousTurn } from './SynchronousTurn.tsx';
import type { Turn } from './turn.ts';
import { useNavigation } from './use-navigation.ts';
import { useVenue } from './venue.ts';

const PickingTurn = onDemand(() => import('./PickingTurn.tsx'));

/** The journeys of the last turn, if the board has just gone on by that turn. A piece that was dragged has made its own. */
function useMotion(position: Position, turn: PastTurn | undefined, dragged: Position | undefined): Motion | undefined {
  const [shown, setShown] = useState<{ position: Position; motion?: Motion | undefined }>({ position });
  if (shown.position === position) return shown.motion;
  const start = turn?.before === dragged ? motionAfterDrag : motionOf;
  setShown({ position, motion: turn?.before === shown.position ? start(turn.before, ...turn.moves) : undefined });
  return undefined;
}

/** A game whose moves everyone may see. */
export function OpenGame({ match }: { match: Match }): ReactElement {
  const { game, record, path, seats } = match;
  const [position, outcome, over] = [positionOf(match), outcomeAt(match), isOver(match)];
  const recent = recentTurns(match);
  const [dragged, setDragged] = useState<Position>();
  const motion = useMotion(position, recent.at(-1), dragged);

  const lastMove = recent.at(-1)?.moves.at(-1);
  useInView(game.board, position, () => lastMove && cellsOfNote(position, lastMove));
  const venue = useVenue();
  const reviewLayer = useReviewLayer(match);

  const { goTo, ways } = useNavigation(match);

  const ending = outcome ? { ...outcome, words: describeOutcome(game, outcome) } : forfeitAt(match);
  const stopped = isOnTheClock(match) && match.clock!.since === undefined ? ' The clocks are stopped.' : '';
  const agreed = venue && record.tags['Termination'];
  const state = over
    ? `${ending?.words ?? agreed ?? `The game ended ${record.result}`}.`
    : describeTurn(position) + stopped;
  const standing =
    over || playersToAct(match).length > 0 ? `${state} ${venue?.remark ?? ''}`.trim() : (venue?.remark ?? state);
  const comment = commentAt(match);
  const [prose, title] = [proseOf(comment).trim(), entriesTo(record.line, path).at(-1)?.move.san];
  const clocks = match.clock && <ClockRow match={match} times={timesLeft(match)!} />;
  const turn: Turn = {
    match,
    position,
    story: `${describeRecent(recent)} ${standing}`.trim(),
    recent,
    standing,
    stage: (...layers) => ({
      picture: {
        ...compose(
          game,
          position.setup.pieces,
          recentLayer(recent),
          reviewLayer,
          drawingsLayer(drawingsIn(game.board, comment), { rules: game, pieces: position.setup.pieces }),
          ...layers,
        ),
        motion,
      },
      opening: homeOf(game, sideOfPerson(seats)),
      keeper: keeperOf(match),
      steps: { back: ways.back, on: ways.on },
      // A comment on the last move is what an audience reads.
      ...((prose || clocks) && { caption: { title: title ?? game.definition.name, text: prose, aids: clocks } }),
    }),
  };

  return (
    <div className="stack play">
      {match.seating === 'offered' ? (
        <Offer match={match} />
      ) : (
        <Players match={match} winner={ending?.winner} over={over} />
      )}
      {over && !match.review && (
        <div className="row game-over">
          <p className="result">
            <b>{(outcome ? makeResult(game, outcome) : record.result).replaceAll('1/2', '½').replaceAll('-', '–')}</b>
            {ending?.words ?? knownValue(record.tags['Termination'])}
          </p>
          <ReviewOffer match={match} />
        </div>
      )}
      {match.review && <ReviewPanel match={match} review={match.review} />}
      {match.seating !== 'offered' && <MoveTree match={match} onGo={goTo} />}
      <GameControls match={match} {...ways} />
      {game.traits.simultaneous ? (
        <SynchronousTurn {...turn} />
      ) : match.named !== undefined || namesEveryMove(game) ? (
        <PickingTurn {...turn} />
      ) : (
        <AlternateTurn {...turn} onDragged={(isDragged) => setDragged(isDragged ? position : undefined)} />
      )}
    </div>
  );
}
