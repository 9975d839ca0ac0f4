import { useMemo, type ReactElement } from 'react';
import { unique } from '../../base/collections.ts';
import { whyIllegal } from '../../rules/illegal.ts';
import type { Move, Position } from '../../rules/position.ts';
import { isWaiver, sequelDue } from '../../rules/sequel.ts';
import { refusalLayer, type Layer } from '../../drawing/pieces.ts';
import { isLap, moveInsight, selectionLayer } from '../../drawing/play.ts';
import { scoutingOf } from '../illustrate/scouting.ts';
import { bringIntoView, usePointed } from '../stage/show.ts';
import { Button } from '../ui/Button.tsx';
import { describeRefusal, type MoveInput } from './move-input.ts';
import { PromotionPicker } from './PromotionPicker.tsx';
import { SpotPicker } from './SpotPicker.tsx';
import { usePendingMove } from './use-pending-move.ts';

interface Options {
  /** Why no move may be made now, as a clause. */
  readonly closed?: string | undefined;
  /** What is drawn for the piece that is chosen to move. */
  readonly showMoves?: ((position: Position, from: number) => Layer) | undefined;
  /** Moves of one group are not chosen among, and any of them is given. */
  readonly opponentPicks?: boolean;
}

/** Turns clicks and drags on the board into legal moves, and shows the moves of any other piece that is chosen. */
export function useMoveInput(
  position: Position,
  onMove: (move: Move, dragged: boolean) => void,
  { closed, showMoves = selectionLayer, opponentPicks = false }: Options = {},
): MoveInput {
  const { rules, setup } = position;
  const isSequelDue = !closed && sequelDue(rules, setup) !== undefined;
  const waiver = isSequelDue ? position.moves.find(({ code }) => isWaiver(code)) : undefined;
  const moves = position.moves.filter((move) => move !== waiver);
  const {
    from,
    scouted,
    refusal,
    options,
    dragged = false,
    setPending,
    clear,
    dragging,
  } = usePendingMove<Move>(position);
  const pointed = usePointed(rules.board);
  const canLift = (cell: number): boolean =>
    isSequelDue
      ? moves.some((move) => move.from === cell && move.to !== cell)
      : !closed && setup.pieces.get(cell)?.player === setup.turn;

  const scouting = useMemo(
    () => (scouted === undefined ? undefined : scoutingOf(position, scouted)),
    [position, scouted],
  );
  const selection = useMemo(
    () => (from === undefined ? undefined : showMoves(position, from)),
    [position, from, showMoves],
  );

  const make = (move: Move): void => {
    clear();
    onMove(move, dragged);
  };

  const isOnTheSpot = (move: Move): boolean => move.from === move.to && !isLap(position, move);

  /** Makes one of some moves that have the same two cells. */
  const settle = (choices: readonly Move[]): void => {
    const groups = unique(choices.map(({ code }) => (opponentPicks ? (rules.groupOf?.(code) ?? code) : code)));
    if (groups.length === 1 && !isOnTheSpot(choices[0]!)) make(choices[0]!);
    else setPending({ from: choices[0]!.from, options: choices });
  };

  const choose = (cell: number): void => {
    const choices = moves.filter((move) => move.from === from && move.to === cell);
    // A sequel that has only one place to go needs no second click.
    const sequels = isSequelDue && !dragged ? moves.filter((move) => move.from === cell) : [];
    if (cell === scouted) clear();
    else if (unique(sequels.map(({ to }) => to)).length === 1) settle(sequels);
    else if (isSequelDue && !canLift(cell) && choices.length === 0)
      setPending({ refusal: whyIllegal(position, cell, cell) });
    else if (setup.pieces.has(cell) && !canLift(cell) && (closed || from === undefined)) {
      setPending({ scouted: cell });
      bringIntoView(rules.board, [cell]);
    } else if (closed) setPending({ refusal: { reason: closed } });
    else if (choices.length > 0) settle(choices);
    else if (cell === from) clear();
    else if (canLift(cell) && !dragged) {
      const stuck = !moves.some((move) => move.from === cell);
      setPending({ from: cell, ...(stuck && { refusal: { reason: 'that piece has no legal move' } }) });
      bringIntoView(rules.board, [cell]);
    } else if (from !== undefined) setPending({ refusal: whyIllegal(position, from, cell) });
    else if (scouting?.targets.includes(cell)) setPending({ refusal: whyIllegal(position, scouted!, cell) });
    else clear();
  };

  const insight =
    pointed === undefined
      ? undefined
      : from === undefined
        ? scouting?.insightAt(pointed)
        : moveInsight(position, from, pointed);
  // Where a sequel may be waived, nearly every piece can make one, and to mark them would say nothing.
  const due: Layer | undefined =
    isSequelDue && !waiver
      ? { marks: unique(moves.map((move) => move.from)).map((cell) => ({ cell, kind: 'due' })) }
      : undefined;
  const dialog = (choices: readonly Move[]): ReactElement =>
    isOnTheSpot(choices[0]!) ? (
      <SpotPicker position={position} moves={choices} onPick={make} onCancel={clear} />
    ) : (
      <PromotionPicker rules={rules} moves={choices} onPick={make} onCancel={clear} />
    );
  return {
    handlers: { choose, canLift, ...dragging },
    layers: [selection ?? scouting ?? due, insight, refusal && refusalLayer(refusal)],
    note: insight?.note,
    chosen: from ?? scouted,
    remark: scouting?.remark,
    refusal: refusal && describeRefusal(refusal),
    picker: options
      ? dialog(options)
      : waiver && (
          <div className="steps">
            <div className="row">
              <Button tone="primary" onClick={() => make(waiver)}>
                End turn
              </Button>
              <span className="aside">or choose a piece on the board</span>
            </div>
          </div>
        ),
  };
}
