import { ArrowLeft, ArrowRight, ArrowUpToLine, Trash2 } from 'lucide-react';
import {
  isWholeMove,
  withLinePromoted,
  withoutStep,
  withStepShifted,
  type Revised,
} from '../../../../../notation/study/edits.ts';
import { stepsOf } from '../../../../../notation/study/steps.ts';
import { offerUndo } from '../../../../features/offer-undo.ts';
import type { Standing } from '../../../../model/study/standing.ts';
import type { MenuItem } from '../../../../ui/popups.tsx';
import { reviseChapter } from './revise.ts';

/** The rarer edits to a step. Only those that can be made are offered. */
export function stepItems(standing: Standing): MenuItem[] {
  const { chapter, index, step } = standing;
  const offer = (label: string, icon: MenuItem['icon'], revised: Revised | undefined): MenuItem[] =>
    revised ? [{ label, icon, onSelect: () => reviseChapter(standing, revised) }] : [];
  const isMove = isWholeMove(chapter, step);
  const isStart = index === 0 && stepsOf(chapter)[1]?.nth !== 1;
  const remove = (): void => {
    reviseChapter(standing, withoutStep(chapter, index));
    offerUndo(isMove ? 'The moves were deleted.' : `The step was ${isStart ? 'cleared' : 'deleted'}.`);
  };
  return [
    ...offer('Move this step earlier', <ArrowLeft />, withStepShifted(chapter, index, -1)),
    ...offer('Move this step later', <ArrowRight />, withStepShifted(chapter, index, 1)),
    ...offer('Promote this variation', <ArrowUpToLine />, withLinePromoted(chapter, step)),
    {
      label: isMove ? 'Delete from this move' : `${isStart ? 'Clear' : 'Delete'} this step`,
      icon: <Trash2 />,
      onSelect: remove,
    },
  ];
}
