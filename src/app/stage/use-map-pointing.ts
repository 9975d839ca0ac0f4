import { useEffect, useRef } from 'react';
import type { MarkKind } from '../../drawing/marks.ts';
import type { Picture } from '../../drawing/picture.ts';
import { bringIntoView } from './cues.ts';
import { pointAt, usePointingResets, usePointed } from './pointing.ts';

/** How long a target must be pointed at on the map before the board turns to it. */
const DWELL_MS = 450;
const TARGETS: readonly MarkKind[] = ['target', 'capture', 'risky', 'costly', 'reached', 'menaced'];

/** Returns what the map calls with the cell that is pointed at. `onDwell` is called just before the board is turned. */
export function useMapPointing({ board, marks }: Picture, onDwell: () => void): (cell: number | undefined) => void {
  const pointed = usePointed(board);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const resets = usePointingResets();
  useEffect(() => () => clearTimeout(timer.current), [resets]);
  return (cell) => {
    if (cell !== undefined && cell === pointed) return;
    pointAt(board, cell);
    clearTimeout(timer.current);
    if (cell === undefined || !marks.some((mark) => mark.cell === cell && TARGETS.includes(mark.kind))) return;
    timer.current = setTimeout(() => {
      onDwell();
      bringIntoView(board, [cell]);
    }, DWELL_MS);
  };
}
