import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { oncePer } from '../base/collections.ts';
import { makeMaterial, type Material } from '../lab/tables/material.ts';
import type { TableStore } from '../lab/tables/obtain.ts';
import { recipeOf, TABLE_VERSION } from '../lab/tables/recipe.ts';
import type { TableData } from '../lab/tables/table.ts';
import type { Tablebase } from '../lab/tables/tablebase.ts';
import { openTableFile, readHeader, readTableFile, writeTableFile } from './table-file.ts';

export const shelfFolder = (): string =>
  process.env['ANTIPODE_TABLES'] || join(envPaths('antipode', { suffix: '' }).cache, 'tables');

const HASH_DIGITS = 24;
/** The folder may be one of the user's own, so no other file in it is touched. */
const OUR_FILES = /^(?<material>[A-Z]*v[A-Z]*)\.[\da-f]{24}\.table(?:\.\d+\.part)?$/;

export interface Shelf extends TableStore {
  /** Opens a table without reading its entries. It and its `fetch` throw if the file is missing or damaged. */
  open(material: Material): TableData;
}

/** A file only saves time, so one that cannot be read counts as none, whatever the cause. */
export function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** One game's tables on disk. `game` names it in a listing. */
export function shelfOf(tablebase: Tablebase, game: string, onUnkept?: (error: unknown) => void): Shelf {
  const pathOf = oncePer((material: Material) => {
    const hash = createHash('sha256').update(recipeOf(tablebase, material)).digest('hex').slice(0, HASH_DIGITS);
    return join(shelfFolder(), `${makeMaterial(material)}.${hash}.table`);
  });
  const countOf = (material: Material): number => 2 * tablebase.indexingOf(material).size;
  return {
    open: (material) => openTableFile(pathOf(material), countOf(material)),
    load: (material) => Promise.resolve(ifReadable(() => readTableFile(pathOf(material), countOf(material)))),
    async keep({ material, summary, entries }) {
      try {
        await mkdir(shelfFolder(), { recursive: true });
        await writeTableFile(pathOf(material), { version: TABLE_VERSION, game, material, summary }, entries);
      } catch (error) {
        onUnkept?.(error);
      }
    },
  };
}

export interface Shelved {
  readonly file: string;
  /** Null for a file that is unfinished, damaged or of another version. */
  readonly game: string | null;
  readonly material: string;
  readonly bytes: number;
}

export async function listShelf(): Promise<Shelved[]> {
  const shelved: Shelved[] = [];
  for (const file of existsSync(shelfFolder()) ? await readdir(shelfFolder()) : []) {
    const material = OUR_FILES.exec(file)?.groups!['material'];
    if (material === undefined) continue;
    const path = join(shelfFolder(), file);
    const header = file.endsWith('.part') ? undefined : ifReadable(() => readHeader(path));
    const game = header?.version === TABLE_VERSION ? header.game : null;
    shelved.push({ file, game, material, bytes: (await stat(path)).size });
  }
  return shelved.toSorted(
    (a, b) => String(a.game).localeCompare(String(b.game)) || a.material.length - b.material.length,
  );
}

export async function clearShelf(shelved: readonly Shelved[]): Promise<void> {
  for (const { file } of shelved) await rm(join(shelfFolder(), file), { force: true });
}
