import { useState } from 'react';
import type { Motion } from '../../drawing/picture.ts';
import type { Move, Position } from '../../rules/position.ts';
import { motionAfterDrag, motionOf } from '../picture/move-motion.ts';

type Start = (line: string, before: Position, move: Move, dragged: boolean) => void;

/** The motion of the last move made here, for as long as the board has the `line` that it led to. */
export function useMoveMotion(shown: string): [motion: Motion | undefined, start: Start] {
  const [last, setLast] = useState<{ line: string; motion: Motion | undefined }>();
  const start: Start = (line, before, move, dragged) =>
    setLast({ line, motion: (dragged ? motionAfterDrag : motionOf)(before, move) });
  return [last?.line === shown ? last.motion : undefined, start];
}
