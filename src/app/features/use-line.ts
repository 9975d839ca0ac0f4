import { useMemo, useState, type ReactElement } from 'react';
import { plyOutOfTurn, type Ply } from '../../notation/plies.ts';
import { PASS, type Move, type Position } from '../../rules/position.ts';
import { compose, type Layer } from '../../drawing/pieces.ts';
import { aimAtKings, cellsOfNote, checkLayer, lastMoveLayer } from '../../drawing/play.ts';
import { motionAfterDrag, motionOf } from '../picture/move-motion.ts';
import { lastShown, withPly, type Played } from '../model/played.ts';
import type { Motion } from '../../drawing/picture.ts';
import type { Show } from '../stage/show.ts';
import { promptOf } from './move-input.ts';
import { useInView } from './use-in-view.ts';
import { useMoveInput } from './use-move-input.tsx';

export interface LinePlay {
  readonly position: Position;
  readonly play: (move: Move) => void;
  /** Goes on along the line, if there is more of it. */
  readonly on: (() => void) | undefined;
  readonly back: (() => void) | undefined;
  readonly picker: ReactElement | undefined;
  readonly show: (prompt: string, ...layers: Layer[]) => Show;
}

interface Options {
  /** Hears of the moves made by hand. */
  readonly onPlayed?: () => void;
  /** The side that has just moved is to move. */
  readonly movesAgain?: boolean;
}

/** Puts a line of moves on the board, and lets the user add to it. */
export function useLine(
  start: Position,
  line: Played,
  onLine: (line: Played) => void,
  { onPlayed, movesAgain = false }: Options,
): LinePlay {
  const last = lastShown(line);
  const next = line.plies[line.shown];
  const reached = last?.after ?? start;
  const position = useMemo(() => (movesAgain ? reached.play({ code: PASS }) : reached), [reached, movesAgain]);
  const { rules } = start;
  const [moving, setMoving] = useState<{ ply: Ply; motion: Motion | undefined }>();

  useInView(rules.board, position, () => cellsOfNote(position, last?.move));

  const play = (move: Move, dragged = false): void => {
    const ply = plyOutOfTurn(reached, move);
    const longer = withPly(line, ply);
    setMoving({ ply: lastShown(longer)!, motion: (dragged ? motionAfterDrag : motionOf)(ply.after.previous!, move) });
    onLine(longer);
  };
  const input = useMoveInput(position, (move, dragged) => {
    play(move, dragged);
    onPlayed?.();
  });

  return {
    position,
    play,
    on: next && (() => play(next.move)),
    back: last && (() => onLine({ ...line, shown: line.shown - 1 })),
    picker: input.picker,
    show: (prompt, ...layers) => ({
      picture: {
        ...compose(
          rules,
          position.setup.pieces,
          last && lastMoveLayer(last.move),
          checkLayer(position),
          ...layers,
          ...input.layers,
        ),
        motion: moving?.ply === last ? moving?.motion : undefined,
      },
      handlers: input.handlers,
      opening: aimAtKings(rules, position.setup),
      ...promptOf(input, prompt),
      note: input.note,
      line: () => line.plies,
    }),
  };
}
