import { clear, createStore, get, set } from 'idb-keyval';
import type { Game } from '../../games/definition.ts';
import { makeOptions } from '../../games/options.ts';
import { makePieces } from '../../games/pieces.ts';
import { makeMaterial, type Material } from '../../lab/tables/material.ts';
import type { TableData } from '../../lab/tables/table.ts';
import { checksumOf } from '../model/checksum.ts';

/** Raise this when entries, their numbering or any game's rules change. Older tables are then rebuilt. */
const VERSION = 1;

interface Stored extends TableData {
  readonly version: number;
  readonly checksum: number;
}

const store = createStore('antipode-tables', 'tables');

const keyOf = (game: Game, material: Material): string =>
  [game.definition.id, ...makeOptions(game), ...makePieces(game), makeMaterial(material)].join(' ');

const sealOf = (key: string, { material, summary, entries }: TableData): number =>
  checksumOf(JSON.stringify([key, material, summary]), entries);

// The cache only saves time, so a missing, damaged or unwritable table is simply built again.

export async function loadTable(game: Game, material: Material): Promise<TableData | undefined> {
  try {
    const key = keyOf(game, material);
    const stored = await get<Stored>(key, store);
    return stored?.version === VERSION && stored.checksum === sealOf(key, stored) ? stored : undefined;
  } catch {
    return undefined;
  }
}

export async function keepTable(game: Game, { material, entries, summary }: TableData): Promise<void> {
  const data = { material, entries, summary };
  try {
    const key = keyOf(game, data.material);
    await set(key, { ...data, version: VERSION, checksum: sealOf(key, data) } satisfies Stored, store);
  } catch {
    return undefined;
  }
}

export const clearTables = async (): Promise<void> => clear(store);
