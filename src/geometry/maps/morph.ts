import { cyclic, minBy, pairs } from '../../base/collections.ts';
import { range, sum } from '../../base/numbers.ts';
import type { Vec2 } from '../vector.ts';
import { signedArea } from './centred.ts';
import { between, gap, type FlatMap, type Patch } from './flat-map.ts';

/** How many points an outline has on its way: fewer where there are so many cells that each is small. */
const pointsFor = (cells: number): number => (cells > 200 ? 16 : 64);

/** A patch's edge as evenly spaced points, anticlockwise. A ring is cut open at its foot. */
function beadsOf({ outline, hole }: Patch, count: number): Vec2[] {
  const fromFoot = (curve: readonly Vec2[]): Vec2[] => {
    const foot = curve.indexOf(minBy(curve, ([x, y]) => y / Math.hypot(x, y))!);
    return [...curve.slice(foot), ...curve.slice(0, foot + 1)];
  };
  const edge = hole
    ? [...fromFoot(outline), ...fromFoot(hole)]
    : signedArea(outline) > 0
      ? outline
      : outline.toReversed();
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

function patchMorph(from: Patch, to: Patch, count: number): (share: number) => Patch {
  const [start, end] = [beadsOf(from, count), beadsOf(to, count)];
  // The points are paired in the way that moves them least, so that the cell does not twist.
  const shift = minBy(range(count), (by) => sum(start.map((bead, index) => gap(bead, cyclic(end, index + by)) ** 2)))!;
  const [was, zoom] = [from.zoom ?? 1, to.zoom ?? 1];
  return (share) => ({
    outline: start.map((bead, index) => between(bead, cyclic(end, index + shift), share)),
    centre: between(from.centre, to.centre, share),
    isScrap: Boolean(from.isScrap || to.isScrap),
    zoom: was + (zoom - was) * share,
  });
}

/** The maps on the way between any two of one board, as each cell slides and bends into place. They have no tracks or lettering. */
export function morph(from: FlatMap, to: FlatMap): (share: number) => FlatMap {
  const count = pointsFor(from.patches.length);
  const cells = from.patches.map((starts, cell) => {
    const ends = to.patches[cell]!;
    return range(Math.max(starts.length, ends.length)).map((copy) =>
      patchMorph(cyclic(starts, copy), cyclic(ends, copy), count),
    );
  });
  return (share) => ({
    patches: cells.map((copies) => copies.map((patchAt) => patchAt(share))),
    legends: [],
    tags: new Map(),
    track: () => [],
  });
}
