import { Gauge, Lightbulb } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { capitalised } from '../../../base/words.ts';
import { LEVELS } from '../../../engine/levels.ts';
import { pliesOf } from '../../../notation/plies.ts';
import type { Position } from '../../../rules/position.ts';
import { useMoveInput } from '../../features/use-move-input.tsx';
import { arrows, type Layer } from '../../illustrate/pieces.ts';
import { checkLayer, pathOfMove } from '../../illustrate/play.ts';
import { PERSON } from '../../model/match.ts';
import { blend, PAPER, SUGGESTION } from '../../picture/palette.ts';
import { bringIntoView, useShow } from '../../stage/show.ts';
import { amend } from '../../state/screen.ts';
import { useJob, type Job } from '../../state/use-job.ts';
import { Button } from '../../ui/Button.tsx';
import { JobStatus } from '../../ui/JobStatus.tsx';
import type { Opinion } from '../../workers/engine-jobs.ts';
import { positionTicket } from '../../workers/ticket.ts';
import { Analysis } from './Analysis.tsx';
import { MoveEntry } from './MoveEntry.tsx';
import { seedOf, type Turn } from './turn.ts';

const THINKING_MS = { move: 1500, hint: 700, analysis: 30_000 };
/** The computer waits at least this long, so that the move before can be seen to land. */
const COURTESY_MS = 500;
const PLIES_DRAWN = 3;

/** The first moves of a line as arrows, each paler than the last. */
function lineLayer(position: Position, { codes }: Opinion, count: number): Layer {
  const plies = pliesOf(
    position,
    codes.slice(0, count).map((code) => ({ code })),
  );
  return {
    trails: plies
      .flatMap(({ move, after }, ply) =>
        arrows([pathOfMove(after.previous!, move)], blend(SUGGESTION, PAPER, 0.3 * ply)),
      )
      .toReversed(),
  };
}

/** Asks the engine about the position, if there is a level to ask at. */
function useOpinion({ match, position }: Turn, level: number | false, purpose: keyof typeof THINKING_MS): Job<'think'> {
  const request = { milliseconds: THINKING_MS[purpose], seed: seedOf(match, position) };
  return useJob('think', level ? { ...request, level, position: positionTicket(match.game, position) } : undefined);
}

/** One move by a person or the computer, with hints and analysis. */
export function AlternateTurn(turn: Turn): ReactElement {
  const { match, position, over, awake, story, play, stage } = turn;
  const seat = match.seats[position.setup.turn]!;
  const computers = seat !== PERSON && awake;
  const [hinted, setHinted] = useState<Position>();
  const computer = useOpinion(turn, computers && seat, 'move');
  const hint = useOpinion(turn, hinted === position && LEVELS.length, 'hint');
  const analysis = useOpinion(turn, match.analysing && position.moves.length > 0 && LEVELS.length, 'analysis');

  const answer = useEffectEvent((opinion: Opinion) => play([{ code: opinion.codes[0]! }]));
  useEffect(() => {
    const opinion = computer.result;
    const timer = opinion && setTimeout(() => answer(opinion), Math.max(0, COURTESY_MS - opinion.milliseconds));
    return () => clearTimeout(timer);
  }, [computer.result]);

  const [tip] = hint.result ? pliesOf(position, [{ code: hint.result.codes[0]! }]) : [];
  const showTip = useEffectEvent(() => tip && bringIntoView(match.game.board, [tip.move.from, tip.move.to]));
  useEffect(() => showTip(), [hint.result]);

  const closed = over ? 'the game is over' : computers ? 'it is the computer’s turn' : undefined;
  const input = useMoveInput(position, (move, dragged) => play([move], dragged), closed);
  const opinion = analysis.result ?? analysis.progress;
  const advice = hint.result
    ? lineLayer(position, hint.result, 1)
    : opinion && lineLayer(position, opinion, PLIES_DRAWN);
  const opening = match.path.join() === '0' && !closed ? ' Choose a piece to see where it can go.' : '';

  useShow({
    ...stage(position.setup.pieces, checkLayer(position), advice, ...input.layers),
    handlers: input.handlers,
    prompt: input.refusal
      ? `${capitalised(input.refusal)}.`
      : tip
        ? `The computer would play ${tip.san}.`
        : `${story}${opening}`,
    refused: input.refusal !== undefined,
    note: input.note,
  });

  return (
    <>
      {match.analysing && position.moves.length > 0 && <Analysis position={position} opinion={opinion} />}
      {[computer, hint, analysis].map((job, index) => job.fault && <JobStatus key={index} job={job} label="" />)}
      <MoveEntry position={position} closed={closed} thinking={computer.running} onMove={(move) => play([move])}>
        <Button
          icon={Lightbulb}
          label="Hint"
          aria-busy={hint.running}
          disabled={closed !== undefined}
          onClick={() => setHinted(position)}
        />
        <Button
          icon={Gauge}
          label="Analysis"
          role="switch"
          aria-checked={match.analysing}
          onClick={() => amend({ ...match, analysing: !match.analysing })}
        />
      </MoveEntry>
      {input.picker}
    </>
  );
}
