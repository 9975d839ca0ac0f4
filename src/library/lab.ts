import { InputError } from '../base/errors.ts';
import { listed, quoted } from '../base/words.ts';
import { checkClaim, CLAIMS } from '../lab/claims/index.ts';
import { ensureTable, type BuildOptions } from '../lab/tables/build.ts';
import { listEntries, LISTS } from '../lab/tables/listing.ts';
import { makeMaterial, parseMaterial } from '../lab/tables/material.ts';
import { materialToProbe, probe } from '../lab/tables/probe.ts';
import { setupAt, type SideSummary } from '../lab/tables/table.ts';
import { tablebaseOf } from '../lab/tables/tablebase.ts';
import { makeSetup } from '../notation/position.ts';
import { makeSan } from '../notation/write-move.ts';
import type { Position } from '../rules/position.ts';
import type { Rules } from '../rules/rules.ts';
import type { ClaimInfo, ProbeInfo, SideInfo, TableInfo, TableOptions } from './lab-types.ts';

function buildOptions({ memory, onProgress }: TableOptions = {}): BuildOptions {
  if (memory !== undefined && !(memory > 0))
    throw new InputError('bad-argument', `The memory limit must be above 0 MB, not ${memory}.`);
  return { megabytes: memory, onProgress };
}

const sideInfo = ({ legal, wins, draws, losses, mated, longestWin }: SideSummary): SideInfo => ({
  legal,
  wins,
  draws,
  losses,
  mated,
  longestWin,
});

export function tableInfo(rules: Rules, material: string, options?: TableOptions): TableInfo {
  const table = ensureTable(tablebaseOf(rules), parseMaterial(rules, material), buildOptions(options));
  return {
    material: makeMaterial(table.material),
    white: sideInfo(table.summary[0]),
    black: sideInfo(table.summary[1]),
    *positions(list) {
      if (!LISTS.includes(list))
        throw new InputError('bad-argument', `The lists are ${listed(LISTS)}, not ${quoted(String(list))}.`);
      for (const entry of listEntries(table, list)) yield makeSetup(rules, setupAt(table, entry));
    },
  };
}

export function probeInfo(position: Position, options?: TableOptions): ProbeInfo {
  const tablebase = tablebaseOf(position.rules);
  ensureTable(tablebase, materialToProbe(position.setup), buildOptions(options));
  const { moves, ...verdict } = probe(tablebase, position);
  return { ...verdict, moves: moves.map(({ move, ...rest }) => ({ san: makeSan(position, move), ...rest })) };
}

export const claimsInfo = (options?: TableOptions): ClaimInfo[] =>
  CLAIMS.map((claim) => checkClaim(claim, buildOptions(options))).map(({ claim, holds, evidence }) => ({
    claim,
    holds,
    evidence,
  }));
