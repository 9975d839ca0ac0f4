import { useEffect, useEffectEvent, useState, type DOMAttributes } from 'react';
import { create } from 'zustand';
import { withDrawn } from '../../drawing/drawings.ts';
import type { BoardHandlers } from '../../drawing/picture.ts';
import type { Drawing } from '../../notation/comment.ts';
import { usePointingResets, usePointed } from './pointing.ts';
import { usePresenting } from './presenter.ts';
import type { Staged } from './show.ts';

type Colour = Drawing['colour'];

const RIGHT_BUTTON = 2;
const NONE: readonly Drawing[] = [];

/** With the pen in hand, clicks and drags draw, and move nothing. */
export const useGrip = create<{ readonly inHand: boolean; readonly colour: Colour }>(() => ({
  inHand: false,
  colour: 'green',
}));

export const togglePen = (): void => useGrip.setState(({ inHand }) => ({ inHand: !inHand }));

export const putPenDown = (): void => useGrip.setState({ inHand: false });

interface Sketch {
  /** What was on the board when it was made. It is wiped when that changes. */
  readonly moment: string;
  readonly drawings: readonly Drawing[];
  /** The arrow under way, which is `held` if the right button is drawing it. */
  readonly begun?: (Omit<Drawing, 'to'> & { readonly held?: boolean }) | undefined;
}

export interface Pen {
  /** Those that no document keeps. */
  readonly drawings: readonly Drawing[];
  /** The arrow under way, and the cell that it starts from. */
  readonly unfinished: readonly Drawing[];
  /** What the views do while it is in hand. */
  readonly handlers: BoardHandlers | undefined;
  /** For the element round each view, so that the right button draws there at any time. */
  readonly listeners: Pick<DOMAttributes<HTMLElement>, 'onPointerDown' | 'onContextMenu'>;
  /** There is none while there is nothing to rub out. */
  readonly wipe: (() => void) | undefined;
}

/** Arrows and marked cells. They go to the mode if it keeps them, and otherwise last until the pieces move. */
export function usePen({ show, screen, owner }: Staged): Pen {
  const { board, figures } = show.picture;
  const { inHand, colour } = useGrip();
  const presenting = usePresenting();
  const pointed = usePointed(board);
  const keeper = presenting ? undefined : show.keeper;

  const step = `${show.caption?.place} ${show.caption?.step}`;
  const occasion = [owner, screen.mode === 'play' && screen.thread, presenting && step].join();
  useEffect(() => putPenDown, [board, occasion]);

  const moment = JSON.stringify([occasion, board.places.length, figures, step, usePointingResets()]);
  const [sketch, setSketch] = useState<Sketch>({ moment, drawings: NONE });
  if (sketch.moment !== moment) setSketch({ moment, drawings: NONE });
  else if (sketch.begun && !sketch.begun.held && !inHand) setSketch({ ...sketch, begun: undefined });
  const { drawings, begun }: Omit<Sketch, 'moment'> = sketch.moment === moment ? sketch : { drawings: NONE };

  const begin = (stroke: Sketch['begun']): void => setSketch({ moment, drawings, begun: stroke });
  const finish = (to: number | undefined): void => {
    const drawn = begun && to !== undefined ? { from: begun.from, to, colour: begun.colour } : undefined;
    setSketch({ moment, drawings: drawn && !keeper ? withDrawn(drawings, drawn) : drawings });
    if (drawn) keeper?.keep(withDrawn(keeper.drawings, drawn));
  };
  const wipe = (): void => {
    setSketch({ moment, drawings: NONE });
    if (keeper?.drawings.length) keeper.keep(NONE);
  };

  const release = useEffectEvent(
    ({ type }: Event) => begun?.held && finish(type === 'pointerup' ? pointed : undefined),
  );
  useEffect(() => {
    const watching = new AbortController();
    for (const type of ['pointerup', 'pointercancel', 'blur'])
      addEventListener(type, (event) => release(event), { signal: watching.signal });
    return () => watching.abort();
  }, []);

  return {
    drawings,
    unfinished: begun ? [...new Set([begun.from, pointed ?? begun.from])].map((to) => ({ ...begun, to })) : NONE,
    handlers: inHand
      ? {
          choose: (cell) => (begun ? finish(cell) : begin({ from: cell, colour })),
          canLift: () => true,
          lift: (from) => begin({ from, colour }),
          abandon: () => finish(undefined),
          leavesPieces: true,
        }
      : undefined,
    listeners: {
      onPointerDown({ button, shiftKey, ctrlKey, altKey, metaKey }) {
        if (button !== RIGHT_BUTTON || pointed === undefined) return;
        const [isRed, isBlue] = [shiftKey || ctrlKey, altKey || metaKey];
        const chosen = isRed ? (isBlue ? 'yellow' : 'red') : isBlue ? 'blue' : colour;
        begin({ from: pointed, colour: chosen, held: true });
      },
      onContextMenu: (event) => event.preventDefault(),
    },
    wipe: begun || drawings.length > 0 || keeper?.drawings.length ? wipe : undefined,
  };
}
