import { LOOK_ONLY } from '../../../drawing/picture.ts';
import { nameOf } from '../../../geometry/board.ts';
import { groupsOf } from '../../../rules/groups.ts';
import type { Move, Position } from '../../../rules/position.ts';
import { describeRefusal, type MoveInput } from '../../features/move-input.ts';
import { PromotionPicker } from '../../features/PromotionPicker.tsx';
import { usePendingMove } from '../../features/use-pending-move.ts';
import { useMoveInput } from '../../features/use-move-input.tsx';
import { byPiece, namingInsight } from '../../illustrate/picking.ts';
import { usePointed } from '../../stage/show.ts';

/** One click on a cell names it. A piece may be chosen or dragged first, as in chess, though another may then be picked. */
export function useNaming(position: Position, closed: string | undefined, onName: (group: number) => void): MoveInput {
  const { rules, setup, moves } = position;
  const input = useMoveInput(position, ({ code }) => onName(rules.groupOf!(code)), { closed });
  const pointed = usePointed(rules.board);
  const isOwn = (cell: number | undefined): boolean => setup.pieces.get(cell ?? -1)?.player === setup.turn;
  const from = isOwn(input.chosen) ? input.chosen : undefined;

  function groupAt(cell: number | undefined): number | undefined {
    const move = moves.find((own) => own.to === cell && (from === undefined ? !isOwn(cell) : own.from === from));
    return move && !closed ? rules.groupOf!(move.code) : undefined;
  }

  const group = groupAt(pointed);
  const insight = group === undefined ? undefined : namingInsight(position, groupsOf(position).get(group)!);
  return {
    ...input,
    handlers: {
      ...input.handlers,
      choose(cell) {
        const named = groupAt(cell);
        if (named === undefined) input.handlers.choose(cell);
        else onName(named);
      },
    },
    layers: [...input.layers, insight],
    note: insight?.note ?? input.note,
  };
}

/** A click on one of the pieces that could go to the named cell picks it. */
export function usePicking(
  { rules }: Position,
  choices: readonly Move[] | undefined,
  closed: string | undefined,
  onPick: (move: Move) => void,
): MoveInput {
  const { refusal, options, setPending, clear } = usePendingMove<Move>(choices);
  const pick = (move: Move): void => {
    clear();
    onPick(move);
  };

  function choose(cell: number): void {
    const isOnePiece = byPiece(choices!).length === 1;
    const moves = choices!.filter(({ from, to }) => from === cell || (isOnePiece && to === cell));
    if (closed) setPending({ refusal: { reason: closed } });
    else if (moves.length === 1) pick(moves[0]!);
    else if (moves.length > 1) setPending({ options: moves });
    else setPending({ refusal: { reason: `pick a piece with an arrow to ${nameOf(rules.board, choices![0]!.to)}` } });
  }

  return {
    handlers: { ...LOOK_ONLY, choose },
    layers: [],
    note: undefined,
    chosen: undefined,
    remark: undefined,
    refusal: refusal && describeRefusal(refusal),
    picker: options && <PromotionPicker rules={rules} moves={options} onPick={pick} onCancel={clear} />,
  };
}
