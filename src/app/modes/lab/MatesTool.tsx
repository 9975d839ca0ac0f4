import { useEffect, useEffectEvent, useMemo, useState, type ReactElement } from 'react';
import { minBy, unique, uniqueBy } from '../../../base/collections.ts';
import { capitalised, counted } from '../../../base/words.ts';
import type { Game } from '../../../games/definition.ts';
import { nameOf, polygonName } from '../../../geometry/board.ts';
import { flightsOf, type Flight } from '../../../lab/flights.ts';
import { makeMaterial } from '../../../lab/tables/material.ts';
import type { Pattern } from '../../../lab/tables/patterns.ts';
import { makeSetup } from '../../../notation/position.ts';
import { kingOf, type Attack } from '../../../rules/inspect.ts';
import { pathOf } from '../../../rules/routes.ts';
import type { Setup } from '../../../rules/setup.ts';
import { pieceOn } from '../../../rules/validate.ts';
import { arrows, compose, type Layer } from '../../illustrate/pieces.ts';
import { aimAtKings, checkLayer } from '../../illustrate/play.ts';
import { MapDrawing } from '../../map/MapDrawing.tsx';
import { boxAround } from '../../map/sheet.ts';
import type { LabProps } from '../../model/lab-screen.ts';
import { INK, lineColour } from '../../picture/palette.ts';
import { LOOK_ONLY } from '../../picture/picture.ts';
import { aimCamera, pointAt, usePointed, useShow } from '../../stage/show.ts';
import { useJob } from '../../state/use-job.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { ticketOf } from '../../workers/ticket.ts';
import { Still } from './Still.tsx';

const PAGE = 12;

/** Each guard's shortest route. */
const guardsOf = ({ guards }: Flight): Attack[] =>
  uniqueBy(
    guards.toSorted((a, b) => a.route.via.length - b.route.via.length),
    ({ from }) => from,
  );

function describeFlight(game: Game, { pieces }: Setup, flight: Flight): string {
  const guards = guardsOf(flight).map(
    ({ from, route: { via } }) =>
      `${pieceOn(game, pieces, from)}${via.length > 0 ? `, by ${via.map((cell) => nameOf(game.board, cell)).join(' ')}` : ''}`,
  );
  return capitalised(flight.barred ?? guards.join('; '));
}

/** The check, and a route to each flight in the colour of the piece that guards it. */
function mateLayers(game: Game, setup: Setup, flights: readonly Flight[]): Layer[] {
  const colourOf = (from: number): string =>
    lineColour(1 + [...setup.pieces.keys()].filter((cell) => cell !== kingOf(setup.pieces, setup.turn)).indexOf(from));
  const guards = flights.flatMap((flight) => minBy(flight.guards, ({ route }) => route.via.length) ?? []);
  return [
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
    checkLayer({ rules: game, setup }),
  ];
}

function OpenMate({ game, setup }: { game: Game; setup: Setup }): ReactElement {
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
            >
              <b>{nameOf(game.board, entry.cell)}</b>
              <span className="cells">{describeFlight(game, setup, entry)}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Card({
  game,
  pattern: { setup, count },
  open,
  onOpen,
}: {
  game: Game;
  pattern: Pattern;
  open: boolean;
  onOpen: () => void;
}): ReactElement {
  const picture = useMemo(
    () => compose(game, setup.pieces, ...mateLayers(game, setup, flightsOf(game, setup))),
    [game, setup],
  );
  return (
    <button
      type="button"
      className="tile"
      aria-current={open}
      aria-label={`${makeSetup(game, setup)}: ${counted(count, 'position')}`}
      onClick={onOpen}
    >
      <MapDrawing
        picture={picture}
        viewBox={boxAround(
          game.board,
          [...picture.figures, ...picture.marks].map(({ cell }) => cell),
        )}
        bare
        aria-hidden
      />
      <span className="aside">{count.toLocaleString('en')}</span>
    </button>
  );
}

export function MatesTool({ lab: { game, material } }: LabProps): ReactElement {
  const job = useJob('patterns', { game: ticketOf(game), material: makeMaterial(material) });
  const [filter, setFilter] = useState<{ sides: number | undefined; shown: number }>({ sides: undefined, shown: PAGE });
  const [chosen, setChosen] = useState<Pattern>();
  const { patterns: all = [], count = 0 } = job.result ?? {};

  const sidesOf = ({ setup }: Pattern): number => game.board.cells[kingOf(setup.pieces, setup.turn)!]!.sides;
  const shapes = unique(game.board.cells.map(({ sides }) => sides)).toSorted((a, b) => a - b);
  const patterns = all.filter((pattern) => (filter.sides ?? sidesOf(pattern)) === sidesOf(pattern));
  const open = patterns.find((pattern) => pattern === chosen) ?? patterns[0];

  return (
    <>
      <JobStatus job={job} label="Sorting the mates" />
      {job.result && (
        <div className="field wrap">
          <h2 title="Up to symmetry, and without the pieces that a mate does not need">
            {counted(filter.sides ? patterns.length : count, 'pattern')}
            {count > all.length && (
              <span className="aside"> (the first {all.length.toLocaleString('en')} are kept)</span>
            )}
          </h2>
          {shapes.length > 1 && (
            <Choice<number | undefined>
              label="The king’s cell"
              className="tight"
              alternatives={[
                { value: undefined, label: 'Any' },
                ...shapes.map((sides) => ({ value: sides, label: capitalised(polygonName(sides)) })),
              ]}
              value={filter.sides}
              onChange={(sides) => setFilter({ sides, shown: PAGE })}
            />
          )}
        </div>
      )}
      <div className="patterns">
        {patterns.slice(0, filter.shown).map((pattern) => (
          <Card
            key={all.indexOf(pattern)}
            game={game}
            pattern={pattern}
            open={pattern === open}
            onOpen={() => setChosen(pattern)}
          />
        ))}
        {patterns.length > filter.shown && (
          <Button onClick={() => setFilter({ ...filter, shown: filter.shown + 2 * PAGE })}>More</Button>
        )}
      </div>
      {open ? (
        <OpenMate game={game} setup={open.setup} />
      ) : (
        <Still rules={game} prompt={job.result ? 'There is no such mate with these pieces.' : 'Looking for mates.'} />
      )}
    </>
  );
}
