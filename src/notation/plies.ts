import { moveWith, type Move, type Position } from '../rules/position.ts';
import { parseMove } from './read-move.ts';
import { makeLongMove, makeSan } from './write-move.ts';

/** A move that has been played. The position before it is `after.previous`. */
export interface Ply {
  readonly move: Move;
  readonly san: string;
  readonly after: Position;
}

export function plyOf(position: Position, move: Move): Ply {
  const after = position.play(move);
  return { move, san: makeSan(position, move, after), after };
}

/** Some moves, played one after another. */
export function pliesOf(start: Position, moves: readonly Pick<Move, 'code'>[]): Ply[] {
  const plies: Ply[] = [];
  for (const { code } of moves) {
    const position = plies.at(-1)?.after ?? start;
    plies.push(plyOf(position, moveWith(position, code)));
  }
  return plies;
}

export const sansOf = (start: Position, moves: readonly Pick<Move, 'code'>[]): string[] =>
  pliesOf(start, moves).map(({ san }) => san);

/** Plays moves that are separated by spaces. */
export function parsePlies(start: Position, text: string): Ply[] {
  const plies: Ply[] = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const position = plies.at(-1)?.after ?? start;
    plies.push(plyOf(position, parseMove(position, word)));
  }
  return plies;
}

export const makePlies = (plies: readonly Ply[]): string =>
  plies.map(({ move, after }) => makeLongMove(after.rules.board, move)).join(' ');
