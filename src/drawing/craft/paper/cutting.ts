import { minBy, oncePer } from '../../../base/collections.ts';
import { clamp, sum } from '../../../base/numbers.ts';
import { levelCountOf } from '../../../geometry/board.ts';
import type { Port } from '../../../geometry/cell-graph.ts';
import { hingeTogether, leafOf, type Leaf, type Patch } from '../../../geometry/nets/patches.ts';
import { gap } from '../../../geometry/plane.ts';
import { areaOf, middleOf } from '../../../geometry/polygon.ts';
import type { Blank } from '../blank.ts';
import { Extents, turnsFor, type Frame } from './fitting.ts';
import { ordersFor } from './orders.ts';
import { fitTab, isWhole, TAB_HEIGHT, type Tab } from './tabs.ts';

/** One thing to cut out. Each edge at which the board is cut has a tab on one side or the other. */
export interface Part {
  readonly leaves: readonly Leaf[];
  readonly tabs: readonly Tab[];
}

/** Thinner than a printed line. */
const SLACK = 0.02;
/** The search is counted in faces and not in time, so that a board always gives the same sheets. */
const TRIES = { faces: 6000, least: 18, most: 100 };
const FINALISTS = 4;
/** An earlier part has the tab if it has room for this much of it, so that the last part closes the solid like a lid. */
const ROOM_ENOUGH = 0.7;

const withinTabs = ({ width, height }: Frame): Frame => ({
  width: width - 2 * TAB_HEIGHT,
  height: height - 2 * TAB_HEIGHT,
});

/** The face that is hardest to fit on a sheet with its tabs, and the size of the board at which it just does. */
export function tightestFace(blank: Blank, frame: Frame): { cell: number; size: number } {
  const empty = Extents.empty(turnsFor(blank.isFlat));
  const limits = blank.outlines.map((outline, cell) => ({
    cell,
    size: Math.floor(blank.size * empty.with([outline]).slackIn(withinTabs(frame)) + 1e-9),
  }));
  return minBy(limits, ({ size }) => size)!;
}

/** Lets a patch grow while it fits a sheet, and while each slit in it has room for a tab. */
function growthRule(blank: Blank, frame: Frame): (patch: Patch, added: readonly Leaf[]) => boolean {
  const { graph } = blank;
  const empty = Extents.empty(turnsFor(blank.isFlat));
  const outlinesOf = (leaves: readonly Leaf[]): Leaf['outline'][] => leaves.map(({ outline }) => outline);
  const known = new WeakMap<Leaf, Extents>();
  const byCell = oncePer(({ leaves }: Patch) => new Map(leaves.map((leaf) => [leaf.cell, leaf])));
  return (patch, added) => {
    // A patch ends with the last leaf that was added to it, which stands for it here.
    const before = known.get(patch.leaves.at(-1)!) ?? empty.with(outlinesOf(patch.leaves));
    const extents = before.with(outlinesOf(added));
    if (extents.slackIn(withinTabs(frame)) < 1 - 1e-9) return false;
    known.set(added.at(-1)!, extents);
    const leaves = [...patch.leaves, ...added];
    return added.every((leaf) =>
      graph.ports(leaf.cell).every((edge) => {
        const twin = graph.twin(edge);
        const other = twin && byCell(patch).get(twin.cell);
        if (!other || isWhole(leaf, edge.side, other, twin.side)) return true;
        return (fitTab(blank, leaf, edge.side, leaves) ?? fitTab(blank, other, twin.side, leaves)) !== undefined;
      }),
    );
  };
}

const areaOfPatch = ({ leaves }: Patch): number => sum(leaves.map(({ outline }) => areaOf(outline)));

