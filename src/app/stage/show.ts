import { useEffectEvent, useLayoutEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import type { Board } from '../../geometry/board.ts';
import { heldAim } from '../model/view.ts';
import type { Aim, CameraCue } from '../picture/aim.ts';
import type { BoardHandlers, Picture } from '../picture/picture.ts';
import { usePreferences } from '../state/preferences.ts';
import { useScreen } from '../state/screen.ts';
import { useKeys } from '../ui/use-keys.ts';

export { forgetPointing, pointAt, usePointed } from './pointing.ts';

/** What the current mode has put on the stage. */
export interface Show {
  readonly picture: Picture;
  readonly handlers: BoardHandlers;
  readonly opening: Aim;
  /** One line: what to try, what has happened, or why something was refused. */
  readonly prompt: string;
  readonly refused?: boolean;
  /** More to say about the cell being pointed at. */
  readonly note?: string | undefined;
  /** What a presenter's audience reads, above the prompt. */
  readonly caption?: {
    readonly title: string;
    readonly text: string;
    /** Which step this is. */
    readonly place?: string;
    /** A key or a switch that the text speaks of. */
    readonly aids?: ReactNode;
  };
  /** What the arrow keys and a clicker do. */
  readonly steps?: { readonly back: (() => void) | undefined; readonly on: (() => void) | undefined };
}

/** A cell's number means nothing on another board, so these remember whose they are. */
interface OnBoard<T> {
  readonly board: Board;
  readonly value: T;
}

interface Stage {
  readonly show?: Show;
  /** The show's mode has gone, and the next is still loading. The picture stays, but must take no clicks. */
  readonly stale?: boolean;
  readonly cue?: OnBoard<CameraCue>;
}

export const useStage = create<Stage>(() => ({}));

export const aimCamera = (board: Board, aim: Aim): void => useStage.setState({ cue: { board, value: { ...aim } } });

/** Turns the board if these cells are out of sight, unless the user has said not to. */
export function bringIntoView(board: Board, cells: readonly number[]): void {
  const { game, view } = useScreen.getState();
  if (usePreferences.getState().follow && cells.length > 0 && !heldAim(game.board, view))
    useStage.setState({ cue: { board, value: { cells } } });
}

/** Puts a mode's picture on the stage. When the mode opens, the camera goes to its opening view, unless the board's pose calls for another. */
export function useShow(show: Show): void {
  useLayoutEffect(() => useStage.setState({ show, stale: false }));
  useLayoutEffect(() => () => useStage.setState({ stale: true }), []);
  const { back, on } = show.steps ?? {};
  useKeys({ ArrowLeft: back, PageUp: back, ArrowRight: on, PageDown: on });

  const { board } = show.picture;
  const view = useScreen((screen) => screen.view);
  const held = heldAim(board, view);
  const heldKey = held?.from.join();
  const look = useEffectEvent((opening: boolean) => {
    if (held || opening) aimCamera(board, held ?? show.opening);
  });
  useLayoutEffect(() => look(true), []);
  useLayoutEffect(() => look(false), [heldKey]);
}
