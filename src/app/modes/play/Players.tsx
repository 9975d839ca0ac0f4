import type { ReactElement } from 'react';
import { counted, listed } from '../../../base/words.ts';
import { figureOf } from '../../../drawing/pieces.ts';
import { playerName } from '../../../rules/rules.ts';
import { PieceIcon } from '../../map/PieceIcon.tsx';
import { timesLeft } from '../../../match/clock.ts';
import { lostBehind, lostBy } from '../../model/play/losses.ts';
import { positionOf, type Match } from '../../../match/match.ts';
import { mayTakeSeat } from '../../../match/reduce.ts';
import { playersToAct } from '../../../match/seats.ts';
import { knownValue } from '../../../notation/pgn/known-value.ts';
import { figureName } from '../../../drawing/describe.ts';
import { SideDot } from '../../ui/SideDot.tsx';
import { ClockFace } from './ClockFace.tsx';
import { dispatch } from './playing.ts';
import { SeatPicker } from './SeatPicker.tsx';
import { useVenue } from './venue.ts';

export function Players({
  match,
  over,
  winner,
}: {
  match: Match;
  over: boolean;
  winner: number | undefined;
}): ReactElement {
  const { game, seats, record } = match;
  const position = positionOf(match);
  const [times, veil] = [timesLeft(match), match.sight?.veil];
  const venue = useVenue();
  const list = (
    <ul className={`players ${times ? 'timed' : ''}`}>
      {game.players.map((side, player) => {
        const { kinds, unknown } = veil ? lostBehind(veil, player) : { kinds: lostBy(position, player), unknown: 0 };
        const [name, lost] = [playerName(game, player), kinds.map((kind) => figureOf(game, { kind, player }))];
        const called = knownValue(record.tags[name]);
        const taken =
          unknown > 0 ? (
            <span className="aside push" title={`${counted(unknown, 'piece')} captured`}>
              {unknown} lost
            </span>
          ) : (
            lost.length > 0 && (
              <span className="taken" role="img" aria-label={`Captured: ${listed(lost.map(figureName))}`}>
                {lost.map((figure, index) => (
                  <PieceIcon key={index} {...figure} />
                ))}
              </span>
            )
          );
        return (
          <li
            key={side}
            aria-current={over ? winner === player : game.traits.simultaneous || playersToAct(match)[0] === player}
          >
            <div className="row">
              <SideDot side={side} />
              <b title={called}>{called ?? name}</b>
              {times ? <ClockFace match={match} player={player} left={times[player]!} /> : taken}
            </div>
            <div className="row">
              {venue?.seat(player) ?? (
                <SeatPicker
                  side={name}
                  seat={seats[player]!}
                  brief={seats.length > 2 || times !== undefined}
                  allows={(seat) => mayTakeSeat(match, player, seat)}
                  onChange={(seat) => dispatch({ type: 'seat', player, seat })}
                />
              )}
              {times && taken}
            </div>
          </li>
        );
      })}
    </ul>
  );
  return (
    <>
      {venue?.news}
      {list}
    </>
  );
}
