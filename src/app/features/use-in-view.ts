import { useEffect, useEffectEvent } from 'react';
import type { Board } from '../../geometry/board.ts';
import { bringIntoView } from '../stage/show.ts';

/** Turns the board to some cells, if there are any, on mounting and whenever `occasion` changes. */
export function useInView(board: Board, occasion: unknown, cells: () => readonly number[] | undefined): void {
  const look = useEffectEvent(() => bringIntoView(board, cells() ?? []));
  useEffect(() => look(), [occasion]);
}