/** Gives every cut edge its tab, the slits within a patch first. Returns an edge that has no room for one, if there is one. */
function withTabs(blank: Blank, patches: readonly Patch[]): Part[] | Port {
  const { graph } = blank;
  const parts = patches.map(({ leaves }) => ({ leaves, tabs: [] as Tab[], taken: [...leaves] }));
  const homes = new Map(parts.flatMap((part, rank) => part.leaves.map((leaf) => [leaf.cell, { part, rank, leaf }])));
  const homeOf = ({ cell }: Port) => homes.get(cell)!;
  const isSlit = (edge: Port): boolean => homeOf(edge).part === homeOf(graph.twin(edge)!).part;
  const seams = graph.reachablePorts().filter((edge) => {
    const twin = graph.twin(edge);
    if (!twin || (homeOf(twin).rank - homeOf(edge).rank || twin.cell - edge.cell) < 0) return false;
    return !isSlit(edge) || !isWhole(homeOf(edge).leaf, edge.side, homeOf(twin).leaf, twin.side);
  });
  const tabAt = (edge: Port): Tab | undefined => fitTab(blank, homeOf(edge).leaf, edge.side, homeOf(edge).part.taken);

  for (const seam of [...seams.filter(isSlit), ...seams.filter((edge) => !isSlit(edge))]) {
    const own = tabAt(seam);
    const isEnough = own && own.fullness >= (isSlit(seam) ? 1 : ROOM_ENOUGH);
    const choices = [own, isEnough ? undefined : tabAt(graph.twin(seam)!)].filter((choice) => choice !== undefined);
    const tab = minBy(choices, ({ fullness }) => -Math.round(100 * fullness));
    if (!tab) return seam;
    homeOf(tab.edge).part.tabs.push(tab);
    homeOf(tab.edge).part.taken.push(leafOf(tab.edge.cell, tab.outline));
  }
  return parts.map(({ leaves, tabs }) => ({ leaves, tabs }));
}

/** Less for patches that are round and of one size, which are easier to handle than ones that straggle. */
const sprawlOf = (patches: readonly Patch[]): number =>
  sum(
    patches.flatMap(({ leaves }) => {
      const middle = middleOf(leaves.map((leaf) => leaf.middle));
      return leaves.map((leaf) => gap(leaf.middle, middle) ** 2);
    }),
  );

/** The few best ways that were found to cut a board into parts that each fit a frame. Every face must fit it alone. */
export function waysToCut(blank: Blank, frame: Frame): Part[][] {
  const { graph, outlines, board, isFlat } = blank;
  const allows = growthRule(blank, frame);
  const firstCell = ({ leaves }: Patch): number => Math.min(...leaves.map(({ cell }) => cell));
  const cut = (order: readonly Port[]): Patch[] =>
    hingeTogether(graph, outlines, order, SLACK, allows).toSorted(
      (a, b) => (isFlat ? 0 : Math.round(areaOfPatch(b) - areaOfPatch(a))) || firstCell(a) - firstCell(b),
    );

  const { width, height } = withinTabs(frame);
  const area = sum(outlines.map(areaOf)) / levelCountOf(board);
  const fewest = Math.ceil(area / (width * height * (isFlat ? 1 : 0.75)));
  const tries = clamp(TRIES.faces / outlines.length, TRIES.least, isFlat ? TRIES.least : TRIES.most);
  const found: { order: Port[]; patches: Patch[]; sprawl: number }[] = [];
  for (const order of ordersFor(blank, fewest)) {
    const patches = cut(order);
    if (found.push({ order, patches, sprawl: Math.round(sprawlOf(patches)) }) >= tries) break;
  }

  return found
    .toSorted((a, b) => a.patches.length - b.patches.length || a.sprawl - b.sprawl)
    .slice(0, FINALISTS)
    .map(({ order, patches }) => {
      // A face that stands alone has room for all its tabs, so taking its hinges away ends at last.
      for (;;) {
        const parts = withTabs(blank, patches);
        if (Array.isArray(parts)) return parts;
        const crowded = order.findLast(
          (edge) =>
            [edge.cell, graph.twin(edge)!.cell].includes(parts.cell) &&
            patches.some(({ hinges }) => hinges.includes(edge)),
        );
        order = order.filter((edge) => edge !== crowded);
        patches = cut(order);
      }
    });
}
