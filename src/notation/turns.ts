import type { Position } from '../rules/position.ts';
import { positionAfter, type MoveLine } from './record.ts';

/** Where a move stands in the numbering of a record. */
export interface Numbering {
  readonly player: number;
  readonly number: number;
  /** It is the first move under its number, and so is written `3.` and not `3...`. */
  readonly opens: boolean;
}

/** Some moves of a line that one player makes in a row, numbered as the first of them is. */
export interface Turn extends Numbering {
  readonly index: number;
  readonly count: number;
}

/** Of the move to be made in a position. Where turns are counted each has its own number, and otherwise each round. */
export function numberingOf({ rules, setup }: Position): Numbering {
  const counted = rules.series?.counted ?? false;
  return {
    player: setup.turn,
    number: counted ? setup.series : setup.round,
    opens: setup.made === 0 && (counted || setup.turn === 0),
  };
}

/** Where every turn is one move, no position need be made. */
function singleMoves({ rules, setup }: Position, line: MoveLine): Turn[] {
  const players = rules.players.length;
  return line.map((_, index) => {
    const ply = setup.round * players + setup.turn + index;
    return { index, count: 1, player: ply % players, number: Math.floor(ply / players), opens: ply % players === 0 };
  });
}

/** Groups the moves of a line into turns. The line may begin and end in mid-turn. */
export function turnsOf(before: Position, line: MoveLine): Turn[] {
  if (!before.rules.series) return singleMoves(before, line);
  const turns: Turn[] = [];
  let position = before;
  for (const [index, entry] of line.entries()) {
    const going = position.setup.made > 0 ? turns.pop() : undefined;
    turns.push(going ? { ...going, count: going.count + 1 } : { index, count: 1, ...numberingOf(position) });
    position = positionAfter(position, entry);
  }
  return turns;
}
