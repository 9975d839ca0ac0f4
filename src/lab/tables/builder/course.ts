import { isKing } from '../../../rules/pieces.ts';
import { MATED } from '../codes.ts';
import { hasPassing, type Material } from '../material.ts';
import { summarise, type Count } from '../summary.ts';
import type { TableData } from '../table.ts';
import type { Tablebase } from '../tablebase.ts';
import { SURVEY } from './codes.ts';
import { draftOf, widened, type Draft, type Memory } from './draft.ts';

/** Every task of one step must be done before the next step begins. */
export interface Step {
  readonly draft: Draft;
  readonly step: number;
  /** The share of the table's work that is done before it, and about how much it is itself. */
  readonly before: number;
  readonly share: number;
}

const SURVEY_SHARE = 0.3;
/** With no way to know how many plies there will be, each is guessed to be this share of what is left. */
const PLY_SHARE = 0.04;
/** Entries are bytes until a mate is nearly too long for one. An exit is worth up to two plies more than where it leads. */
const NEARLY_FULL = 252;

function countsOf({ counts }: Draft, orders: number): Count[] {
  const sides = [0, 1].map(() => ({ all: 0, quiet: 0 }));
  for (let at = 0; at < counts.length; at += 2) {
    const side = sides[Number(at >= counts.length / 2)]!;
    side.all += counts[at]!;
    side.quiet += counts[at + 1]!;
  }
  return sides.map(({ all, quiet }) => ({ all: all / orders, quiet: quiet / orders }));
}

/** The steps that build a table, for one thread or many to carry out. It ends with the table. */
export function* courseOf(tablebase: Tablebase, material: Material, Memory: Memory): Generator<Step, TableData> {
  const indexing = tablebase.indexingOf(material);
  const longestExit = Math.max(
    ...tablebase
      .plan(material, Infinity)
      .flatMap((smaller) => tablebase.get(smaller)?.summary ?? [])
      .map(({ longestWin }) => MATED + 2 * longestWin),
  );
  let draft = draftOf(material, indexing, hasPassing(material), Memory);
  let before = 0;
  function* take(step: number, share: number): Generator<Step, Count[]> {
    if (Math.max(step, longestExit) >= NEARLY_FULL && draft.entries.BYTES_PER_ELEMENT === 1)
      draft = widened(draft, Memory);
    draft.taken[0] = 0;
    yield { draft, step, before, share };
    before += share;
    return countsOf(draft, indexing.orders);
  }

  const legal = yield* take(SURVEY, SURVEY_SHARE);
  const plies: Count[][] = [];
  let unsettled = legal[0]!.all + legal[1]!.all;
  for (let code = MATED; ; code++) {
    const found = yield* take(code, (1 - before) * PLY_SHARE);
    const settled = found[0]!.all + found[1]!.all;
    before += unsettled > 0 ? ((1 - before) * settled) / unsettled : 0;
    unsettled -= settled;
    plies.push(found);
    // Bare kings draw at once, unless it is mate already.
    if (material.every(isKing) || !(draft.fronts[code & 1]!.used.includes(1) || draft.due.used.includes(1))) break;
  }
  const sideOf = (side: number): TableData['summary'][0] =>
    summarise(
      legal[side]!,
      plies.map((found) => found[side]!),
    );
  return { material, entries: draft.entries, summary: [sideOf(0), sideOf(1)] };
}
