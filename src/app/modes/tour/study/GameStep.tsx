import { useMemo, type ReactElement } from 'react';
import { attempt } from '../../../../base/attempt.ts';
import { toolLayers } from '../../../../drawing/tools/step.ts';
import { makePlies, parsePlies, plyOf, type Ply } from '../../../../notation/plies.ts';
import { entriesTo, positionAt, stepsOn } from '../../../../notation/record.ts';
import { indexOfStep, lineOf, stepsOf } from '../../../../notation/study/steps.ts';
import type { GameChapter } from '../../../../notation/study/study.ts';
import { solves } from '../../../../notation/study/tasks.ts';
import { makeSan } from '../../../../notation/write-move.ts';
import type { Move } from '../../../../rules/position.ts';
import { useMoveInput } from '../../../features/use-move-input.tsx';
import { describeRecent, describeTurn } from '../../../illustrate/status.ts';
import type { Standing } from '../../../model/study/standing.ts';
import { usePresenting } from '../../../stage/presenter.ts';
import { change, goToStep } from './going.ts';
import { StudyPanel } from './StudyPanel.tsx';
import { momentOf, useStepShow, type Moment } from './use-step-show.ts';
import { useTask } from './use-task.ts';

const momentAfter = ({ move, after }: Ply): Moment => ({
  pieces: after.setup.pieces,
  position: after,
  turn: { before: after.previous!, moves: [move] },
  drawings: [],
});

/** Says so where a step does not go on from the one before. */
function leadIn({ chapter, index, step }: Standing): string {
  const [before, { path, nth }] = [stepsOf(chapter)[index - 1], step];
  if (!before || nth > 0 || lineOf(before) === lineOf(step)) return '';
  if (path.length === 1) return 'Back in the main line:';
  return path.at(-1) === 1 ? 'Instead:' : 'Back in the variation:';
}

/** A step of a game. Any other move may be tried from it, and leaves the study as it was. */
export function GameStep({ standing, chapter }: { standing: Standing; chapter: GameChapter }): ReactElement {
  const { touring, step } = standing;
  const isSimultaneous = chapter.game.traits.simultaneous;
  const start = positionAt(chapter, step.path);
  const moves = (!isSimultaneous && touring.changes['moves']) || '';
  const tried = useMemo(() => attempt(() => parsePlies(start, moves)).value ?? [], [start, moves]);
  const { task, miss, onMiss, guessing } = useTask(standing);
  const isSolved = task?.move !== undefined && tried.length === 1 && solves(start, task.move, tried[0]!.move);
  const moment = tried.length > 0 ? momentAfter(tried.at(-1)!) : momentOf(chapter, step);
  const position = moment.position!;
  const { staged, holdStill } = useStepShow(standing, moment);
  const tool = useMemo(() => toolLayers(chapter, step), [chapter, step]);

  const onMove = (move: Move, dragged: boolean): void => {
    const onward = tried.length > 0 ? [] : stepsOn(chapter.line, step.path);
    const known = onward.find((path) => entriesTo(chapter.line, path).at(-1)!.move.code === move.code);
    const index = known && indexOfStep(chapter, known);
    if (task?.move && tried.length === 0 && !solves(start, task.move, move)) {
      const [san, reply] = [makeSan(start, move), index && stepsOf(chapter)[index]!.caption];
      return onMiss(reply ? `${san}: ${reply}` : `${san} is legal, but it is not the move. ${task.ask}`);
    }
    if (dragged) holdStill();
    if (index) goToStep(standing, index);
    else change(standing, { moves: makePlies([...tried, plyOf(position, move)]) });
  };
  const input = useMoveInput(position, onMove, {
    closed: isSimultaneous ? 'both sides move at once in this game' : undefined,
  });

  const aside = tried.length > 0 ? `Trying ${tried.map(({ san }) => san).join(' ')}. Step back to return.` : miss;
  // An audience that has a caption to read needs only the move.
  const isBrief = usePresenting() && step.caption !== '' && step.move !== undefined && !position.outcome;
  const story = isBrief ? step.move : `${describeRecent(moment.turn ? [moment.turn] : [])} ${describeTurn(position)}`;
  const showsTool = tried.length === 0 && input.chosen === undefined;
  return (
    <StudyPanel
      standing={standing}
      isSolved={isSolved}
      show={{
        ...staged(...(showsTool ? tool : []), ...input.layers),
        handlers: guessing ?? input.handlers,
        prompt: `${leadIn(standing)} ${story}`.trim(),
        refused: input.refusal !== undefined,
        note: input.note,
      }}
      remark={input.refusal ?? input.remark ?? (isSolved ? undefined : aside)}
      onBack={tried.length > 0 ? () => change(standing, { moves: makePlies(tried.slice(0, -1)) }) : undefined}
    >
      {input.picker}
    </StudyPanel>
  );
}
