import { useEffect, useEffectEvent, useState } from 'react';
import type { Board } from '../../geometry/board.ts';
import type { Shape } from '../../geometry/surface.ts';
import { prefersReducedMotion } from '../picture/motion.ts';
import { easeInOut } from '../../drawing/journeys.ts';

/** The time for a part of a shape to go all the way from 0 to 1. */
const FULL_CHANGE_MS = 1100;

/** Follows a shape smoothly. A new board takes its shape at once. */
export function useEasedShape(board: Board, goal: Shape): Shape {
  const [shown, setShown] = useState({ board, shape: goal });
  const current = shown.board === board && !prefersReducedMotion() ? shown.shape : goal;
  const start = useEffectEvent(() => current);

  useEffect(() => {
    const [from, startedAt] = [start(), performance.now()];
    const duration = FULL_CHANGE_MS * Math.max(0, ...board.adjustable.map((part) => Math.abs(goal[part] - from[part])));
    let frame = requestAnimationFrame(function step() {
      const share = Math.min((performance.now() - startedAt) / (duration || 1e-9), 1);
      const parts = board.adjustable.map(
        (part) => [part, from[part] + (goal[part] - from[part]) * easeInOut(share)] as const,
      );
      setShown({ board, shape: share === 1 ? goal : { ...goal, ...Object.fromEntries(parts) } });
      if (share < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [board, goal]);

  return current;
}
