import { attempt } from '../../base/attempt.ts';
import type { Position } from '../../rules/position.ts';
import type { Rules } from '../../rules/rules.ts';
import { whyNoTables } from '../requirements.ts';
import { MateSearch } from './mate-search.ts';
import { movesToMate, resultOf, type Result } from '../tables/codes.ts';
import { checkMaterial, type Material } from '../tables/material.ts';
import { Prober } from '../tables/prober.ts';
import { tablebaseOf, type Tablebase } from '../tables/tablebase.ts';

/** A larger table would take longer to build than a search takes to do as well. */
const MOST_MEGABYTES = 20;

/** Whether some material has a table that is quickly built, and within a limit. */
export const hasSmallTable = (rules: Rules, material: Material, megabytes: number = Infinity): boolean =>
  !whyNoTables(rules) &&
  attempt(() => tablebaseOf(rules).plan(checkMaterial(material), Math.min(megabytes, MOST_MEGABYTES))).value !==
    undefined;

/** A search for a direct mate that reads its answers from the tables, wherever they reach. */
export class TableSearch extends MateSearch {
  readonly #tablebase: Tablebase;
  readonly #prober: Prober;

  constructor(position: Position, tablebase: Tablebase) {
    super(position, Infinity);
    this.#tablebase = tablebase;
    this.#prober = new Prober(tablebase, this.state);
  }

  override canForceMate(within: number): boolean {
    return this.#lookUp('win', within) ?? super.canForceMate(within);
  }

  override isDoomed(within: number): boolean {
    return this.#lookUp('loss', within) ?? super.isDoomed(within);
  }

  #lookUp(result: Result, within: number): boolean | undefined {
    if (!this.#tablebase.readerFor(this.state)) return undefined;
    const code = this.#prober.entry();
    return resultOf(code) === result && movesToMate(code) <= within;
  }
}
