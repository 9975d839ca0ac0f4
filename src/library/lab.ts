import { InputError } from '../base/errors.ts';
import { listed, quoted } from '../base/words.ts';
import type { Game } from '../games/definition.ts';
import { checkClaim, CLAIMS, GAME_CLAIMS } from '../lab/claims/index.ts';
import { ensureTable } from '../lab/tables/build.ts';
import { listEntries, LISTS } from '../lab/tables/listing.ts';
import { makeMaterial, parseMaterial } from '../lab/tables/material.ts';
import { materialToProbe, probe } from '../lab/tables/probe.ts';
import { winsIn } from '../lab/tables/query.ts';
import { setupAt, type SideSummary, type Table } from '../lab/tables/table.ts';
import { tablebaseOf, type Tablebase } from '../lab/tables/tablebase.ts';
import { makeSetup } from '../notation/position.ts';
import { makeSan } from '../notation/write-move.ts';
import type { Position } from '../rules/position.ts';
import type { Rules } from '../rules/rules.ts';
import type { AsyncTableOptions, ClaimInfo, ProbeInfo, SideInfo, TableInfo, TableOptions } from './lab-types.ts';
import { buildOptions, tablesWith } from './tables.ts';

const sideInfo = ({ legal, wins, draws, losses, mated, longestWin }: SideSummary): SideInfo => ({
  legal,
  wins,
  draws,
  losses,
  mated,
  longestWin,
});

export function infoOf(table: Table): TableInfo {
  const { rules } = table;
  return {
    material: makeMaterial(table.material),
    white: sideInfo(table.summary[0]),
    black: sideInfo(table.summary[1]),
    *positions(list) {
      if (typeof list !== 'string') {
        // A query reads the smaller tables too, which may have been freed.
        const tablebase = tablebaseOf(rules);
        for (const { setup } of winsIn(tablebase, ensureTable(tablebase, table.material), list))
          yield makeSetup(rules, setup);
        return;
      }
      if (!LISTS.includes(list))
        throw new InputError('bad-argument', `The lists are ${listed(LISTS)}, not ${quoted(String(list))}.`);
      for (const entry of listEntries(table, list)) yield makeSetup(rules, setupAt(table, entry));
    },
  };
}

export const tableInfo = (rules: Rules, material: string, options?: TableOptions): TableInfo =>
  infoOf(ensureTable(tablebaseOf(rules), parseMaterial(rules, material), buildOptions(options)));

export async function tableInfoAsync(game: Game, text: string, options?: AsyncTableOptions): Promise<TableInfo> {
  const material = parseMaterial(game, text);
  return infoOf((await tablesWith(game, material, options)).get(material)!);
}

export function probeInfo(position: Position, options?: TableOptions): ProbeInfo {
  const tablebase = tablebaseOf(position.rules);
  ensureTable(tablebase, materialToProbe(position.setup), buildOptions(options));
  return probedIn(tablebase, position);
}

export const probeInfoAsync = async (game: Game, position: Position, options?: AsyncTableOptions): Promise<ProbeInfo> =>
  probedIn(await tablesWith(game, materialToProbe(position.setup), options), position);

export function probedIn(tablebase: Tablebase, position: Position): ProbeInfo {
  const { moves, ...verdict } = probe(tablebase, position);
  return { ...verdict, moves: moves.map(({ move, ...rest }) => ({ san: makeSan(position, move), ...rest })) };
}

export const claimsInfo = (options?: TableOptions): ClaimInfo[] =>
  [...CLAIMS, ...GAME_CLAIMS]
    .map((claim) => checkClaim(claim, buildOptions(options)))
    .map(({ claim, holds, evidence }) => ({
      claim,
      holds,
      evidence,
    }));
