import { minBy } from '../base/collections.ts';
import { pieceCode } from '../rules/core/codes.ts';
import { checksOn, without } from '../rules/inspect.ts';
import { isKing, isPawn, type Placement } from '../rules/pieces.ts';
import type { Move, Position } from '../rules/position.ts';
import type { Rules } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { seenBy } from '../rules/synchronous.ts';
import { waysFrom } from './reach.ts';

export const DEFENDER = 0;
export const RAIDER = 1;
/** More moves than any way takes. It is finite, so that some move is the best even if none opens a way. */
const NO_WAY = 99;

/** The cell of the raider's strongest officer, which is the essay's queen. */
export const raiderOf = ({ pieces }: Setup, values: Int32Array): number | undefined =>
  minBy(
    [...pieces].filter(([, piece]) => piece.player === RAIDER && !isKing(piece) && !isPawn(piece)),
    ([, piece]) => -values[pieceCode(piece)]!,
  )?.[0];

/** The first cells of the queen's quickest ways to a capture, and how many moves those take. */
function approachOf(rules: Rules, pieces: Placement, queen: number): { cells: number[]; moves: number } {
  const ways = [...waysFrom(rules, pieces, queen)]
    .filter(([cell]) => pieces.get(cell)?.player === DEFENDER && !isKing(pieces.get(cell)))
    .map(([, way]) => way);
  const moves = Math.min(NO_WAY, ...ways.map((way) => way.length));
  return { cells: ways.filter((way) => way.length === moves).map(([first]) => first!.route.to), moves };
}

/**
 * The essay's plan. The raider clears a path and sends the queen straight in. After her first
 * capture she moves as she likes, and no other piece moves unless the king is attacked.
 */
export function raidersMoves(position: Position, queen: number, hasCaptured: boolean): readonly Move[] {
  const { rules, setup, moves } = seenBy(position, RAIDER);
  const { pieces } = setup;
  if (checksOn(rules, pieces, RAIDER).length > 0) return moves;
  const hers = moves.filter(({ from, to }) => from === queen && pieces.get(to)?.player !== RAIDER);
  const { cells } = approachOf(rules, pieces, queen);
  const planned = hasCaptured ? hers : hers.filter(({ to }) => cells.includes(to));
  if (planned.length > 0) return planned;
  const clearing = moves.filter(({ from, victim }) => from !== queen && victim === undefined);
  const best = minBy(
    clearing,
    ({ from, to, piece }) => approachOf(rules, without(pieces, from).set(to, piece), queen).moves,
  );
  return best ? [best] : moves;
}
