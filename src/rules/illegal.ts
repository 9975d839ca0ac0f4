import { withArticle } from '../base/words.ts';
import { nameOf } from '../geometry/board.ts';
import { checksAfterEffects, checksOn, obstacleOn, passedPawn, takesInPassing, without } from './inspect.ts';
import { isKing, type Placement } from './pieces.ts';
import type { Position } from './position.ts';
import { describeObstacle, whyNoRoute, type Refusal } from './refusal.ts';
import { castlingGap, kingName, pieceName, pieceOn, playerName, type Castling } from './rules.ts';
import { sequelDue } from './sequel.ts';

// Why a move is illegal in a position, where more than its route may be to blame.

function whyKingIsUnsafe({ rules, setup }: Position, after: Placement): Refusal {
  const [check] = checksOn(rules, after, setup.turn);
  const king = `the ${kingName(rules)}`;
  if (check) return { reason: `${king} would be in check from ${pieceOn(rules, after, check.from)}`, by: check.from };
  const judge = rules.hooks.find(({ isSafe }) => isSafe);
  return { reason: judge ? `${king} would not be safe under ${judge.name}` : 'the rules do not allow it' };
}

/** The reason of the first rule that forbids a move, if it is a candidate or a capture that is not. */
function whyRuledOut(position: Position, from: number, to: number): Refusal | undefined {
  const isCandidate = position.candidates.some((move) => move.from === from && move.to === to);
  const asked = position.rules.hooks.filter(({ filter }) => isCandidate || !filter);
  const reason = asked.map((rule) => rule.whyNot?.(position, from, to)).find(Boolean);
  return reason ? { reason } : undefined;
}

export function whyNoCastling(position: Position, castling: Castling): Refusal {
  const { rules, setup } = position;
  const { pieces, turn } = setup;
  if (castling.barredBy) return { reason: `${castling.name} is not allowed under ${castling.barredBy}` };
  const [king, rook] = [castling.king[0]!, castling.rook[0]!];
  if (!setup.castling.includes(rook))
    return { reason: `${playerName(rules, turn)} has lost the right to castle with ${nameOf(rules.board, rook)}` };
  if (position.isInCheck()) return { reason: 'a king in check cannot castle' };
  const route = { via: castlingGap(castling), to: king, quiet: true, captures: false, attacks: false };
  const obstacle =
    obstacleOn(rules, pieces, king, route) ??
    obstacleOn(rules, pieces, king, { ...route, via: castling.king.slice(1, -1), guarded: true });
  if (obstacle) return describeObstacle(rules, pieces, obstacle);
  const after = without(without(pieces, king), rook);
  return (
    whyRuledOut(position, king, castling.king.at(-1)!) ??
    whyKingIsUnsafe(
      position,
      after.set(castling.king.at(-1)!, pieces.get(king)!).set(castling.rook.at(-1)!, pieces.get(rook)!),
    )
  );
}

/** Why a move that is not among a position's legal moves is refused. */
export function whyIllegal(position: Position, from: number, to: number): Refusal {
  const { rules, setup } = position;
  const { pieces, turn, enPassant } = setup;
  const mover = pieces.get(from);
  if (position.moves.length === 0) return { reason: 'the game is over' };
  const sequel = sequelDue(rules, setup);
  if (sequel) return { reason: `${playerName(rules, turn)} has first to ${sequel.task}` };
  if (!mover) return { reason: `there is no piece on ${nameOf(rules.board, from)}` };
  if (mover.player !== turn)
    return {
      reason: `it is ${playerName(rules, turn)}'s turn, and ${pieceOn(rules, pieces, from)} is ${playerName(rules, mover.player)}'s`,
    };

  const castling = rules.castlings.find(
    ({ player, king }) => player === turn && king[0] === from && king.at(-1) === to,
  );
  const isOwnMove = rules.routes(mover, from).some((route) => route.to === to && (route.quiet || pieces.has(to)));
  if (castling && isKing(mover) && !isOwnMove) return whyNoCastling(position, castling);

  const target = to === from ? undefined : pieces.get(to);
  const refusal = whyNoRoute(rules, pieces, from, to, enPassant, setup.castling) ?? whyRuledOut(position, from, to);
  if (refusal) return refusal;
  if (isKing(mover) && !isOwnMove && rules.unmoved.some(({ cell }) => cell === from) && position.isInCheck())
    return { reason: 'a king in check has only his usual move' };
  const passer = !target && takesInPassing(rules, mover, to, enPassant) ? passedPawn(rules, turn, to) : undefined;
  const victim = target ?? pieces.get(passer ?? -1);
  const capture = victim && rules.capture(mover, victim);
  if (capture === 'barred') return { reason: `${withArticle(pieceName(rules, victim!.kind))} is never captured` };

  const actual = checksAfterEffects(rules, setup, from, to);
  if (actual.checks.length > 0) return whyKingIsUnsafe(position, actual.pieces);
  const after = without(without(pieces, passer ?? to), from);
  if (capture !== 'exchange') after.set(to, mover);
  return whyKingIsUnsafe(position, after);
}
