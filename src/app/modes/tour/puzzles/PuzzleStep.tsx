import { RotateCcw, Shuffle, Undo2 } from 'lucide-react';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { counted } from '../../../../base/words.ts';
import type { Problem } from '../../../../lab/solver/solutions.ts';
import { describeStipulation, isProofGame, isResisted } from '../../../../lab/solver/stipulation.ts';
import { playerName } from '../../../../rules/rules.ts';
import { useMoveInput } from '../../../features/use-move-input.tsx';
import { compose } from '../../../../drawing/pieces.ts';
import { aimAtKings, cellsOfNote, checkLayer, lastMoveLayer, travelLayer } from '../../../../drawing/play.ts';
import { MapDrawing } from '../../../map/MapDrawing.tsx';
import type { Puzzling } from '../../../model/puzzling.ts';
import { ACCENT, DANGER } from '../../../../drawing/palette.ts';
import { promptOf } from '../../../features/move-input.ts';
import { bringIntoView } from '../../../stage/show.ts';
import { amend } from '../../../state/screen.ts';
import { workspace } from '../../../state/workspace.ts';
import { Button } from '../../../ui/Button.tsx';
import { JobStatus } from '../../../ui/JobStatus.tsx';
import { takingBack, TaskLine } from '../exercise.tsx';
import { StepPanel, type Itinerary } from '../StepPanel.tsx';
import { useTrial, type Trial } from './use-trial.ts';

interface Props {
  readonly puzzling: Puzzling;
  readonly problem: Problem;
  readonly itinerary: Itinerary;
  readonly text: string;
  readonly onSolved?: () => void;
  /** Shown once it is solved. */
  readonly children?: ReactNode;
}

/** What the solver is to do next. */
function taskOf({ game, position: diagram, stipulation }: Problem, { plies, position }: Trial): string {
  const mover = playerName(game, position.setup.turn);
  const last = plies.at(-1);
  if (!last) {
    const task = !isResisted(stipulation)
      ? `Play every move, beginning with ${mover}’s`
      : stipulation.moves > 1
        ? 'Find the key'
        : 'Find the move';
    // A proof game's board shows the array.
    const aim = isProofGame(stipulation)
      ? `Reach the small diagram in ${stipulation.moves.toFixed(1)} moves`
      : describeStipulation(diagram, stipulation);
    return `${aim}. ${task}.`;
  }
  if (!isResisted(stipulation)) return `${last.san} is right. Now a move for ${mover}.`;
  const left = stipulation.moves - plies.length / 2;
  const rest =
    left === 1 && stipulation.play === 'direct' ? `Now ${stipulation.goal}` : `You have ${counted(left, 'move')} left`;
  return `${plies.at(-2)!.san} is right. ${playerName(game, last.move.piece.player)} answers ${last.san}. ${rest}.`;
}

function wordsOf(problem: Problem, trial: Trial): string {
  if (trial.state === 'open') return taskOf(problem, trial);
  if (trial.state === 'waiting') return `${trial.plies.at(-1)!.san}…`;
  return trial.state === 'unsolvable' ? 'This problem has no solution.' : trial.words;
}

export function PuzzleStep({ puzzling, problem, itinerary, text, onSolved, children }: Props): ReactElement {
  const { game } = problem;
  // The board may have been turned while an answer was being worked out.
  const onMoves = (moves: string): void => amend({ ...puzzling, view: workspace.filed.screen.view, moves });
  const trial = useTrial(problem, puzzling.moves, onMoves, onSolved);
  const { plies, position, state, job, takeBack } = trial;
  const [isWrong, isSolved, last] = [state === 'wrong' || state === 'refuted', state === 'solved', plies.at(-1)];
  const closed = isSolved ? 'this puzzle is solved' : state === 'waiting' ? 'wait for the answer' : undefined;
  const input = useMoveInput(position, trial.play, { closed });
  useEffect(() => bringIntoView(game.board, cellsOfNote(position, last?.move)), [game, position, last]);

  const words = wordsOf(problem, trial);
  const refusal = isWrong ? words : closed ? undefined : input.refusal;
  const route =
    last &&
    !last.after.isInCheck() &&
    travelLayer(last.after.previous!, last.move, state === 'refuted' ? DANGER : ACCENT);
  const layers = [route || (last && lastMoveLayer(last.move)), checkLayer(position), ...input.layers];

  return (
    <StepPanel
      itinerary={itinerary}
      text={text}
      onReveal={state === 'open' ? trial.reveal : undefined}
      onHurry={isWrong ? takeBack : state === 'waiting' ? () => {} : undefined}
      isBusy={!isSolved}
      show={{
        picture: { ...compose(game, position.setup.pieces, ...layers), motion: trial.motion },
        handlers: isWrong ? takingBack(takeBack) : input.handlers,
        opening: aimAtKings(game, problem.position.setup),
        ...promptOf({ ...input, refusal }, words),
        note: input.note,
      }}
      actions={
        isWrong ? (
          <Button icon={Undo2} tone="primary" onClick={takeBack}>
            Try again
          </Button>
        ) : (
          last && <Button icon={RotateCcw} label="Start again" onClick={trial.restart} />
        )
      }
    >
      <TaskLine isMissed={isWrong} isDone={isSolved}>
        {words}
      </TaskLine>
      <div className="slow-job">
        <JobStatus job={job} label="Working it out" />
      </div>
      {isProofGame(problem.stipulation) && (
        <MapDrawing
          className="diagram"
          role="img"
          aria-label="The position to reach"
          picture={compose(game, problem.position.setup.pieces)}
        />
      )}
      {trial.vary && (
        <div className="row">
          <Button icon={Shuffle} onClick={trial.vary}>
            Meet another defence
          </Button>
        </div>
      )}
      {isSolved && children}
      {input.picker}
    </StepPanel>
  );
}
