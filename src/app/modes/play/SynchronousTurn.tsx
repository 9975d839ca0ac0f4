import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { playerName } from '../../../rules/rules.ts';
import { STEP_NAMES } from '../../../rules/synchronous.ts';
import { scoutingOf, type Scouting } from '../../illustrate/scouting.ts';
import { hasComputer, isOver } from '../../../match/match.ts';
import { PERSON } from '../../../match/person.ts';
import { playersToAct, seatOf } from '../../../match/seats.ts';
import { progressOfTurn } from '../../../match/steps.ts';
import { LOOK_ONLY } from '../../../drawing/picture.ts';
import { bringIntoView, forgetPointing, usePointed, useShow } from '../../stage/show.ts';
import { Button } from '../../ui/Button.tsx';
import { useStateFor } from '../../ui/use-state-for.ts';
import { SHORT_CUTS, stepsOnCell, whyNoStep } from './cell-steps.ts';
import { Curtain } from './Curtain.tsx';
import { act, useSharedScreen } from './playing.ts';
import { cellsToChoose, knownLayer, optionsLayer } from './step-layers.ts';
import { describeKnown, optionsOfStep } from './step-words.ts';
import type { Turn } from './turn.ts';
import { usePointedContest } from './use-pointed-contest.ts';

const PLAYERS = [0, 1];

/** A turn in which both players choose in four steps, each revealed when both have taken it. */
export function SynchronousTurn({ match, position, story, stage }: Turn): ReactElement {
  const { game, seats } = match;
  const { revealed, open } = progressOfTurn(match);
  const step = revealed.length;

  /** The person who has the device. With two at one screen, the other waits behind the curtain. */
  const [holder, setHolder] = useState(0);
  const waiting = playersToAct(match).filter((player) => seatOf(match, player) === PERSON);
  const chooser = waiting.includes(holder) ? holder : waiting[0];
  const curtained = chooser !== undefined && chooser !== holder && !hasComputer(seats);
  const choosing = curtained ? undefined : chooser;
  useSharedScreen(match, choosing);

  /** A click that chose nothing: it was refused, or before the first step, it asked for an opposing piece's moves. */
  const [idle, setIdle] = useStateFor<{ refusal?: string; scouting?: Scouting; cell?: number }>(position);
  const { refusal, scouting, cell: scouted } = idle ?? {};
  const pick = (options: readonly string[]): void => {
    setIdle(undefined);
    if (!hasComputer(seats)) forgetPointing();
    act(choosing!, { type: 'steps', options });
  };
  const choose = (cell: number): void => {
    const options = stepsOnCell(open[choosing!]!, step, cell);
    if (options.length > 0) pick(options);
    else if (cell === scouted) setIdle(undefined);
    else if (step === 0 && position.setup.pieces.get(cell)?.player === 1 - choosing!) {
      setIdle({ cell, scouting: scoutingOf(position, cell) });
      bringIntoView(game.board, [cell]);
    } else setIdle({ refusal: whyNoStep(position, open[choosing!]!, step, cell) });
  };

  // Against the computer, the first step leaves its last move in sight.
  const follow = useEffectEvent(() => {
    if (choosing !== undefined && (step > 0 || !hasComputer(seats)))
      bringIntoView(game.board, cellsToChoose(open[choosing]!, step));
  });
  useEffect(() => follow(), [position, step, choosing]);

  const pointed = usePointed(game.board);
  const contest = usePointedContest(position, { viewer: choosing ?? 0, chosen: scouted });
  // Later steps point at routes of their own.
  const pointing = step === 0 ? contest : undefined;
  const known = PLAYERS.map((player) => `${playerName(game, player)}: ${describeKnown(game, open[player]!, step)}`);
  const soFar = step === 0 ? story : `${known.join('. ')}.`;
  const ask = choosing === undefined ? '' : `${playerName(game, choosing)}, choose a ${STEP_NAMES[step]}.`;
  useShow({
    ...stage(
      pointing?.layer,
      scouting,
      ...PLAYERS.map((player) =>
        player === choosing
          ? optionsLayer(position, open[player]!, step, pointed)
          : knownLayer(position, open[player]!, step),
      ),
    ),
    handlers: choosing === undefined ? LOOK_ONLY : { ...LOOK_ONLY, choose },
    prompt: refusal ?? `${scouting?.remark ?? soFar} ${ask}`,
    refused: refusal !== undefined,
    note: pointing?.note,
  });

  return (
    <>
      {!isOver(match) && (
        <div className="steps">
          <p className="aside">
            <b>
              Step {step + 1} of {STEP_NAMES.length}.
            </b>{' '}
            {ask || 'Waiting for the other side.'} {ask && SHORT_CUTS[step]}
          </p>
          {/* The key gives the next chooser new buttons, with no focus left on the last one's. */}
          <div key={choosing} className="row wrap" role="group" aria-label="Choices">
            {choosing !== undefined &&
              optionsOfStep(position, open[choosing]!, step).map(({ option, label, colour, sacrifice }) => (
                <Button
                  key={option}
                  className={sacrifice ? 'sacrifice' : ''}
                  title={sacrifice ? 'This can only take a piece of your own' : undefined}
                  onClick={() => pick([option])}
                >
                  {colour && <span className="swatch" style={{ color: colour }} />}
                  {label}
                </Button>
              ))}
          </div>
        </div>
      )}
      {curtained && (
        <Curtain name={playerName(game, chooser)} news={soFar} onLift={() => setHolder(chooser)}>
          {playerName(game, 1 - chooser)} should look away while {playerName(game, chooser)} chooses a{' '}
          {STEP_NAMES[step]}.
        </Curtain>
      )}
    </>
  );
}
