import { readFileSync, writeFileSync } from 'node:fs';
import { uniqueBy } from '../src/base/collections.ts';
import { loadGame } from '../src/games/registry.ts';
import { ORDINARY, showingsOf, SURVEYED, type Endings } from '../src/lab/endings/ending.ts';
import {
  favoursBlack,
  makeMaterial,
  materialOf,
  parseMaterial,
  successorsOf,
  withColoursSwapped,
  type Material,
} from '../src/lab/tables/material.ts';
import { obtainTable, type TableStore } from '../src/lab/tables/obtain.ts';
import { Tablebase } from '../src/lab/tables/tablebase.ts';
import { shelfOf } from '../src/node/table-shelf.ts';
import { isKing, isPawn } from '../src/rules/pieces.ts';
import type { Rules } from '../src/rules/rules.ts';

// Builds the tables of the Lab's survey, and writes each into its file. They are kept on disk, so it can be resumed.

const FILE = 'src/lab/endings/endings.json';
const MOST_PIECES = 5;

const pawnsIn = (material: Material): number => material.filter(isPawn).length;

/** Both kings and up to three more pieces, White being the stronger. Each comes after those that it can turn into. */
function materialsOf(rules: Rules): Material[] {
  const extras = rules.kinds.flatMap((kind) => (isKing({ kind }) ? [] : [0, 1].map((player) => ({ kind, player }))));
  const found: Material[] = [];
  for (let last = [parseMaterial(rules, 'KvK')]; last[0]!.length < MOST_PIECES; found.push(...last))
    last = uniqueBy(
      last.flatMap((material) => extras.map((piece) => materialOf([...material, piece]))),
      makeMaterial,
    );
  return found
    .filter((material) => !favoursBlack(material))
    .toSorted((a, b) => a.length - b.length || pawnsIn(a) - pawnsIn(b));
}

const read = (): Endings => JSON.parse(readFileSync(FILE, 'utf8')) as Endings;

/** The smaller tables of a flat ending with pawns would not all fit in memory, so those that no move leads to stay unread. */
function sparingStore(tablebase: Tablebase, id: string, wanted: Material): TableStore {
  const shelf = shelfOf(tablebase, id, console.error);
  const next = successorsOf(tablebase.rules, wanted).flatMap((material) => [material, withColoursSwapped(material)]);
  const isRead = (material: Material): boolean =>
    material.length < wanted.length || [wanted, ...next].map(makeMaterial).includes(makeMaterial(material));
  return {
    ...shelf,
    async load(material) {
      const table = isRead(material) ? await shelf.load(material) : shelf.open(material);
      if (table || material === wanted || material.length < wanted.length) return table;
      throw new Error(`${makeMaterial(material)} should have been kept. Begin again.`);
    },
  };
}

async function survey(id: string): Promise<void> {
  const game = loadGame(id);
  for (const material of materialsOf(game)) {
    const tablebase = new Tablebase(game);
    const store = sparingStore(tablebase, id, material);
    const showings = showingsOf((await obtainTable(tablebase, material, { megabytes: Infinity, store })).summary);
    const endings = read();
    writeFileSync(FILE, JSON.stringify({ ...endings, [id]: { ...endings[id], [makeMaterial(material)]: showings } }));
    console.log(id, makeMaterial(material), JSON.stringify(showings));
  }
}

for (const id of process.argv.length > 2 ? process.argv.slice(2) : [SURVEYED, ORDINARY]) await survey(id);
