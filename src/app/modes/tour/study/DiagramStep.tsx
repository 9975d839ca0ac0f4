import { useMemo, type ReactElement } from 'react';
import { LOOK_ONLY } from '../../../../drawing/picture.ts';
import { showsTool } from '../../../../drawing/tools/step.ts';
import { nameOf } from '../../../../geometry/board.ts';
import { setupOfStep } from '../../../../notation/study/steps.ts';
import { shiftBetween } from '../../../../notation/study/tasks.ts';
import { MoveKinds } from '../../../features/MoveKinds.tsx';
import { useExploring } from '../../../features/use-exploring.ts';
import { exploreCodec, type Exploration } from '../../../model/exploration.ts';
import { explorationOfStep } from '../../../model/study/exploring.ts';
import type { Standing } from '../../../model/study/standing.ts';
import { usePresenting } from '../../../stage/presenter.ts';
import { amend } from '../../../state/screen.ts';
import { OptionFields } from '../../../ui/OptionFields.tsx';
import { useKeys } from '../../../ui/use-keys.ts';
import { change } from './going.ts';
import { StudyPanel } from './StudyPanel.tsx';
import { useStepShow } from './use-step-show.ts';
import { useTask } from './use-task.ts';

/** A step with pieces anywhere. Choosing one shows its moves, as in Explore, if the step does not show them already. */
export function DiagramStep({ standing }: { standing: Standing }): ReactElement {
  const { touring, chapter, step } = standing;
  const { game, view, changes } = touring;
  const own = setupOfStep(chapter, step).pieces;
  const handled = useMemo(() => explorationOfStep(game, chapter, step, changes), [game, chapter, step, changes]);
  const exploration = useMemo(() => ({ ...handled, view }), [handled, view]);
  const onChange = (some: Partial<Exploration>): void => {
    const changed = { ...exploration, ...some };
    const { position, line, goal } = exploreCodec.write(changed);
    const cell = nameOf(game.board, changed.active);
    amend({ ...touring, game: changed.game, view: changed.view, changes: { position, cell, line, goal } });
  };
  const exploring = useExploring({ exploration, change: onChange });
  const presenting = usePresenting();
  const isChanged = Object.values(changes).some(Boolean);
  const isExplored = own.size > 0 && (showsTool(step) || isChanged);
  useKeys({ Escape: isChanged ? () => change(standing, {}) : undefined });

  const pieces = isExplored ? exploration.pieces : own;
  const { task, miss, guessing } = useTask(standing);
  const isShift = task?.answer && shiftBetween(own, setupOfStep(chapter, task.answer).pieces) !== undefined;
  const isSolved = task?.cells.includes(shiftBetween(own, pieces)?.to ?? -1) ?? false;
  const { staged } = useStepShow(standing, { pieces, drawings: (isSolved ? task!.answer! : step).drawings });
  const { picture, opening } = staged(
    isExplored
      ? { ...exploring.picture, marks: exploring.picture.marks.filter(({ kind }) => kind !== 'shadow') }
      : undefined,
  );
  const picking = { ...LOOK_ONLY, choose: (cell: number) => own.has(cell) && onChange({ active: cell }) };

  return (
    <StudyPanel
      standing={standing}
      isSolved={isSolved}
      remark={miss}
      show={{
        picture: isExplored ? { ...picture, figures: exploring.picture.figures } : picture,
        opening,
        handlers: isExplored && (isShift || !guessing) ? exploring.handlers : (guessing ?? picking),
        prompt: isExplored && !presenting ? exploring.prompt : '',
        note: isExplored ? exploring.note : undefined,
      }}
      aids={
        <>
          {isExplored && exploration.tool === 'moves' && <MoveKinds exploration={exploration} />}
          {step.show?.['switches'] && (
            <OptionFields game={game} onChange={(chosen) => amend({ ...touring, game: chosen })} />
          )}
        </>
      }
    />
  );
}
