import { create } from 'zustand';
import type { Finish, StyleName } from '../../../drawing/diagram/diagram.ts';
import { hasNet, type Viewing, type ViewKind } from '../../../drawing/diagram/layout.ts';
import type { View } from '../../../drawing/view.ts';
import type { Board } from '../../../geometry/board.ts';
import { usualLead } from '../../model/embedding.ts';

/** How drawings are wanted. It lasts until the page is closed, so that a set of diagrams comes out alike. */
export interface DrawingOptions {
  /** With none, a round board is drawn in the round, and a flat one flat. */
  readonly view: ViewKind | undefined;
  readonly style: StyleName;
  readonly names: boolean;
  readonly marks: boolean;
  readonly back: boolean;
  readonly flat: boolean;
  /** The solid is turned to show its pieces best, whatever the camera does. */
  readonly clearest: boolean;
}

export const useDrawingOptions = create<DrawingOptions>(() => ({
  view: undefined,
  style: 'colour',
  names: false,
  marks: true,
  back: true,
  flat: true,
  clearest: false,
}));

/** What is printed over and under a board. */
export interface Wording {
  readonly caption: string;
  readonly stipulation: string;
}

export function viewKindOf(board: Board, { view }: DrawingOptions): ViewKind {
  if (view && (view !== 'net' || hasNet(board))) return view;
  return usualLead(board);
}

const posedAs = (pose: View, { flat, clearest }: DrawingOptions): View => ({
  ...pose,
  shape: flat ? { ...pose.shape, roundness: 0 } : pose.shape,
  ...(clearest && { camera: undefined, pole: undefined }),
});

export const viewingOf = (board: Board, pose: View, options: DrawingOptions): Viewing => ({
  kind: viewKindOf(board, options),
  pose: posedAs(pose, options),
  frontOnly: !options.back,
});

export const finishOf = ({ style, names }: DrawingOptions, wording?: Wording): Finish => ({
  style,
  names: names || undefined,
  ...wording,
});
