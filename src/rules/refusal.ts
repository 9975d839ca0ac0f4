import { minBy } from '../base/collections.ts';
import { nameOf } from '../geometry/board.ts';
import type { Path } from '../geometry/lines.ts';
import { attacksOn, checksOn, mayAimAt, obstacleOn, passedPawn, without, type Obstacle } from './inspect.ts';
import { PIECE_NAMES, type Placement } from './pieces.ts';
import type { Position } from './position.ts';
import { pathOf } from './routes.ts';
import { castlingGap, type Castling, type Rules } from './rules.ts';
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
  const by = obstacle.kind === 'piece' ? obstacle.cell : obstacle.by;
  const cell = nameOf(rules.board, obstacle.cell);
  const deed = {
    piece: 'is in the way',
    shadow: `shadows ${cell}`,
    attack: `attacks ${cell}, which the king must cross`,
  }[obstacle.kind];
  return { reason: `${pieceOn(rules, pieces, by)} ${deed}`, at: obstacle.cell, by };
}

/** Why the piece on `from` has no open route to `to`, or undefined if it has one. Its own king is not considered. */
export function whyNoRoute(
  rules: Rules,
  pieces: Placement,
  from: number,
  to: number,
  enPassant?: number,
): Refusal | undefined {
  const mover = pieces.get(from)!;
  const target = to === from ? undefined : pieces.get(to);
  const [kind, destination] = [PIECE_NAMES[mover.kind], nameOf(rules.board, to)];
  const routes = rules.routes(mover, from).filter((route) => route.to === to && (route.quiet || route.captures));
  if (routes.length === 0) return { reason: `${pieceOn(rules, pieces, from)} has no route to ${destination}` };
  if (target && !mayAimAt(rules, mover, target))
    return { reason: `${pieceOn(rules, pieces, to)} is on the same side`, at: to, by: to };

  const usable = routes.filter((route) =>
    target ? route.captures : route.quiet || (mover.kind === 'P' && to === enPassant),
  );
  if (usable.length === 0 && !target) return { reason: `a ${kind} goes to ${destination} only to capture` };
  if (usable.length === 0)
    return {
      reason: mover.kind === 'J' ? 'a jester never captures' : `a ${kind} cannot capture by that route`,
      at: to,
      by: to,
    };

  if (usable.some((route) => !obstacleOn(rules, pieces, from, route))) return undefined;
  const route = minBy(usable, ({ via }) => via.length)!;
  const obstacle = obstacleOn(rules, pieces, from, route)!;
  const { cells, line } = pathOf(from, route);
  const blocked = describeObstacle(rules, pieces, obstacle);
  return {
    ...blocked,
    reason: usable.length > 1 ? `${blocked.reason}, and no other route is open` : blocked.reason,
    path: { cells: cells.slice(0, cells.indexOf(obstacle.cell, 1) + 1), line },
  };
}

function whyKingIsUnsafe({ rules, setup }: Position, after: Placement): Refusal {
  const [check] = checksOn(rules, after, setup.turn);
  if (!check) return { reason: 'the rules do not allow it' };
  return { reason: `the king would be in check from ${pieceOn(rules, after, check.from)}`, by: check.from };
}

export function whyNoCastling(position: Position, castling: Castling): Refusal {
  const { rules, setup } = position;
  const { pieces, turn } = setup;
  if (rules.synchronous) return { reason: 'there is no castling in synchronous play' };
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
  return whyKingIsUnsafe(
    position,
    after.set(castling.king.at(-1)!, pieces.get(king)!).set(castling.rook.at(-1)!, pieces.get(rook)!),
  );
}

function whyJesterIsSafe({ rules, setup }: Position, from: number, to: number): Refusal | undefined {
  const { pieces } = setup;
  if (pieces.get(from)!.kind === 'K') return { reason: 'a king cannot take a jester' };
  const owner = pieces.get(to)!.player;
  const attackers = new Set(attacksOn(rules, pieces, to, owner).map((attack) => pieces.get(attack.from)!.player));
  const missing = [...rules.players.keys()].find((player) => player !== owner && !attackers.has(player));
  return missing === undefined
    ? undefined
    : { reason: `a jester can be taken only while ${playerName(rules, missing)} attacks her too` };
}

/** Why a move that is not among a position's legal moves is refused. */
export function whyIllegal(position: Position, from: number, to: number): Refusal {
  const { rules, setup } = position;
  const { pieces, turn, enPassant } = setup;
  const mover = pieces.get(from);
  if (position.moves.length === 0) return { reason: 'the game is over' };
  if (!mover) return { reason: `there is no piece on ${nameOf(rules.board, from)}` };
  if (mover.player !== turn)
    return {
      reason: `it is ${playerName(rules, turn)}'s turn, and ${pieceOn(rules, pieces, from)} is ${playerName(rules, mover.player)}'s`,
    };

  const castling = rules.castlings.find(
    ({ player, king }) => player === turn && king[0] === from && king.at(-1) === to,
  );
  if (castling && mover.kind === 'K') return whyNoCastling(position, castling);

  const target = to === from ? undefined : pieces.get(to);
  const refusal =
    whyNoRoute(rules, pieces, from, to, enPassant) ??
    (target?.kind === 'J' ? whyJesterIsSafe(position, from, to) : undefined);
  if (refusal) return refusal;
  if (target?.kind === 'K') return { reason: 'a king is never captured' };

  const after = without(pieces, from).set(to, mover);
  if (target?.kind === 'J') after.delete(to);
  const passing =
    mover.kind === 'P' &&
    to === enPassant &&
    rules.routes(mover, from).some((route) => route.to === to && route.captures);
  if (passing) after.delete(passedPawn(rules, turn, to));
  return whyKingIsUnsafe(position, after);
}
