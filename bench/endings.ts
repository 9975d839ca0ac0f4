import { readFileSync, writeFileSync } from 'node:fs';
import { uniqueBy } from '../src/base/collections.ts';
import { loadGame } from '../src/games/registry.ts';
import { ORDINARY, showingsOf, SURVEYED, type Endings } from '../src/lab/endings/ending.ts';
import { ensureTable } from '../src/lab/tables/build.ts';
import { favoursBlack, makeMaterial, materialOf, parseMaterial, type Material } from '../src/lab/tables/material.ts';
import type { TableData } from '../src/lab/tables/table.ts';
import { Tablebase } from '../src/lab/tables/tablebase.ts';
import { isKing, isPawn } from '../src/rules/pieces.ts';
import type { Rules } from '../src/rules/rules.ts';

// Builds the tables of the Lab's survey that its file does not have yet, and adds each as it is finished.

const FILE = 'src/lab/endings/endings.json';
const MOST_PIECES = 5;
const MEGABYTES = 12_000;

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

function survey(id: string, isWanted: (material: Material) => boolean): void {
  const game = loadGame(id);
  const wanted = materialsOf(game).filter((material) => isWanted(material) && !read()[id]?.[makeMaterial(material)]);
  const planner = new Tablebase(game);
  const needs = wanted.map((material) => planner.plan(material, MEGABYTES).map(makeMaterial));
  let kept: TableData[] = [];
  for (const [index, material] of wanted.entries()) {
    const tablebase = new Tablebase(game);
    for (const table of kept) tablebase.add(table);
    const showings = showingsOf(ensureTable(tablebase, material, { megabytes: MEGABYTES }).summary);
    const endings = read();
    writeFileSync(FILE, JSON.stringify({ ...endings, [id]: { ...endings[id], [makeMaterial(material)]: showings } }));
    console.log(id, makeMaterial(material), JSON.stringify(showings));
    const needed = new Set(needs.slice(index + 1).flat());
    kept = tablebase.tables.filter((table) => needed.has(makeMaterial(table.material)));
  }
}

// Five pieces with a pawn make a billion entries on the flat board.
const SURVEYS: Record<string, (material: Material) => boolean> = {
  [SURVEYED]: () => true,
  [ORDINARY]: (material) => material.length < MOST_PIECES || pawnsIn(material) === 0,
};
for (const id of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SURVEYS)) survey(id, SURVEYS[id]!);
