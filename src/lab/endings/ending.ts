import { totalOf } from '../tables/words.ts';
import type { TableData } from '../tables/table.ts';

/** How one side fares with the move: its wins and all its positions, with no capture to make, and its longest mate. */
export type Showing = readonly [wins: number, positions: number, longest: number];

export type Showings = readonly [white: Showing, black: Showing];

/** By board, and then by material. */
export type Endings = Readonly<Record<string, Readonly<Record<string, Showings>>>>;

/** The board that is surveyed, and the one that it is compared with. */
export const SURVEYED = '4-6-10';
export const ORDINARY = 'flat';

export function showingsOf(summary: TableData['summary']): Showings {
  const [white, black] = summary.map(({ quiet, longestWin }): Showing => [quiet.wins, totalOf(quiet), longestWin]);
  return [white!, black!];
}
