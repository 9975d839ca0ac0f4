import { minBy } from '../../base/collections.ts';
import { destinationOf, originOf } from '../../rules/core/codes.ts';
import { isKing } from '../../rules/pieces.ts';
import type { Move, Position } from '../../rules/position.ts';
import { inTurnFrom } from '../players.ts';
import { hasTactics } from '../requirements.ts';
import { matedBy, scratchWith } from '../scratch.ts';
import { balanceOf, exchangeOn, MARGIN } from './exchange.ts';

// Each of these finds nothing under rules that have no tactics of the usual kind.

/** A piece that is attacked and not enough defended. */
export interface Loose {
  readonly cell: number;
  /** The cell of the piece that should take it, and where that lands. */
  readonly from: number;
  readonly to: number;
  /** What its captor's side would be up, in hundredths of a pawn. */
  readonly gain: number;
}

/** The pieces that some of `players` could win, if it were their turn. The greatest gain comes first. */
export function loosePieces(position: Position, players: readonly number[] = inTurnFrom(position.rules, 0)): Loose[] {
  if (!hasTactics(position.rules)) return [];
  return [...position.setup.pieces]
    .flatMap(([cell, piece]) => {
      const ways = players.flatMap((player): Loose | [] => {
        if (player === piece.player || isKing(piece)) return [];
        const { gains, line } = exchangeOn(position, cell, player);
        const gain = gains[player]!;
        // With three players, a capture may pay only because the third joins in.
        if (gain < MARGIN || gains[piece.player]! > -MARGIN) return [];
        return { cell, from: originOf(line[0]!), to: destinationOf(line[0]!), gain };
      });
      return minBy(ways, ({ gain }) => -gain) ?? [];
    })
    .sort((a, b) => b.gain - a.gain || a.cell - b.cell);
}

/** Whether the piece would be lost where it lands, for less than it is worth. */
export const losesPiece = (position: Position, move: Move): boolean =>
  hasTactics(position.rules) && balanceOf(position, move) <= -MARGIN;

/** A move that would mate. */
export interface MateThreat {
  readonly player: number;
  readonly from: number;
  readonly to: number;
  readonly mated: number;
}

/** A mate in one that a player has, or would have if it were their turn. Nobody can be supposed to pass in check. */
export function mateBy(position: Position, player: number): MateThreat | undefined {
  const { rules, setup } = position;
  if (!hasTactics(rules)) return undefined;
  const order = inTurnFrom(rules, setup.turn);
  if (order.slice(0, order.indexOf(player)).some((passer) => position.isInCheck(passer))) return undefined;
  const scratch = scratchWith(position);
  const { state, kernel, buffer } = scratch;
  for (const move of buffer.subarray(0, kernel.movesOf(player, buffer))) {
    state.make(move);
    const mated = matedBy(scratch, player);
    state.unmake(move);
    if (mated !== undefined) return { player, from: originOf(move), to: destinationOf(move), mated };
  }
  return undefined;
}

/** The first mate that would lose a player the game. Among three, it may be of someone else's king. */
export const mateAgainst = (position: Position, player: number): MateThreat | undefined =>
  inTurnFrom(position.rules, position.setup.turn)
    .map((other) => (other === player ? undefined : mateBy(position, other)))
    .find(Boolean);
