import { useState } from 'react';
import type { Motion } from '../../../../drawing/picture.ts';
import { figureOf, refusalLayer } from '../../../../drawing/pieces.ts';
import { routeInsight } from '../../../../drawing/pointing.ts';
import { pathOfTry, routesOpen, triesLayer } from '../../../../drawing/veil.ts';
import type { Rules } from '../../../../rules/rules.ts';
import { whyNoTry } from '../../../../rules/try-refusal.ts';
import { openingsIn, piecesIn, tryOf, type Try, type Veil } from '../../../../rules/umpire.ts';
import { describeRefusal, type MoveInput } from '../../../features/move-input.ts';
import { PromotionPicker } from '../../../features/PromotionPicker.tsx';
import { usePendingMove } from '../../../features/use-pending-move.ts';
import { setOff } from '../../../picture/motion.ts';
import { bringIntoView, usePointed } from '../../../stage/show.ts';

export interface TryInput extends Omit<MoveInput, 'chosen' | 'remark'> {
  readonly motion: Motion | undefined;
}

/** The journey of the viewer's own move, when the umpire has just let it stand. */
function useOwnMotion(rules: Rules, veil: Veil, dragged: number | undefined): Motion | undefined {
  const [shown, setShown] = useState<{ veil: Veil; motion?: Motion | undefined }>({ veil });
  const heard = shown.veil.calls.length;
  if (heard === veil.calls.length) return shown.motion;
  const [call, before] = [veil.calls[heard], piecesIn(shown.veil)];
  const own = call?.type === 'moved' && dragged !== heard ? call.own : undefined;
  const piece = own && before.get(own.from);
  const journeys = piece
    ? [{ path: pathOfTry(rules, shown.veil, own), figure: { cell: own.from, ...figureOf(rules, piece) } }]
    : [];
  setShown({ veil, motion: setOff(journeys) });
  return undefined;
}

/** Turns clicks and drags into tries. `closed` is the reason why none may be made now, if there is one. */
export function useTryInput(
  rules: Rules,
  veil: Veil,
  closed: string | undefined,
  onTry: (chosen: Try) => void,
): TryInput {
  const calls = veil.calls.length;
  const { from, dragged, refusal, options, setPending, clear, dragging } = usePendingMove<Try>(calls);
  const [draggedAt, setDraggedAt] = useState<number>();
  const pointed = usePointed(rules.board);
  const pieces = piecesIn(veil);
  const canLift = (cell: number): boolean => !closed && pieces.has(cell);

  function make(chosen: Try): void {
    clear();
    setDraggedAt(dragged ? calls : undefined);
    onTry(tryOf(chosen));
  }

  function choose(cell: number): void {
    const choices = openingsIn(rules, veil).tries.filter((open) => open.from === from && open.to === cell);
    if (closed) setPending({ refusal: { reason: closed } });
    else if (choices.length > 1) setPending({ from, dragged, options: choices });
    else if (choices[0]) make(choices[0]);
    else if (cell === from) clear();
    else if (canLift(cell) && !dragged) {
      setPending({ from: cell });
      bringIntoView(rules.board, [cell]);
    } else if (from === undefined) clear();
    else setPending({ refusal: whyNoTry(rules, veil, { from, to: cell }) });
  }

  const routes = from === undefined ? [] : routesOpen(rules, veil, from).filter(({ to }) => to === pointed);
  const insight = routes.length > 0 ? routeInsight(rules, from!, routes) : undefined;
  return {
    handlers: { choose, canLift, ...dragging },
    layers: [triesLayer(rules, veil, from), insight, refusal && refusalLayer(refusal)],
    motion: useOwnMotion(rules, veil, draggedAt),
    note: insight?.note,
    refusal: refusal && describeRefusal(refusal),
    picker: options && (
      <PromotionPicker
        rules={rules}
        moves={options.map((open) => ({ ...open, promotion: open.promotion, piece: pieces.get(open.from)! }))}
        onPick={make}
        onCancel={clear}
      />
    ),
  };
}
