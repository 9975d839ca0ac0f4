import { pairs, unique } from '../../base/collections.ts';
import type { CellGraph, Port } from '../cell-graph.ts';
import { gap } from '../plane.ts';
import { laying, middleOf, overlap, sideOf, type Polygon } from '../polygon.ts';
import { areaVector, cross, dot, length, subtract, type Vec2, type Vec3 } from '../vector.ts';

export type Faces = readonly (readonly Vec3[])[];

/** A face, lying flat. */
export interface Leaf {
  readonly cell: number;
  readonly outline: Polygon;
  /** With `reach`, a circle that holds it. */
  readonly middle: Vec2;
  readonly reach: number;
}

/** Faces that lie flat together, hinged to each other and not overlapping. */
export interface Patch {
  readonly leaves: readonly Leaf[];
  readonly hinges: readonly Port[];
}

/** A face with its first side along x. One that is not quite flat is opened as a fan, so that every side keeps its length. */
export function flattened(face: readonly Vec3[]): Polygon {
  const up = areaVector(face);
  const spokes = face.slice(1).map((corner) => subtract(corner, face[0]!));
  let angle = 0;
  return [
    [0, 0],
    [length(spokes[0]!), 0],
    ...pairs(spokes).map(([before, spoke]): Vec2 => {
      const across = cross(before, spoke);
      angle += Math.atan2(Math.sign(dot(across, up)) * length(across), dot(before, spoke));
      return [length(spoke) * Math.cos(angle), length(spoke) * Math.sin(angle)];
    }),
  ];
}

export function leafOf(cell: number, outline: Polygon): Leaf {
  const middle = middleOf(outline);
  return { cell, outline, middle, reach: Math.max(...outline.map((corner) => gap(corner, middle))) };
}

export const movedLeaf = (leaf: Leaf, move: (point: Vec2) => Vec2): Leaf => ({
  ...leaf,
  outline: leaf.outline.map(move),
  middle: move(leaf.middle),
});

export const areNear = (a: Leaf, b: Leaf, margin: number = 0): boolean =>
  gap(a.middle, b.middle) < a.reach + b.reach + margin;

/**
 * Starts with every face apart, and hinges them along each of `edges` in turn. An edge stays cut if its faces are in one
 * patch already, if they would overlap by more than `slack`, or if `allows` refuses to add those leaves to that patch.
 */
export function hingeTogether(
  graph: CellGraph,
  outlines: readonly Polygon[],
  edges: readonly Port[],
  slack: number,
  allows: (patch: Patch, added: readonly Leaf[]) => boolean = () => true,
): Patch[] {
  const leaves = outlines.map((outline, cell) => leafOf(cell, outline));
  const patches = leaves.map((leaf): Patch => ({ leaves: [leaf], hinges: [] }));
  const sizeAt = ({ cell }: Port): number => patches[cell]!.leaves.length;

  for (const edge of edges) {
    const twin = graph.twin(edge)!;
    const [still, moving] = sizeAt(edge) < sizeAt(twin) ? [twin, edge] : [edge, twin];
    const [patch, other] = [patches[still.cell]!, patches[moving.cell]!];
    if (patch === other) continue;
    const [start, end] = sideOf(leaves[still.cell]!.outline, still.side);
    const move = laying(sideOf(leaves[moving.cell]!.outline, moving.side), [end, start]);
    const added = other.leaves.map((leaf) => movedLeaf(leaf, move));
    const collides = (a: Leaf): boolean =>
      patch.leaves.some((b) => areNear(a, b) && overlap(a.outline, b.outline, slack));
    if (added.some(collides) || !allows(patch, added)) continue;

    const joined = { leaves: [...patch.leaves, ...added], hinges: [...patch.hinges, ...other.hinges, edge] };
    for (const leaf of joined.leaves) [leaves[leaf.cell], patches[leaf.cell]] = [leaf, joined];
  }
  return unique(patches);
}
