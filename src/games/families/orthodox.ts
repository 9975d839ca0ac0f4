import { range } from '../../base/numbers.ts';
import type { Board } from '../../geometry/board.ts';
import { fileOf, rankOf, SIZE, squareAt, SQUARES } from '../../geometry/boards/squares.ts';
import { naturalMovement, type Movement } from '../../rules/movement.ts';
import { hostile, leap, peaceful, type Route } from '../../rules/routes.ts';
import type { Castling, RuleSet } from '../../rules/rules.ts';
import { usualPieces } from '../../rules/usual-pieces.ts';
import { TWO_PLAYERS } from '../definition.ts';
import { squareCompass } from './square-compass.ts';

const BACK_RANK = 'RNBQKBNR';
const KING_FILE = BACK_RANK.indexOf('K');

const homeRank = (player: number): number => player * (SIZE - 1);

/** Pawns capture wherever the board joins a square to one on the next rank and file, so over a seam if it has one. */
function pawnRoutes(board: Board, player: number, from: number): Route[] {
  const [file, rank, forward] = [fileOf(from), rankOf(from), player === 0 ? 1 : -1];
  if (from >= SQUARES.length || rank === homeRank(1 - player)) return [];
  const ahead = squareAt(file, rank + forward);
  const captures = board.cells[ahead]!.neighbours.filter(
    (cell) => cell < SQUARES.length && rankOf(cell) === rankOf(ahead),
  );
  const double =
    rank === homeRank(player) + forward
      ? [{ ...peaceful(leap(squareAt(file, rank + 2 * forward), [ahead])), enPassant: ahead }]
      : [];
  return [peaceful(leap(ahead)), ...double, ...captures.map((cell) => hostile(leap(cell)))];
}

function castlings(player: number, turned: number): Castling[] {
  const walk = (file: number, steps: number): number[] =>
    range(Math.abs(steps) + 1).map((step) => squareAt(turned + file + step * Math.sign(steps), homeRank(player)));
  return [
    { player, name: 'O-O', king: walk(KING_FILE, 2), rook: walk(SIZE - 1, -2) },
    { player, name: 'O-O-O', king: walk(KING_FILE, -2), rook: walk(0, 3) },
  ];
}

interface Departures {
  readonly movement?: Movement;
  /** By how many files Black's back rank is turned. */
  readonly blackTurned?: number;
}

/** Ordinary chess on the first 64 cells of a board. */
export function orthodoxRules(
  board: Board,
  { movement = naturalMovement(board.graph), blackTurned = 0 }: Departures = {},
): RuleSet {
  return {
    board,
    players: TWO_PLAYERS,
    movement,
    compass: squareCompass(board),
    pieces: usualPieces(movement, (from, player) => pawnRoutes(board, player, from)),
    promotes: (player, cell) => board.places[cell]!.rank === homeRank(1 - player) + 1,
    castlings: [...castlings(0, 0), ...castlings(1, blackTurned)],
  };
}

export function orthodoxArray(board: Board, blackTurned: number = 0): string {
  const name = (player: number, file: number, rank: number): string =>
    board.cells[squareAt(file + player * blackTurned, Math.abs(homeRank(player) - rank))]!.name;
  const armies = TWO_PLAYERS.map((colour, player) => {
    const pieces = range(SIZE).flatMap((file) => [
      `${BACK_RANK[file]}${name(player, file, 0)}`,
      `P${name(player, file, 1)}`,
    ]);
    return `${colour}: ${pieces.join(' ')}`;
  });
  const rooks = TWO_PLAYERS.flatMap((_, player) => [0, SIZE - 1].map((file) => name(player, file, 0)));
  return `${armies.join('; ')}; castling: ${rooks.join(' ')}`;
}
