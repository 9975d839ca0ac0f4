import { makeSetup } from '../../notation/position.ts';
import { isInCheck } from '../../rules/core/attacks.ts';
import { compile } from '../../rules/core/compile.ts';
import { State } from '../../rules/core/state.ts';
import { ILLEGAL } from './codes.ts';
import { makeMaterial } from './material.ts';
import { Prober } from './prober.ts';
import { Cursor, setupAt, type Table } from './table.ts';
import type { Tablebase } from './tablebase.ts';

/**
 * Rechecks every entry against its successors, using the legal-move generator and no un-moves, and
 * returns how many were checked. A position wrongly left out shows up as a fault in one that leads to it.
 */
export function verifyTable(tablebase: Tablebase, table: Table, report?: (share: number) => void): number {
  const { entries, rules } = table;
  const state = new State(compile(rules));
  const [cursor, prober] = [new Cursor(table), new Prober(tablebase, state)];
  let checked = 0;
  for (let entry = 0; entry < entries.length; entry++) {
    if ((entry & 0xffff) === 0) report?.(entry / entries.length);
    if (entries[entry] === ILLEGAL) continue;
    const side = cursor.stand(entry, state);
    if (isInCheck(state, 1 - side) || prober.byMoves() !== entries[entry])
      throw new Error(`${makeMaterial(table.material)} is wrong at "${makeSetup(rules, setupAt(table, entry))}".`);
    checked++;
  }
  return checked;
}
