import { whyIllegal } from '../../../../rules/illegal.ts';
import type { Move, Position } from '../../../../rules/position.ts';
import { refusalLayer } from '../../../../drawing/pieces.ts';
import { moveInsight, selectionLayer } from '../../../../drawing/play.ts';
import { describeRefusal, type MoveInput } from '../../../features/move-input.ts';
import { usePendingMove } from '../../../features/use-pending-move.ts';
import { usePointed } from '../../../stage/show.ts';

/** The piece on `from` is always in hand, so each move is one click. A pawn becomes the first piece that it can. */
export function useWalkInput(
  position: Position,
  from: number | undefined,
  onMove: (move: Move, dragged: boolean) => void,
): MoveInput {
  const { refusal, dragged = false, setPending, clear, dragging } = usePendingMove<never>(position);
  const pointed = usePointed(position.rules.board);
  const insight = from === undefined || pointed === undefined ? undefined : moveInsight(position, from, pointed);

  const choose = (to: number): void => {
    if (from === undefined || to === from) return clear();
    const move = position.moves.find((candidate) => candidate.from === from && candidate.to === to);
    if (!move) return setPending({ refusal: whyIllegal(position, from, to) });
    clear();
    onMove(move, dragged);
  };
  return {
    handlers: { choose, canLift: (cell) => cell === from, ...dragging },
    layers: [
      from === undefined ? undefined : selectionLayer(position, from),
      insight,
      refusal && refusalLayer(refusal),
    ],
    note: insight?.note,
    refusal: refusal && describeRefusal(refusal),
    remark: undefined,
    chosen: from,
    picker: undefined,
  };
}
