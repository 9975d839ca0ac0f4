import { sum } from '../../../base/numbers.ts';
import { destinationOf, originOf } from '../../../rules/core/codes.ts';
import type { CompiledCastling } from '../../../rules/core/compile.ts';
import { NO_POST, type Distances } from './distances.ts';
import type { Meter } from './line-search.ts';

/** Past this many, a side is so free that its bounds would cost more than they save. */
const MOST_CASTINGS = 20_000;

/** One answer to which of a side's men plays which part in a proof game's diagram. */
export interface Casting {
  /** For each man. One who has none must be taken. */
  readonly targets: readonly number[];
  /** The castling that the side has yet to make. */
  readonly castling: CompiledCastling | undefined;
}

/** Where a man's journey begins, since he cannot move before a castling that he takes part in. */
export function afterCastling({ cells }: Distances, post: number, castling: CompiledCastling | undefined): number {
  const cell = cells[post]!;
  if (cell === castling?.rookFrom) return post - cell + castling.rookTo;
  return castling && cell === originOf(castling.move) ? post - cell + destinationOf(castling.move) : post;
}

export interface Task {
  readonly men: readonly number[];
  readonly parts: readonly number[];
  readonly castlings: readonly CompiledCastling[];
  /** How many of each the side has in all. */
  readonly moves: number;
  readonly captures: number;
}

/** Every casting that the moves and captures would stretch to, unless there are too many. */
export function castingsOf(distances: Distances, task: Task, spend: Meter): Casting[] | undefined {
  if (task.parts.length > task.men.length) return [];
  const castings: Casting[] = [];
  for (const castling of [undefined, ...task.castlings]) {
    const starts = task.men.map((post) => afterCastling(distances, post, castling));
    const choices = task.parts
      .map((part) =>
        starts
          .map((post, man) => ({
            man,
            part,
            moves: distances.from(post).moves[part]!,
            toll: distances.tollsFrom(post)[part]!,
          }))
          .filter(({ moves, toll }) => moves <= task.moves && toll <= task.captures),
      )
      .toSorted((a, b) => a.length - b.length);
    const least = choices.map((options) => Math.min(...options.map(({ moves }) => moves)));
    const targets = starts.map(() => NO_POST);
    const cast = (index: number, spare: number, captures: number): void => {
      if (spare < 0 || captures < 0 || castings.length > MOST_CASTINGS) return;
      if (index === choices.length) return void castings.push({ targets: [...targets], castling });
      spend(1);
      for (const { man, part, moves, toll } of choices[index]!) {
        if (targets[man] !== NO_POST) continue;
        targets[man] = part;
        cast(index + 1, spare - moves + least[index]!, captures - toll);
        targets[man] = NO_POST;
      }
    };
    cast(0, task.moves - Number(castling !== undefined) - sum(least), task.captures);
  }
  return castings.length > MOST_CASTINGS ? undefined : castings;
}
