import { isAttacked } from '../../../rules/core/attacks.ts';
import { ownerOf, playerSet } from '../../../rules/core/codes.ts';
import { compile } from '../../../rules/core/compile.ts';
import { State } from '../../../rules/core/state.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { TableData } from '../table.ts';
import { Tablebase } from '../tablebase.ts';
import { entriesOf, type Draft } from './draft.ts';
import { judgeOf } from './passing.ts';

/** The kernel's answers to what the loops cannot work out by rows. `assembly/host.ts` says what each means. */
export interface Referee {
  isWatched(cell: number, lifted: number, laneCell: number): boolean;
  judgeByMoves(entry: number): number;
}

/** Only en passant needs the tablebase, and a thread that makes one must find the symmetries again. */
export function refereeOf(rules: Rules, draft: Draft, thread: number, tablebase: () => Tablebase): Referee {
  const { memory, pieces } = draft;
  const placement = new Int32Array(memory.buffer, draft.desks[thread]!.placement, pieces.length);
  const lane = pieces.length - 1;
  let state: State | undefined;
  let judge: ((entry: number) => number) | undefined;
  return {
    isWatched(cell, lifted, laneCell) {
      state ??= new State(compile(rules));
      const cellOf = (slot: number): number => (slot === lane ? laneCell : placement[slot]!);
      for (let slot = 0; slot <= lane; slot++) if (slot !== lifted) state.put(cellOf(slot), pieces[slot]!);
      const isWatched = isAttacked(state, cell, ~playerSet(ownerOf(pieces[lifted]!)));
      for (let slot = 0; slot <= lane; slot++) if (slot !== lifted) state.remove(cellOf(slot));
      return isWatched;
    },
    judgeByMoves: (entry) => (judge ??= judgeOf(tablebase(), draft.material, entriesOf(draft)))(entry),
  };
}

/** For a thread that has only been given the finished tables. */
export const refereeOver = (rules: Rules, draft: Draft, thread: number, tables: readonly TableData[]): Referee =>
  refereeOf(rules, draft, thread, () => {
    const tablebase = new Tablebase(rules);
    for (const table of tables) tablebase.add(table);
    return tablebase;
  });
