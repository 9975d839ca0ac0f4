import { minBy, uniqueBy } from '../base/collections.ts';
import { withArticle } from '../base/words.ts';
import { nameOf } from '../geometry/board.ts';
import type { Path } from '../geometry/lines.ts';
import {
  checksAfterEffects,
  checksOn,
  mayAimAt,
  obstacleOn,
  passedPawn,
  routesFrom,
  takesInPassing,
  without,
  type Obstacle,
} from './inspect.ts';
import { isKing, type Placement } from './pieces.ts';
import type { Position } from './position.ts';
import { pathOf } from './routes.ts';
import { castlingGap, kingName, pieceName, type Castling, type Rules } from './rules.ts';
import { sequelDue } from './sequel.ts';
import { isBeyond } from './tags.ts';
import { pieceOn, playerName } from './validate.ts';

/** Why a piece cannot go to a cell, and what to point at. */
export interface Refusal {
  /** A clause: "the pawn on e4:1 shadows e4:2". */
  readonly reason: string;
  /** The cell where the move fails. */
  readonly at?: number;
  /** The cell of the piece to blame. */
  readonly by?: number;
  /** The part of the route that is open, up to and including `at`. */
  readonly path?: Path;
}

function describeObstacle(rules: Rules, pieces: Placement, obstacle: Obstacle): Refusal {
  const cell = nameOf(rules.board, obstacle.cell);
  if (obstacle.kind === 'no-hurdle') return { reason: `there is no piece on ${cell} to hop over`, at: obstacle.cell };
  const by = 'by' in obstacle ? obstacle.by : obstacle.cell;
  const deed = {
    piece: 'is in the way',
    shadow: `shadows ${cell}`,
    attack: `attacks ${cell}, which the ${kingName(rules)} must cross`,
  }[obstacle.kind];
  return { reason: `${pieceOn(rules, pieces, by)} ${deed}`, at: obstacle.cell, by };
}

/** Why the piece on `from` has no open route to `to`, or undefined if it has one. Its own king is not considered. */
export function whyNoRoute(
  rules: Rules,
  pieces: Placement,
  from: number,
  to: number,
  enPassant: readonly number[] = [],
  rights: readonly number[] = [],
): Refusal | undefined {
  const mover = pieces.get(from)!;
  const target = to === from ? undefined : pieces.get(to);
  const [kind, destination] = [pieceName(rules, mover.kind), nameOf(rules.board, to)];
  const routes = routesFrom(rules, pieces, from, rights).filter(
    (route) => route.to === to && (route.quiet || route.captures),
  );
  if (routes.length === 0) {
    if (routesFrom(rules, pieces, from, [from]).some((route) => route.unmoved && route.to === to))
      return { reason: `only ${withArticle(kind)} that has never moved may go to ${destination}` };
    const isOwnMove = rules.types[mover.kind]!.routes(from, mover.player).some((route) => route.to === to);
    const reason = isOwnMove
      ? rules.hooks.map((rule) => rule.whyNoRoute?.(rules.board, from, to)).find(Boolean)
      : undefined;
    return { reason: reason ?? `${pieceOn(rules, pieces, from)} has no route to ${destination}` };
  }
  if (target && isBeyond(target) !== isBeyond(mover))
    return { reason: `${pieceOn(rules, pieces, to)} has that cell on the other board`, at: to, by: to };
  if (target && !mayAimAt(rules, mover, target))
    return { reason: `${pieceOn(rules, pieces, to)} is on the same side`, at: to, by: to };

  const usable = routes.filter((route) =>
    target ? route.captures : route.quiet || takesInPassing(rules, mover, to, enPassant),
  );
  if (usable.length === 0 && !target) return { reason: `${withArticle(kind)} goes to ${destination} only to capture` };
  if (usable.length === 0)
    return {
      reason: `${withArticle(kind)} ${rules.routes(mover, from).some(({ captures }) => captures) ? 'cannot capture by that route' : 'never captures'}`,
      at: to,
      by: to,
    };

  if (usable.some((route) => !obstacleOn(rules, pieces, from, route))) return undefined;
  // Of a hopper's routes along one way, the one to explain has its hurdle under a piece, if any has.
  const route = minBy(
    usable,
    ({ via, hurdle }) => via.length + (hurdle === undefined || pieces.has(via[hurdle]!) ? 0 : 0.5),
  )!;
  const obstacle = obstacleOn(rules, pieces, from, route)!;
  const { cells, line } = pathOf(from, route);
  const hasChoice = usable.some(({ via, hurdle }) => hurdle !== route.hurdle && via.join() === route.via.join());
  const blocked =
    obstacle.kind === 'no-hurdle' && hasChoice
      ? { reason: `there is no piece between ${nameOf(rules.board, from)} and ${destination} to hop over` }
      : describeObstacle(rules, pieces, obstacle);
  return {
    ...blocked,
    reason:
      uniqueBy(usable, ({ via }) => via.join()).length > 1
        ? `${blocked.reason}, and no other route is open`
        : blocked.reason,
    path: { cells: cells.slice(0, cells.indexOf(obstacle.cell, 1) + 1 || undefined), line },
  };
}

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
