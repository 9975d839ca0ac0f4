import { nameOf, restingShapeOf, type Board } from '../../geometry/board.ts';
import { NET_ROOT } from '../../geometry/boards/net.ts';
import type { Shape } from '../../geometry/surface.ts';
import { parseCell } from '../../notation/tokens.ts';
import { aimAt, FROM_ABOVE, type Aim } from '../picture/aim.ts';
import { readNumber, type Params } from './params.ts';

/** How the board is posed, in any mode. */
export interface View {
  readonly shape: Shape;
  /** The level singled out in a stack. */
  readonly level?: number | undefined;
  /** The cell being looked straight at, without perspective. */
  readonly pole?: number | undefined;
}

/** The one direction from which a pose is meant to be seen, if it has one. */
export function heldAim(board: Board, { shape, pole }: View): Aim | undefined {
  if (shape.nesting > 0) return FROM_ABOVE;
  const cell = shape.unfolding > 0 ? NET_ROOT : pole;
  return cell === undefined ? undefined : aimAt(board, cell);
}

export function writeView(board: Board, { shape, level, pole }: View): Params {
  return {
    ...Object.fromEntries(
      board.adjustable.map((part) => [
        part,
        shape[part] === restingShapeOf(board)[part] ? undefined : `${shape[part]}`,
      ]),
    ),
    level: level?.toString(),
    pole: pole === undefined ? undefined : nameOf(board, pole),
  };
}

export function readView(board: Board, params: Params): View {
  const parts = board.adjustable.map(
    (part) => [part, readNumber(params, part, 0, 1) ?? restingShapeOf(board)[part]] as const,
  );
  const level = readNumber(params, 'level', 1, board.columns[0]?.length ?? 0);
  return {
    shape: { ...restingShapeOf(board), ...Object.fromEntries(parts) },
    level: level && Math.round(level),
    pole: params['pole'] && board.form === 'ball' ? parseCell(board, params['pole']) : undefined,
  };
}
