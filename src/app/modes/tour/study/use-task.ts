import { useMemo } from 'react';
import { LOOK_ONLY, type BoardHandlers } from '../../../../drawing/picture.ts';
import { nameOf } from '../../../../geometry/board.ts';
import { setupOfStep } from '../../../../notation/study/steps.ts';
import { shiftBetween, taskAt, type Task } from '../../../../notation/study/tasks.ts';
import type { Standing } from '../../../model/study/standing.ts';
import { useStateFor } from '../../../ui/use-state-for.ts';
import { goToStep } from './going.ts';

interface Asking {
  readonly task: Task | undefined;
  /** What is said of the last wrong answer. */
  readonly miss: string | undefined;
  readonly onMiss: (words: string) => void;
  /** What the board does while a cell is being asked for. */
  readonly guessing: BoardHandlers | undefined;
}

export function useTask(standing: Standing): Asking {
  const { chapter, index, step } = standing;
  const task = useMemo(() => taskAt(chapter, index), [chapter, index]);
  const [miss, onMiss] = useStateFor<string>(step);
  if (!task?.cells.length) return { task, miss, onMiss, guessing: undefined };

  const mover = shiftBetween(setupOfStep(chapter, step).pieces, setupOfStep(chapter, task.answer!).pieces)?.from;
  const choose = (cell: number): void => {
    if (task.cells.includes(cell)) goToStep(standing, index + 1);
    else if (cell !== mover) onMiss(`Not ${nameOf(chapter.game.board, cell)}. ${task.ask}`);
  };
  return { task, miss, onMiss, guessing: { ...LOOK_ONLY, choose, canLift: (cell) => cell === mover } };
}
