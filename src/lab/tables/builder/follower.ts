import type { TableData } from '../table.ts';
import { builderOf } from './builder.ts';
import type { Draft } from './draft.ts';
import { attend, isRemoved, type Gate } from './gate.ts';
import type { Referee } from './referee.ts';

/** A draft for another thread to share in. */
export interface Order {
  readonly draft: Draft;
  readonly gate: Gate;
  /** Which of the draft's desks is its own. */
  readonly thread: number;
  /** By name, the finished tables that it has not been given yet. */
  readonly tables: ReadonlyMap<string, TableData>;
}

type RefereeSource = (draft: Draft, thread: number, tables: readonly TableData[]) => Referee | Promise<Referee>;

/** What such a thread does with its orders. Few drafts need a referee, and for the rest it need not load the game. */
export function follower(refereeFor: RefereeSource): (order: Order) => Promise<void> {
  const given = new Map<string, TableData>();
  return async ({ draft, gate, thread, tables }) => {
    for (const [name, table] of tables) given.set(name, table);
    if (isRemoved(gate)) return;
    const smaller = draft.smaller.map((name) => given.get(name)!.entries);
    const referee = draft.needsReferee ? await refereeFor(draft, thread, [...given.values()]) : undefined;
    attend(gate, thread, builderOf(draft, thread, smaller, referee));
  };
}
