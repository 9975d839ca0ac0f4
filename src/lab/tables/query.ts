import { InputError } from '../../base/errors.ts';
import { range } from '../../base/numbers.ts';
import { listed, quoted } from '../../base/words.ts';
import { compile } from '../../rules/core/compile.ts';
import { moveBuffer } from '../../rules/core/generator.ts';
import { Kernel } from '../../rules/core/kernel.ts';
import { State } from '../../rules/core/state.ts';
import type { Setup } from '../../rules/setup.ts';
import { keyFacts, KEY_KINDS, KEY_TESTS, type KeyKind } from '../keys.ts';
import { movesToMate } from './codes.ts';
import { entriesWith, winCode } from './listing.ts';
import { Prober } from './prober.ts';
import { setupAt, type Table } from './table.ts';
import type { Tablebase } from './tablebase.ts';

/** What is asked of a table's won positions. A key is a move that mates as quickly as can be. Whatever is left out may be anything. */
export interface Query {
  readonly mate?: number | undefined;
  readonly keys?: number | undefined;
  /** Every key is of this kind. */
  readonly key?: KeyKind | undefined;
}

export interface Win {
  readonly setup: Setup;
  readonly mateIn: number;
  /** Their codes. */
  readonly keys: readonly number[];
}

/** Throws an `InputError` if a query means nothing. */
export function checkQuery(query: Query): Query {
  const { mate, keys, key } = query;
  for (const [what, value] of [
    ['moves', mate],
    ['keys', keys],
  ] as const)
    if (value !== undefined && !(Number.isInteger(value) && value >= 1))
      throw new InputError('bad-argument', `The number of ${what} must be a whole number from 1, not ${value}.`);
  if (key !== undefined && !KEY_KINDS.includes(key))
    throw new InputError('bad-argument', `The kinds of key are ${listed(KEY_KINDS)}, not ${quoted(key)}.`);
  return query;
}

/** Makes a function that gives a won entry's position if it answers the query. */
export function sifterOf(tablebase: Tablebase, table: Table, query: Query): (entry: number) => Win | undefined {
  const state = new State(compile(tablebase.rules));
  const [kernel, prober] = [new Kernel(state), new Prober(tablebase, state)];
  const [moves, scratch] = [moveBuffer(state), moveBuffer(state)];
  const { keys: wanted, key: kind } = query;
  return (entry) => {
    const [setup, code] = [setupAt(table, entry), table.entries[entry]!];
    state.load(setup);
    const keys: number[] = [];
    for (const move of moves.subarray(0, kernel.legalMoves(moves))) {
      if (prober.after(move) !== code) continue;
      if (keys.length === wanted || (kind && !KEY_TESTS[kind](keyFacts(kernel, move, scratch)))) return undefined;
      keys.push(move);
    }
    return keys.length === (wanted ?? keys.length) ? { setup, mateIn: movesToMate(code), keys } : undefined;
  };
}

/** The positions that answer a query, one of each symmetrical set, the longest first. */
export function* winsIn(tablebase: Tablebase, table: Table, query: Query): Generator<Win> {
  const sift = sifterOf(tablebase, table, checkQuery(query));
  const longest = Math.max(...table.summary.map(({ longestWin }) => longestWin));
  for (const moves of range(longest).map((shorter) => longest - shorter)) {
    if (moves !== (query.mate ?? moves)) continue;
    for (const entry of entriesWith(table, winCode(moves))) {
      const win = sift(entry);
      if (win) yield win;
    }
  }
}
