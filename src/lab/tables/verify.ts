import { attempt } from '../../base/attempt.ts';
import { pickFrom, seeded, type Random } from '../../base/random.ts';
import { makeSetup } from '../../notation/position.ts';
import { isInCheck } from '../../rules/core/attacks.ts';
import { compile } from '../../rules/core/compile.ts';
import { State } from '../../rules/core/state.ts';
import { kingOf } from '../../rules/inspect.ts';
import { Position } from '../../rules/position.ts';
import type { Rules } from '../../rules/rules.ts';
import { setupOf, type Setup } from '../../rules/setup.ts';
import { MateSearch } from '../solver/mate-search.ts';
import { ILLEGAL, movesToMate, resultOf } from './codes.ts';
import { makeMaterial, materialOf, withColoursSwapped, type Material } from './material.ts';
import { Prober } from './prober.ts';
import { Cursor, setupAt, type Table } from './table.ts';
import type { Tablebase } from './tablebase.ts';

/** A sample draws as many placements as the table has entries, up to this. */
const MOST_DRAWS = 20_000;
/** One placement in this many is also searched, for a mate in this many moves. */
const SEARCHED = { every: 50, moves: 2 };

const wrongAt = (rules: Rules, setup: Setup): Error =>
  new Error(`${makeMaterial(materialOf(setup.pieces.values()))} is wrong at "${makeSetup(rules, setup)}".`);

/** A position wrongly left out shows up as a fault in one that leads to it. */
function checkEntries(tablebase: Tablebase, table: Table, report?: (share: number) => void): number {
  const { entries, rules } = table;
  const state = new State(compile(rules));
  const [cursor, prober] = [new Cursor(table), new Prober(tablebase, state)];
  let checked = 0;
  for (let entry = 0; entry < entries.length; entry++) {
    if ((entry & 0xffff) === 0) report?.(entry / entries.length);
    if (entries[entry] === ILLEGAL) continue;
    const side = cursor.stand(entry, state);
    if (isInCheck(state, 1 - side) || prober.byMoves() !== entries[entry]) throw wrongAt(rules, setupAt(table, entry));
    checked++;
  }
  return checked;
}

/** The pieces on any cells, if that happens to make a position. */
function scatter(rules: Rules, material: Material, random: Random): Position | undefined {
  const pieces = new Map(material.map((piece) => [pickFrom(rules.board.cells, random).index, piece]));
  const setup = setupOf(pieces, pickFrom([0, 1], random));
  return pieces.size < material.length ? undefined : attempt(() => Position.from(rules, setup)).value;
}

/** Whether the solver, which reads no table, finds a quick mate just where an entry promises one. */
function searchAgrees(search: MateSearch, { setup }: Position, code: number): boolean {
  search.state.load(setup);
  search.reset();
  const promised = resultOf(code) === 'win' && movesToMate(code) <= SEARCHED.moves;
  const canLose = kingOf(setup.pieces, 1 - setup.turn) !== undefined;
  return promised === (canLose && search.canForceMate(SEARCHED.moves));
}

/**
 * An entry stands for all of a position's symmetrical copies, so checking entries cannot show a false
 * symmetry. These positions are drawn and played from with no use of the symmetries or the index.
 */
export function checkSample(tablebase: Tablebase, { rules, material, entries }: Table): void {
  const materials = [material, withColoursSwapped(material)].filter((pieces) => tablebase.covers(pieces));
  const state = new State(compile(rules));
  const [prober, random] = [new Prober(tablebase, state), seeded(1)];
  let search: MateSearch | undefined;
  for (let draw = 0; draw < Math.min(entries.length, MOST_DRAWS); draw++) {
    const position = scatter(rules, pickFrom(materials, random), random);
    if (!position) continue;
    state.load(position.setup);
    const code = prober.entry();
    search ??= new MateSearch(position, Infinity);
    if (code !== prober.byMoves() || (draw % SEARCHED.every === 0 && !searchAgrees(search, position, code)))
      throw wrongAt(rules, position.setup);
  }
}

/**
 * Rechecks every entry against its successors, using the legal-move generator and no un-moves, and then
 * a sample of positions from anywhere on the board. Returns how many entries were checked.
 */
export function verifyTable(tablebase: Tablebase, table: Table, report?: (share: number) => void): number {
  const checked = checkEntries(tablebase, table, report);
  checkSample(tablebase, table);
  return checked;
}
