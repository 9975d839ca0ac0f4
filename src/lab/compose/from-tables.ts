import { range } from '../../base/numbers.ts';
import type { Random } from '../../base/random.ts';
import { isKing, isPawn } from '../../rules/pieces.ts';
import { Position } from '../../rules/position.ts';
import type { Rules } from '../../rules/rules.ts';
import { isDirectMate } from '../solver/stipulation.ts';
import { hasSmallTable } from '../solver/table-search.ts';
import { entriesWith, winCode } from '../tables/listing.ts';
import { materialOf, type Material } from '../tables/material.ts';
import { sifterOf } from '../tables/query.ts';
import type { Table } from '../tables/table.ts';
import type { Tablebase } from '../tables/tablebase.ts';
import type { Brief } from './brief.ts';
import { AUTHOR, type Setting } from './examiner.ts';

/** Building a table cannot be cut short, so it must leave time for the rest. */
const MEGABYTES_A_SECOND = 1;
/** Shorter problems are found quickly enough from scattered pieces. */
const LONG_ENOUGH_TO_SEED = 4;

/** The table to compose from: that of the whole material, or for a long mate that of the kings and the first attackers. */
export function tableFor(rules: Rules, { material, add, stipulation, seconds }: Brief): Material | undefined {
  if (!isDirectMate(stipulation) || stipulation.moves === 1) return undefined;
  const fits = (pieces: Material): boolean => hasSmallTable(rules, pieces, seconds * MEGABYTES_A_SECOND);
  if (add === 0 && fits(material)) return material;
  if (stipulation.moves < LONG_ENOUGH_TO_SEED) return undefined;
  const attackers = material.filter((piece) => piece.player === AUTHOR && !isKing(piece) && !isPawn(piece));
  return range(attackers.length)
    .map((fewer) => materialOf([...material.filter(isKing), ...attackers.slice(0, attackers.length - fewer)]))
    .find(fits);
}

/** A table's positions that are won in some moves, in an order drawn by chance. One that has two keys, or begins in check, is undefined. */
export function* settingsIn(
  tablebase: Tablebase,
  table: Table,
  moves: number,
  random: Random,
): Generator<Setting | undefined, void> {
  const sift = sifterOf(tablebase, table, { keys: 1 });
  const entries = Array.from(entriesWith(table, winCode(moves)));
  while (entries.length > 0) {
    const at = Math.floor(random() * entries.length);
    const win = sift(entries[at]!);
    entries[at] = entries.at(-1)!;
    entries.pop();
    const position = win?.setup.turn === AUTHOR ? Position.from(tablebase.rules, win.setup) : undefined;
    yield win && position && !position.isInCheck()
      ? { diagram: win.setup.pieces, line: win.keys, end: position.play({ code: win.keys[0]! }).setup.pieces }
      : undefined;
  }
}
