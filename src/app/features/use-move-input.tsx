import { useState, type ReactElement } from 'react';
import type { Move, Position } from '../../rules/position.ts';
import { whyIllegal, type Refusal } from '../../rules/refusal.ts';
import { refusalLayer, type Layer } from '../illustrate/pieces.ts';
import { moveInsight, selectionLayer } from '../illustrate/play.ts';
import type { BoardHandlers } from '../picture/picture.ts';
import { bringIntoView, usePointed } from '../stage/show.ts';
import { useKeys } from '../ui/use-keys.ts';
import { PromotionPicker } from './PromotionPicker.tsx';

/** A move half made. It belongs to one position, and lapses when another is shown. */
interface Attempt {
  readonly position: Position;
  readonly from?: number | undefined;
  readonly refusal?: Refusal;
  readonly promotions?: readonly Move[];
}

export interface MoveInput {
  readonly handlers: BoardHandlers;
  readonly layers: readonly (Layer | undefined)[];
  readonly note: string | undefined;
  /** Why the last attempt failed. */
  readonly refusal: string | undefined;
  readonly picker: ReactElement | undefined;
}

/** Turns clicks and drags on the board into legal moves. `closed` is the reason why none may be made now, if there is one. */
export function useMoveInput(
  position: Position,
  onMove: (move: Move, dragged: boolean) => void,
  closed?: string,
): MoveInput {
  const { rules, setup, moves } = position;
  const [latest, setAttempt] = useState<Attempt & { dragged?: boolean }>({ position });
  const {
    from,
    refusal,
    promotions,
    dragged = false,
  } = latest.position === position ? latest : ({} as Partial<typeof latest>);
  const pointed = usePointed(rules.board);
  const canLift = (cell: number): boolean => !closed && setup.pieces.get(cell)?.player === setup.turn;
  const clear = (): void => setAttempt({ position });
  useKeys({ Escape: clear });

  const make = (move: Move): void => {
    clear();
    onMove(move, dragged);
  };

  const choose = (cell: number): void => {
    const choices = moves.filter((move) => move.from === from && move.to === cell);
    if (closed) setAttempt({ position, refusal: { reason: closed } });
    else if (choices.length > 1) setAttempt({ position, from, promotions: choices });
    else if (choices[0]) make(choices[0]);
    else if (cell === from) clear();
    else if (canLift(cell) && !dragged) {
      const stuck = !moves.some((move) => move.from === cell);
      setAttempt({ position, from: cell, ...(stuck && { refusal: { reason: 'that piece has no legal move' } }) });
      bringIntoView(rules.board, [cell]);
    } else if (from !== undefined) setAttempt({ position, refusal: whyIllegal(position, from, cell) });
    else if (setup.pieces.has(cell)) setAttempt({ position, refusal: whyIllegal(position, cell, cell) });
    else clear();
  };

  const insight = from !== undefined && pointed !== undefined ? moveInsight(position, from, pointed) : undefined;
  return {
    handlers: {
      choose,
      canLift,
      lift: (cell) => setAttempt({ position, from: cell, dragged: true }),
      abandon: () => setAttempt({ position, from }),
    },
    layers: [
      from === undefined ? undefined : selectionLayer(position, from),
      insight,
      refusal && refusalLayer(refusal),
    ],
    note: insight?.note,
    refusal: refusal?.reason,
    picker: promotions && (
      <PromotionPicker
        rules={rules}

        moves={promotions}
        onPick={make}
        onCancel={clear}
      />
    ),
  };
}
