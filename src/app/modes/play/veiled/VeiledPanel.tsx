import { Ghost, Lightbulb } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { compose } from '../../../../drawing/pieces.ts';
import { homeOf } from '../../../../drawing/home.ts';
import { callsLayer } from '../../../../drawing/veil.ts';
import { isOnTheClock, timesLeft } from '../../../../match/clock.ts';
import type { Match } from '../../../../match/match.ts';
import { PERSON } from '../../../../match/person.ts';
import { readQuestion } from '../../../../notation/read-try.ts';
import { makeLongMove } from '../../../../notation/write-move.ts';
import { playerName } from '../../../../rules/rules.ts';
import { ANY, isPawnTry, openingsIn, piecesIn, type Question } from '../../../../rules/umpire.ts';
import { promptOf } from '../../../features/move-input.ts';
import { TypedEntry } from '../../../features/TypedEntry.tsx';
import { useInView } from '../../../features/use-in-view.ts';
import { describeCalls } from '../../../illustrate/calls.ts';
import { useShow } from '../../../stage/show.ts';
import { Button } from '../../../ui/Button.tsx';
import { JobStatus } from '../../../ui/JobStatus.tsx';
import { ClockRow } from '../ClockFace.tsx';
import { GameControls } from '../GameControls.tsx';
import { Players } from '../Players.tsx';
import { act } from '../playing.ts';
import { useVenue } from '../venue.ts';
import { CallList } from './CallList.tsx';
import { useBlindHint } from './use-blind-hint.ts';
import { useGuesses } from './use-guesses.tsx';
import { useTryInput } from './use-try-input.tsx';
import './veiled.css';

interface Props {
  /** It must have a `sight` with a veil, and so has no moves. */
  readonly match: Match;
  /** What stands in place of the players until they have been chosen. */
  readonly offer?: ReactNode;
  /** What stands in place of the viewer's own buttons. */
  readonly instead?: ReactNode;
  readonly hints?: boolean;
}

const OPENING = 'You see only your own pieces. Try moves until one is legal.';

/** One viewer's side of the screen. */
export function VeiledPanel({ match, offer, instead, hints = false }: Props): ReactElement {
  const { game, seats, clock } = match;
  const veil = match.sight!.veil!;
  const { viewer, turn, calls } = veil;
  const thinking = seats[turn]! > PERSON;
  const venue = useVenue();
  const whose = thinking ? 'the computer' : playerName(game, turn);
  const closed = venue?.closed ?? (turn === viewer ? undefined : `it is ${whose}’s turn`);
  const { tries, mayAsk } = openingsIn(game, veil);

  const put = (question: Question): void =>
    act(turn, question === ANY ? { type: 'any' } : { type: 'try', ...question });
  const input = useTryInput(game, veil, closed, put);
  const guesses = useGuesses(match, veil, input.handlers);
  const hint = useBlindHint(match, veil);

  const said = callsLayer(veil);
  useInView(game.board, turn, () =>
    said.marks!.flatMap(({ cell, kind }) => (kind === 'check' || kind === 'announced' ? cell : [])),
  );

  const stopped = isOnTheClock(match) && clock!.since === undefined ? 'The clocks are stopped.' : '';
  const isFirst = !closed && !calls.some(({ player }) => player === viewer);
  const story =
    `${describeCalls(game, veil)} ${guesses.prompt ?? venue?.remark ?? (isFirst ? OPENING : stopped)}`.trim();
  const picture = compose(game, piecesIn(veil), said, hint.layer, ...input.layers);
  const clocks = clock && <ClockRow match={match} times={timesLeft(match)!} />;
  useShow({
    picture: { ...picture, figures: [...picture.figures, ...guesses.figures], motion: input.motion },
    opening: homeOf(game, viewer ?? 0),
    handlers: guesses.handlers,
    ...promptOf(input, hint.words ?? story),
    note: input.note,
    ...(clocks && { caption: { title: game.definition.name, text: '', aids: clocks } }),
  });

  const example = tries.findLast((attempt) => !isPawnTry(game, piecesIn(veil), attempt)) ?? tries[0];
  const buttons = (
    <>
      <Button disabled={!mayAsk} title="Ask the umpire whether a pawn can capture" onClick={() => put(ANY)}>
        Any?
      </Button>
      <Button icon={Ghost} aria-pressed={guesses.isOn} disabled={!guesses.toggle} onClick={guesses.toggle}>
        Guess
      </Button>
    </>
  );
  return (
    <div className="stack play veiled">
      {offer || <Players match={match} winner={undefined} over={false} />}
      {!offer && <CallList match={match} veil={veil} />}
      {guesses.palette}
      <GameControls match={match} veiled={instead || buttons} />
      {hint.job.fault && <JobStatus job={hint.job} label="" />}
      <TypedEntry
        subject={calls.length}
        wanted={example ? `a try, such as ${makeLongMove(game.board, example)}` : 'a try'}
        closed={closed}
        thinking={thinking}
        onEnter={(text) => put(readQuestion(game, veil, text))}
      >
        {hints && (
          <Button
            icon={Lightbulb}
            label="Hint"
            aria-busy={hint.job.running}
            disabled={closed !== undefined}
            onClick={hint.ask}
          />
        )}
      </TypedEntry>
      {input.picker}
    </div>
  );
}
