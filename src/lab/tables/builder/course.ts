import { isKing } from '../../../rules/pieces.ts';
import { MATED } from '../codes.ts';
import type { Material } from '../material.ts';
import { summarise, type Count } from '../summary.ts';
import type { TableData } from '../table.ts';
import type { Tablebase } from '../tablebase.ts';
import { builderOf, COPY, SURVEY, type Builder } from './builder.ts';
import { entriesOf, type Draft } from './draft.ts';
import { draftOf, widened } from './drafting.ts';
import { refereeOf } from './referee.ts';

/** Every task of one step must be done before the next step begins. */
interface Step {
  readonly draft: Draft;
  readonly step: number;
  /** Does some of it on the leading thread. Returns whether there may be more. */
  readonly work: () => boolean;
  /** The share of the table's work that is done. */
  readonly done: () => number;
}

const SURVEY_SHARE = 0.3;
/** With no way to know how many plies there will be, each is guessed to be this share of what is left. */
const PLY_SHARE = 0.04;
/** Entries are bytes until a mate is nearly too long for one. An exit is worth up to two plies more than where it leads. */
const NEARLY_FULL = 252;

function leaderOf(tablebase: Tablebase, draft: Draft): Builder {
  const smaller = draft.smaller.map((name) => tablebase.named(name)!.entries);
  const referee = refereeOf(tablebase.rules, draft, 0, () => tablebase);
  return builderOf(draft, 0, smaller, referee);
}

/** The steps that build a table, for up to so many threads to carry out. It ends with the table. */
export function* courseOf(tablebase: Tablebase, material: Material, threads: number): Generator<Step, TableData> {
  const { orders } = tablebase.indexingOf(material);
  let draft = draftOf(tablebase, material, threads);
  let builder = leaderOf(tablebase, draft);
  const exits = draft.smaller.flatMap((name) => tablebase.named(name)!.summary);
  const longestExit = Math.max(...exits.map(({ longestWin }) => MATED + 2 * longestWin));
  const integersAt = (address: number, count: number): Int32Array =>
    new Int32Array(draft.memory.buffer, address, count);
  const frontOf = (step: number): Int32Array => integersAt(draft.frontSides[step & 1]!, 2);

  let before = 0;
  function* take(step: number, share: number): Generator<Step, Count[]> {
    if (Math.max(step, longestExit) >= NEARLY_FULL && draft.bytesPerEntry === 1) {
      draft = widened(draft);
      builder = leaderOf(tablebase, draft);
    }
    const taken = integersAt(draft.taken, 1).fill(0);
    const counts = new BigInt64Array(draft.memory.buffer, draft.counts, 4).fill(0n);
    frontOf(step).fill(0);
    yield { draft, step, work: () => builder(step), done: () => before + share * Math.min(1, taken[0]! / draft.tasks) };
    before += share;
    return [0, 2].map((at) => ({ all: Number(counts[at]) / orders, quiet: Number(counts[at + 1]) / orders }));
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
    const goesOn = frontOf(code).includes(1) || integersAt(draft.lastDue, draft.tasks).some((last) => last > code);
    // Bare kings draw at once, unless it is mate already.
    if (!goesOn || material.every(isKing)) break;
  }
  yield* take(COPY, 0);
  const sideOf = (side: number): TableData['summary'][0] =>
    summarise(
      legal[side]!,
      plies.map((found) => found[side]!),
    );
  return { material, entries: draft.home ?? entriesOf(draft), summary: [sideOf(0), sideOf(1)] };
}
