import { cyclic, minBy, pairs } from '../../base/collections.ts';
import { range, sum } from '../../base/numbers.ts';
import { between, gap } from '../plane.ts';
import { areaOf } from '../polygon.ts';
import type { Vec2 } from '../vector.ts';
import type { FlatMap, Patch } from './flat-map.ts';

/** How many points an outline has on its way: fewer where there are so many cells that each is small. */
export const beadCountFor = (cells: number): number => (cells > 200 ? 16 : 48);

/** A patch's edge as evenly spaced points, anticlockwise. A ring is cut open at its foot. */
export function beadsOf({ outline, hole }: Patch, count: number): Vec2[] {
  const fromFoot = (curve: readonly Vec2[]): Vec2[] => {
    const foot = curve.indexOf(minBy(curve, ([x, y]) => y / Math.hypot(x, y))!);
    return [...curve.slice(foot), ...curve.slice(0, foot + 1)];
  };
  const edge = hole ? [...fromFoot(outline), ...fromFoot(hole)] : areaOf(outline) > 0 ? outline : outline.toReversed();
  const links = pairs([...edge, edge[0]!]);
  const spacing = sum(links.map(([a, b]) => gap(a, b))) / count;
  const beads: Vec2[] = [];
  let gone = 0;
  for (const [a, b] of links) {
    const length = gap(a, b);
    while (beads.length < count && beads.length * spacing < gone + length)
      beads.push(between(a, b, (beads.length * spacing - gone) / length));
    gone += length;
  }
  return beads;
}

/** A closed string of beads, begun at the one that leaves them nearest to some others, so that a cell does not twist. */
export function pairedWith(others: readonly Vec2[], beads: readonly Vec2[]): Vec2[] {
  const strain = (by: number): number => sum(others.map((other, index) => gap(other, cyclic(beads, index + by)) ** 2));
  const shift = minBy(range(beads.length), strain)!;
  return [...beads.slice(shift), ...beads.slice(0, shift)];
}

export const unlettered = (patches: FlatMap['patches']): FlatMap => ({
  patches,
  legends: [],
  tags: new Map(),
  track: () => [],
});

function patchMorph(from: Patch, to: Patch, count: number): (share: number) => Patch {
  const start = beadsOf(from, count);
  const end = pairedWith(start, beadsOf(to, count));
  const [was, zoom] = [from.zoom ?? 1, to.zoom ?? 1];
  return (share) => ({
    outline: start.map((bead, index) => between(bead, end[index]!, share)),
    centre: between(from.centre, to.centre, share),
    isScrap: Boolean(from.isScrap || to.isScrap),
    zoom: was + (zoom - was) * share,
  });
}

/** The maps on the way between any two of one board, as each cell slides and bends into place. They have no tracks or lettering. */
export function morph(from: FlatMap, to: FlatMap): (share: number) => FlatMap {
  const count = beadCountFor(from.patches.length);
  const cells = from.patches.map((starts, cell) => {
    const ends = to.patches[cell]!;
    return range(Math.max(starts.length, ends.length)).map((copy) =>
      patchMorph(cyclic(starts, copy), cyclic(ends, copy), count),
    );
  });
  return (share) => unlettered(cells.map((copies) => copies.map((patchAt) => patchAt(share))));
}
