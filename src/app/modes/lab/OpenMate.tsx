import { useEffect, useEffectEvent, useMemo, type ReactElement } from 'react';
import { minBy, uniqueBy } from '../../../base/collections.ts';
import { capitalised } from '../../../base/words.ts';
import type { Game } from '../../../games/definition.ts';
import { nameOf } from '../../../geometry/board.ts';
import { flightsOf, type Flight } from '../../../lab/flights.ts';
import { kingOf, without, type Attack } from '../../../rules/inspect.ts';
import { courseOf, pathOf } from '../../../rules/routes.ts';
import { pieceOn } from '../../../rules/rules.ts';
import type { Setup } from '../../../rules/setup.ts';
import { arrows, compose, type Layer } from '../../../drawing/pieces.ts';
import { aimAtKings, checkLayer } from '../../../drawing/play.ts';
import { INK, lineColour } from '../../../drawing/palette.ts';
import { LOOK_ONLY } from '../../../drawing/picture.ts';
import { aimCamera, pointAt, usePointed, useShow } from '../../stage/show.ts';

/** Each guard's shortest route. */
const guardsOf = ({ guards }: Flight): Attack[] =>
  uniqueBy(
    guards.toSorted((a, b) => a.route.via.length - b.route.via.length),
    ({ from }) => from,
  );

function describeGuard(game: Game, { pieces }: Setup, { from, route }: Attack): string {
  const way = courseOf(route).map((cell) => nameOf(game.board, cell));
  return `${pieceOn(game, pieces, from)}${way.length > 0 ? `, by ${way.join(' ')}` : ''}`;
}

const describeFlight = (game: Game, setup: Setup, flight: Flight): string =>
  capitalised(
    flight.barred ??
      guardsOf(flight)
        .map((guard) => describeGuard(game, setup, guard))
        .join('; '),
  );

/** Each piece but the mated king has a colour, and none has the red of the check. */
const guardColour = ({ pieces, turn }: Setup, from: number): string =>
  lineColour(1 + [...without(pieces, kingOf(pieces, turn)!).keys()].toSorted((a, b) => a - b).indexOf(from));

/** The check, and over it a route to each flight in the colour of the piece that guards it. */
export function mateLayers(game: Game, setup: Setup, flights: readonly Flight[]): Layer[] {
  const colourOf = (from: number): string => guardColour(setup, from);
  const guards = flights.flatMap((flight) => minBy(flight.guards, ({ route }) => route.via.length) ?? []);
  return [
    checkLayer({ rules: game, setup }),
    {
      trails: guards.map(({ from, route }) => ({ ...pathOf(from, route), colour: colourOf(from), weight: 'plain' })),
      marks: [
        ...guards.map(
          ({ from, route }) =>
            ({
              cell: route.to,
              kind: setup.pieces.has(route.to) ? 'noted' : 'blocked',
              colour: colourOf(from),
            }) as const,
        ),
        ...flights.filter(({ barred }) => barred).map(({ cell }) => ({ cell, kind: 'culprit' }) as const),
      ],
    },
  ];
}

export function OpenMate({ game, setup }: { game: Game; setup: Setup }): ReactElement {
  const flights = useMemo(() => flightsOf(game, setup), [game, setup]);
  const pointed = usePointed(game.board);
  const flight = flights.find(({ cell }) => cell === pointed);
  const picked = flight && {
    trails: arrows(
      guardsOf(flight).map(({ from, route }) => pathOf(from, route)),
      INK,
    ),
  };
  const opening = aimAtKings(game, setup);
  useShow({
    picture: compose(game, setup.pieces, ...mateLayers(game, setup, flights), picked),
    handlers: LOOK_ONLY,
    opening,
    prompt: 'Each cross is a flight, in the colour of its guard. Point at one to pick out the route.',
    note: flight && describeFlight(game, setup, flight),
  });
  const look = useEffectEvent(() => aimCamera(game.board, opening));
  useEffect(() => look(), [setup]);
  const pointAway = (): void => pointAt(game.board, undefined);
  // A row that is taken from under the pointer hears of no leaving.
  useEffect(() => () => pointAt(game.board, undefined), [game, setup]);

  return (
    <ul className="line-list flights" aria-label="Flights">
      {flights.map((entry) => {
        const point = (): void => pointAt(game.board, entry.cell);
        return (
          <li key={entry.cell}>
            <button
              type="button"
              aria-pressed={entry === flight}
              onPointerEnter={point}
              onFocus={point}
              onClick={point}
              onPointerLeave={pointAway}
              onBlur={pointAway}
            >
              <b>{nameOf(game.board, entry.cell)}</b>
              <span className="cells">
                {entry.barred
                  ? capitalised(entry.barred)
                  : guardsOf(entry).map((guard) => (
                      <span key={guard.from} className="guard">
                        <span className="swatch" style={{ color: guardColour(setup, guard.from) }} />
                        {capitalised(describeGuard(game, setup, guard))}
                      </span>
                    ))}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
