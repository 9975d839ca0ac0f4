import { nameOf, type Board } from '../geometry/board.ts';
import { isPawn } from '../rules/pieces.ts';
import type { Move, Position } from '../rules/position.ts';

const promotionOf = (move: Move): string => (move.promotion ? `=${move.promotion}` : '');

/** Origin and destination alone, such as `e7-e8=Q`. It names a move whatever else could go there. */
export const makeLongMove = (board: Board, move: Move): string =>
  `${nameOf(board, move.from)}-${nameOf(board, move.to)}${promotionOf(move)}`;

/** As much of the origin as tells a move from those of like pieces, with the sign that follows it. */
function originOf(position: Position, move: Move): string {
  const { cells } = position.rules.board;
  const { name, file, rank } = cells[move.from]!;
  const captures = move.victim !== undefined;
  const rivals = position.movesTo(move.to, move.piece.kind).filter((other) => other.from !== move.from);
  const sharedBy = (others: readonly Move[], part: 'file' | 'rank'): boolean =>
    file === undefined || others.some((other) => cells[other.from]![part] === cells[move.from]![part]);

  if (isPawn(move.piece)) {
    const alike = rivals.filter((other) => (other.victim !== undefined) === captures);
    if (captures) return `${sharedBy(alike, 'file') ? name : file}x`;
    return alike.length > 0 ? `${name}-` : '';
  }
  const hint = rivals.length === 0 ? '' : !sharedBy(rivals, 'file') ? file : !sharedBy(rivals, 'rank') ? rank : name;
  return `${move.piece.kind}${hint}${captures ? 'x' : ''}`;
}

/** A move's SAN without its sign of check. */
export const makeBareSan = (position: Position, move: Move): string =>
  move.castling?.name ?? `${originOf(position, move)}${nameOf(position.rules.board, move.to)}${promotionOf(move)}`;

export const checkSignOf = (after: Position): string => (!after.hasCheck ? '' : after.isCheckmate ? '#' : '+');

/** Standard algebraic notation over the board's own cell names. */
export const makeSan = (position: Position, move: Move, after?: Position): string =>
  makeBareSan(position, move) + checkSignOf(after ?? position.play(move));
