import { sum } from '../../../base/numbers.ts';
import { destinationOf, originOf } from '../../../rules/core/codes.ts';
import type { CompiledCastling } from '../../../rules/core/compile.ts';
import { NO_POST, type Distances } from './distances.ts';
import type { Meter } from './line-search.ts';

/** Past this many, a side is so free that its bounds would cost more than they save. */
const MOST_ASSIGNMENTS = 20_000;

/** One answer to which of a side's men plays which part in a proof game's diagram. */
export interface Assignment {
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

/** Every assignment that the moves and captures would stretch to, unless there are too many. */
export function assignmentsOf(distances: Distances, task: Task, spend: Meter): Assignment[] | undefined {
  if (task.parts.length > task.men.length) return [];
  const assignments: Assignment[] = [];
  for (const castling of [undefined, ...task.castlings]) {
    const starts = task.men.map((post) => afterCastling(distances, post, castling));
    const choices = task.parts
      .map((part) =>
        starts
          .map((post, man) => ({
            man,
            part,
            moves: distances.from(post).moves[part]!,
            captures: distances.capturesFrom(post)[part]!,
          }))
          .filter(({ moves, captures }) => moves <= task.moves && captures <= task.captures),
      )
      .toSorted((a, b) => a.length - b.length);
    const least = choices.map((options) => Math.min(...options.map(({ moves }) => moves)));
    const targets = starts.map(() => NO_POST);
    const assign = (index: number, spare: number, spareCaptures: number): void => {
      if (spare < 0 || spareCaptures < 0 || assignments.length > MOST_ASSIGNMENTS) return;
      if (index === choices.length) return void assignments.push({ targets: [...targets], castling });
      spend(1);
      for (const { man, part, moves, captures } of choices[index]!) {
        if (targets[man] !== NO_POST) continue;
        targets[man] = part;
        assign(index + 1, spare - moves + least[index]!, spareCaptures - captures);
        targets[man] = NO_POST;
      }
    };
    assign(0, task.moves - Number(castling !== undefined) - sum(least), task.captures);
  }
  return assignments.length > MOST_ASSIGNMENTS ? undefined : assignments;
}
