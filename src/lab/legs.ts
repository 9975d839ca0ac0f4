import { groupBy, oncePer } from '../base/collections.ts';
import { pieceCode } from '../rules/core/codes.ts';
import { openRoutes, shortestTo } from '../rules/inspect.ts';
import type { Piece } from '../rules/pieces.ts';
import type { Move, Position } from '../rules/position.ts';
import type { Rules } from '../rules/rules.ts';
import type { Leg } from './reach.ts';

/** The shortest way that a move can have gone. */
export const legOf = ({ rules, setup }: Position, { from, to }: Move): Leg => ({
  from,
  route: shortestTo(openRoutes(rules, setup.pieces, from, setup.enPassant), to)!,
});

const arrivalsOf = oncePer<Rules, Map<number, Map<number, Leg[]>>>(() => new Map());

/** Every leg by which a piece could come to a cell on an empty board. */
export function legsTo(rules: Rules, piece: Piece, cell: number): readonly Leg[] {
  const [known, code] = [arrivalsOf(rules), pieceCode(piece)];
  if (!known.has(code)) {
    const legs = rules.board.cells.flatMap(({ index: from }) =>
      rules.routes(piece, from).flatMap((route) => (route.to === from ? [] : { from, route })),
    );
    known.set(
      code,
      groupBy(legs, ({ route }) => route.to),
    );
  }
  return known.get(code)!.get(cell) ?? [];
}
