import { InputError } from '../../../base/errors.ts';
import { range } from '../../../base/numbers.ts';
import { hasPassing, makeMaterial, type Material } from '../material.ts';
import type { Entries } from '../table.ts';
import type { Tablebase } from '../tablebase.ts';
import { Blueprint } from './blueprint.ts';
import { MOST_BYTES, MOST_COPIED, setBytesOf, tasksOf } from './bytes.ts';
import { entriesOf, viewOf, type Desk, type Draft } from './draft.ts';
import { Layout, type Address } from './layout.ts';
import { loopsFor } from './loops.ts';
import { widthOf } from './rows.ts';

const PAGE = 2 ** 16;
/** The loops read up to 64 entries at once, even at the end. */
const OVERRUN = 128;

function memoryOf(material: Material, bytes: number): WebAssembly.Memory {
  if (bytes + OVERRUN > MOST_BYTES)
    throw new InputError('too-large', `${makeMaterial(material)} needs more than 4 GB at once, and no table can.`);
  const pages = Math.ceil((bytes + OVERRUN) / PAGE);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
}

/** Other threads can read it, if there are any. It takes up no memory until it is written. */
function homeFor(count: number, bytesEach: number, threads: number): Entries | undefined {
  const Buffer = threads > 1 ? SharedArrayBuffer : ArrayBuffer;
  return count > MOST_COPIED ? undefined : viewOf(new Buffer(count * bytesEach), 0, count, bytesEach);
}

function layDesk(layout: Layout, { indexing, mostRoutes, mostLinks }: Blueprint): Desk & Record<string, Address> {
  const integers = (count: number): Address => layout.blank(4 * count);
  const row = (): Address => layout.blank(8 * widthOf(indexing.cells));
  const links = integers(4 * mostLinks);
  return {
    after: integers(indexing.pieces.length),
    aimed: row(),
    best: integers(indexing.cells),
    found: row(),
    indices: integers(64),
    judged: row(),
    lanes: row(),
    links: layout.span(range(mostLinks).map((link) => links + 16 * link)),
    placement: integers(indexing.pieces.length),
    routes: integers(mostRoutes),
    turned: row(),
  };
}

/** The tables that the material's captures and promotions lead to must be at hand. */
export function draftOf(tablebase: Tablebase, material: Material, threads: number): Draft {
  const layout = new Layout();
  const blueprint = new Blueprint(tablebase, material, layout);
  const fixed = blueprint.lay();
  const { indexing } = blueprint;
  const tasks = tasksOf(indexing);
  const set = (): Address => layout.blank(setBytesOf(indexing));
  const desks = range(threads).map(() => layDesk(layout, blueprint));
  const frontSides = range(2).map(() => layout.blank(8));
  const fronts = frontSides.map((sides) =>
    layout.record({
      marks: layout.blank(8 * tasks * widthOf(indexing.rows)),
      sides,
      used: layout.blank(tasks),
      words: set(),
    }),
  );
  const watched = { counts: layout.blank(32), taken: layout.blank(4), lastDue: layout.blank(4 * tasks) };
  const address = layout.record({
    ...fixed,
    ...watched,
    captures: set(),
    desks: layout.span(desks.map((desk) => layout.record(desk))),
    due: set(),
    dueCodes: layout.blank(4 * tasks * indexing.rows),
    fronts: layout.span(fronts),
    open: set(),
    passing: hasPassing(material) && set(),
    safe: set(),
  });
  const entryCount = 2 * indexing.size;
  const entries = layout.blank(entryCount);
  const memory = memoryOf(material, layout.bytes);
  layout.writeInto(memory.buffer);
  return {
    ...watched,
    material,
    pieces: indexing.pieces,
    smaller: blueprint.smaller.map((table) => makeMaterial(table.material)),
    needsReferee: blueprint.hasGuards || hasPassing(material),
    tasks,
    loops: loopsFor(widthOf(indexing.cells)),
    memory,
    blueprint: address,
    desks,
    entries,
    entryCount,
    bytesPerEntry: 1,
    home: homeFor(entryCount, 1, threads),
    frontSides,
  };
}

/** The same draft with two bytes to an entry. */
export function widened(draft: Draft): Draft {
  const memory = memoryOf(draft.material, draft.entries + 2 * draft.entryCount);
  const wide = { ...draft, memory, bytesPerEntry: 2, home: homeFor(draft.entryCount, 2, draft.desks.length) };
  new Uint8Array(memory.buffer, 0, draft.entries).set(new Uint8Array(draft.memory.buffer, 0, draft.entries));
  entriesOf(wide).set(entriesOf(draft));
  return wide;
}
