import { useEffect, useEffectEvent, useMemo, useState, type ReactElement } from 'react';
import { handsOf } from '../../../engine/synchronous.ts';
import { optionsAt, STEP_NAMES, stillOpen, type Revealed } from '../../../rules/synchronous.ts';
import { playerName } from '../../../rules/validate.ts';
import { hasComputer, PERSON } from '../../model/match.ts';
import { LOOK_ONLY } from '../../picture/picture.ts';
import { bringIntoView, usePointed, useShow } from '../../stage/show.ts';
import { amend } from '../../state/screen.ts';
import { kept } from '../../state/shelf.ts';
import { useJob } from '../../state/use-job.ts';
import { Button } from '../../ui/Button.tsx';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { positionTicket } from '../../workers/ticket.ts';
import { cellsToChoose, describeKnown, knownLayer, offersOf, optionOn, optionsLayer } from './steps.ts';
import { seedOf, type Turn } from './turn.ts';

const PLAYERS = [0, 1];
/** Between two computers' turns, so that each can be followed. */
const WATCHING_MS = 900;

/** What has been settled at the present step, and is not yet revealed. */
interface Secrets {
  readonly key: string;
  readonly picks: readonly (string | undefined)[];
}

/** A turn in which both players choose in four steps, each revealed when both have taken it. */
export function SynchronousTurn({ match, position, over, awake, story, play, stage }: Turn): ReactElement {
  const { game, seats, revealed } = match;
  const step = revealed.length;
  const hands = useMemo(() => handsOf(position), [position]);
  const open = hands.map((choices, player) => stillOpen(choices, revealed, player));
  const options = open.map((choices) => optionsAt(choices, step));

  const key = JSON.stringify([match.thread, match.path, revealed]);
  const [secrets, setSecrets] = useState<Secrets>({ key, picks: [] });
  /** The person who has the device. With two at one screen, the other waits behind the curtain. */
  const [holder, setHolder] = useState(0);

  // The computer is sent the revealed steps alone. People's picks stay here until it has answered.
  const levels = PLAYERS.map((player) => (options[player]!.length > 1 ? seats[player]! : PERSON));
  const asked = !over && (awake || seats.includes(PERSON)) && levels.some((level) => level !== PERSON);
  const computer = useJob(
    'step',
    asked ? { position: positionTicket(game, position), revealed, levels, seed: seedOf(match, position) } : undefined,
  );

  const picks = PLAYERS.map((player) => {
    if (options[player]!.length === 1) return options[player]![0];
    return seats[player] === PERSON
      ? secrets.key === key
        ? secrets.picks[player]
        : undefined
      : computer.result?.[player];
  });
  const waiting = over ? [] : PLAYERS.filter((player) => picks[player] === undefined && seats[player] === PERSON);
  const chooser = waiting.includes(holder) ? holder : waiting[0];
  const curtained = chooser !== undefined && chooser !== holder && !hasComputer(seats);

  const reveal = useEffectEvent(() => {
    const next: Revealed = [...revealed, picks as string[]];
    setSecrets({ key: '', picks: [] });
    if (next.length < STEP_NAMES.length) amend(kept({ ...match, revealed: next }));
    else play(PLAYERS.map((player) => stillOpen(open[player]!, next, player)[0]!.move));
  });
  const ready = !over && picks.every((pick) => pick !== undefined) && (awake || seats.includes(PERSON));
  const pause = step === 0 && !seats.includes(PERSON) ? WATCHING_MS : 0;
  useEffect(() => {
    const timer = ready ? setTimeout(reveal, pause) : undefined;
    return () => clearTimeout(timer);
  }, [ready, key, pause]);

  const choosing = curtained ? undefined : chooser;
  const pick = (option: string | undefined): void => {
    if (choosing !== undefined && option !== undefined)
      setSecrets({
        key,
        picks: PLAYERS.map((player) =>
          player === choosing ? option : secrets.key === key ? secrets.picks[player] : undefined,
        ),
      });
  };
  // Against the computer, the first step leaves its last move in sight.
  const follow = useEffectEvent(() => {
    if (choosing !== undefined && (step > 0 || !hasComputer(seats)))
      bringIntoView(game.board, cellsToChoose(open[choosing]!, step));
  });
  useEffect(() => follow(), [key, choosing]);

  const pointed = usePointed(game.board);
  const known = PLAYERS.map((player) => `${playerName(game, player)}: ${describeKnown(game, open[player]!, step)}`);
  const ask = choosing === undefined ? '' : `${playerName(game, choosing)}, choose a ${STEP_NAMES[step]}.`;

  useShow({
    ...stage(
      position.setup.pieces,
      ...PLAYERS.map((player) =>
        player === choosing
          ? optionsLayer(position, open[player]!, step, pointed)
          : knownLayer(position, open[player]!, step),
      ),
    ),
    handlers:
      choosing === undefined
        ? LOOK_ONLY
        : { ...LOOK_ONLY, choose: (cell) => pick(optionOn(position, open[choosing]!, step, cell)) },
    prompt: `${step === 0 ? story : `${known.join('. ')}.`} ${ask}`,
  });

  return (
    <>
      {!over && (
        <div className="steps">
          <p className="aside">
            <b>
              Step {step + 1} of {STEP_NAMES.length}.
            </b>{' '}
            {ask || 'Waiting for the other side.'}
          </p>
          <div className="row wrap" role="group" aria-label="Choices">
            {choosing !== undefined &&
              offersOf(position, open[choosing]!, step).map(({ option, label, colour, sacrifice }) => (
                <Button
                  key={option}
                  className={sacrifice ? 'sacrifice' : ''}
                  title={sacrifice ? 'This can only take a piece of your own' : undefined}
                  onClick={() => pick(option)}
                >
                  {colour && <span className="swatch" style={{ color: colour }} />}
                  {label}
                </Button>
              ))}
          </div>
        </div>
      )}
      {computer.fault && <JobStatus job={computer} label="" />}
      {curtained && (
        <Modal title={`Pass to ${playerName(game, chooser)}`} curtain onClose={() => setHolder(chooser)}>
          <div className="stack">
            <p>{step === 0 ? story : `${known.join('. ')}.`}</p>
            <p>
              {playerName(game, 1 - chooser)} should look away while {playerName(game, chooser)} chooses a{' '}
              {STEP_NAMES[step]}.
            </p>
            <Button tone="primary" onClick={() => setHolder(chooser)}>
              I am {playerName(game, chooser)}
            </Button>
          </div>
        </Modal>
      )}
    </>
  );
}
