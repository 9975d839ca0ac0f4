import { InputError } from '../../base/errors.ts';
import { MATE } from '../../engine/scores.ts';
import type { Oracle } from '../../engine/search.ts';
import type { Setup } from '../../rules/setup.ts';
import { ILLEGAL, MATED } from './codes.ts';
import type { Material } from './material.ts';
import { materialToProbe } from './probe.ts';
import type { Tablebase } from './tablebase.ts';

/** Lets the engine read whatever tables are at hand. */
export function oracleOf(tablebase: Tablebase): Oracle {
  return (state) => {
    const code =
      state.castling === 0 && state.enPassant === 0 ? (tablebase.readerFor(state)?.read(state) ?? ILLEGAL) : ILLEGAL;
    if (code === ILLEGAL) return undefined;
    return code < MATED ? 0 : (code & 1 ? 1 : -1) * (MATE - (code - MATED));
  };
}

/** The tables that a position needs, or none if they would pass a limit or cannot be had. */
export function tablesWithin(tablebase: Tablebase, setup: Setup, megabytes: number): Material[] {
  try {
    return tablebase.plan(materialToProbe(setup), megabytes);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
