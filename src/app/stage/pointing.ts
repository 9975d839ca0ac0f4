import { create } from 'zustand';
import type { Board } from '../../geometry/board.ts';

interface Pointing {
  /** A cell's number means nothing on another board, so this remembers whose it is. */
  readonly pointed?: { readonly board: Board; readonly cell: number } | undefined;
  /** How many times `forgetPointing` has been called. Whatever could give a choice away starts afresh when this grows. */
  readonly resets: number;
}

const usePointing = create<Pointing>(() => ({ resets: 0 }));

/** The cell under the mouse, a finger or the keyboard's cursor. */
export const usePointed = (board: Board): number | undefined =>
  usePointing(({ pointed }) => (pointed?.board === board ? pointed.cell : undefined));

export const usePointingResets = (): number => usePointing(({ resets }) => resets);

export function pointAt(board: Board, cell: number | undefined): void {
  const { pointed } = usePointing.getState();
  if (pointed?.cell !== cell || (pointed && pointed.board !== board))
    usePointing.setState({ pointed: cell === undefined ? undefined : { board, cell } });
}

/** Leaves no trace of a secret choice for the next person at the screen: no outline, readout, cursor or turn of the board. */
export const forgetPointing = (): void =>
  usePointing.setState(({ resets }) => ({ pointed: undefined, resets: resets + 1 }));
