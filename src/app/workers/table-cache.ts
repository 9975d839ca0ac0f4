import { clear, createStore, get, set } from 'idb-keyval';
import type { Game } from '../../games/definition.ts';
import { makeOptions } from '../../games/options.ts';
import { makeMaterial, type Material } from '../../lab/tables/material.ts';
import type { TableData } from '../../lab/tables/table.ts';

/** Raise this when entries, their numbering or any game's rules change. Older tables are then rebuilt. */
const VERSION = 1;

interface Stored extends TableData {
  readonly version: number;
  readonly checksum: number;
}

const store = createStore('antipode-tables', 'tables');

const keyOf = (game: Game, material: Material): string =>
  [game.definition.id, ...makeOptions(game), makeMaterial(material)].join(' ');

/** FNV-1a over everything that is kept, and the key that it is kept under. */
function checksumOf(key: string, { material, summary, entries }: TableData): number {
  let hash = 0x811c9dc5;
  for (const part of [new TextEncoder().encode(JSON.stringify([key, material, summary])), entries]) {
    for (let index = 0; index < part.length; index++) hash = Math.imul(hash ^ part[index]!, 0x01000193);
  }
  return hash;
}

// The cache only saves time, so a missing, damaged or unwritable table is simply built again.

export async function loadTable(game: Game, material: Material): Promise<TableData | undefined> {
  try {
    const key = keyOf(game, material);
    const stored = await get<Stored>(key, store);
    return stored?.version === VERSION && stored.checksum === checksumOf(key, stored) ? stored : undefined;
  } catch {
    return undefined;
  }
}

export async function keepTable(game: Game, data: TableData): Promise<void> {
  try {
    const key = keyOf(game, data.material);
    await set(key, { ...data, version: VERSION, checksum: checksumOf(key, data) } satisfies Stored, store);
  } catch {
    return undefined;
  }
}

export const clearTables = async (): Promise<void> => clear(store);
