import { nameOf } from '../../geometry/board.ts';
import { describeOutcome } from '../../notation/outcome.ts';
import type { Move, Position } from '../../rules/position.ts';
import { pieceName } from '../../rules/rules.ts';
import { describeTogether } from '../../rules/synchronous.ts';
import { playerName } from '../../rules/validate.ts';

/** A move in words, which a screen reader says better than SAN. */
function describeMove({ rules, setup }: Position, move: Move): string {
  const mover = playerName(rules, move.piece.player);
  if (move.castling) return `${mover} castled.`;
  const [from, to] = [nameOf(rules.board, move.from), nameOf(rules.board, move.to)];
  const victim = move.victim === undefined ? '' : `, taking a ${pieceName(rules, setup.pieces.get(move.victim)!.kind)}`;
  const sequel = move.exchange
    ? ', and left the board with her'
    : move.promotion
      ? `, and became a ${pieceName(rules, move.promotion)}`
      : '';
  return `${mover}’s ${pieceName(rules, move.piece.kind)} went ${from === to ? `right round from ${from}` : `from ${from} to ${to}`}${victim}${sequel}.`;
}

export const describeLastTurn = (before: Position, [first, second]: readonly Move[]): string =>
  !first
    ? `${playerName(before.rules, before.setup.turn)} passed.`
    : second
      ? describeTogether(before, first, second)
      : describeMove(before, first);

export function describeTurn(position: Position): string {
  const { rules, setup, outcome } = position;
  if (outcome) return `${describeOutcome(rules, outcome)}.`;
  if (rules.traits.simultaneous) return 'Both sides move.';
  const others = rules.players.flatMap((_, player) =>
    player !== setup.turn && position.isInCheck(player) ? ` ${playerName(rules, player)} is in check.` : [],
  );
  return `${playerName(rules, setup.turn)} ${position.isInCheck() ? 'is in check' : 'to move'}.${others.join('')}`;
}
