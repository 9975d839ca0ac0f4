import { nameOf, type Board } from '../geometry/board.ts';
import { isPawn } from '../rules/pieces.ts';
import type { Move, Position } from '../rules/position.ts';
import { isSequel, isWaiver } from '../rules/sequel.ts';
import type { Try } from '../rules/umpire.ts';

const promotionSign = ({ promotion }: Try): string => (promotion ? `=${promotion}` : '');

/** Origin and destination alone, such as `e7-e8=Q`. It names a move whatever else could go there. */
export const makeLongMove = (board: Board, move: Try): string =>
  `${nameOf(board, move.from)}-${nameOf(board, move.to)}${promotionSign(move)}`;

/** How a turn is given up, and so how a sequel is done without. */
export const NO_MOVE = '--';

/** Whether a move is one that its piece has only by loan. */
export const isLent = ({ rules }: Position, { piece, from, to }: Move): boolean =>
  rules.lending !== undefined && !rules.routes(piece, from).some((route) => route.to === to);

/** As much of the origin as tells a move from those of like pieces, with the sign that follows it. */
function originSign(position: Position, move: Move): string {
  const { cells } = position.rules.board;
  const { name, file, rank } = cells[move.from]!;
  const captures = move.victim !== undefined;
  const rivals = position.movesTo(move.to, move.piece.kind).filter((other) => other.from !== move.from);
  const sharedBy = (others: readonly Move[], part: 'file' | 'rank'): boolean =>
    file === undefined || others.some((other) => cells[other.from]![part] === cells[move.from]![part]);

  if (isPawn(move.piece)) {
    const alike = rivals.filter((other) => (other.victim !== undefined) === captures);
    if (captures) return `${sharedBy(alike, 'file') ? name : file}x`;
    return isLent(position, move) || alike.some((other) => !isLent(position, other)) ? `${name}-` : '';
  }
  const hint = rivals.length === 0 ? '' : !sharedBy(rivals, 'file') ? file : !sharedBy(rivals, 'rank') ? rank : name;
  return `${move.piece.kind}${hint}${captures ? 'x' : ''}`;
}

/** A move's SAN without its sign of check. */
export function makeBareSan(position: Position, move: Move): string {
  if (isWaiver(move.code)) return NO_MOVE;
  const origin = (): string => (isSequel(move.code) && move.from === move.to ? '' : originSign(position, move));
  return move.castling?.name ?? `${origin()}${nameOf(position.rules.board, move.to)}${promotionSign(move)}`;
}

export function checkSignOf({ code }: Move, after: Position): string {
  if (!after.hasCheck) return '';
  return after.isCheckmate ? '#' : isWaiver(code) ? '' : '+';
}

/** Standard algebraic notation over the board's own cell names. */
export const makeSan = (position: Position, move: Move, after?: Position): string =>
  makeBareSan(position, move) + checkSignOf(move, after ?? position.play(move));
