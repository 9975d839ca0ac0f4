import { cyclic, minBy } from '../../base/collections.ts';
import { seeded } from '../../base/random.ts';
import type { CellGraph, Port } from '../cell-graph.ts';
import { centroid, distance, dot, normalise, ROUNDING, subtract, type Vec3 } from '../vector.ts';
import { flattened, hingeTogether, type Faces, type Patch } from './patches.ts';

/** The net grows from this cell, which stays still. */
export const NET_ROOT = 0;

/** Nobody has proved that every convex solid has a net, so the search for one has an end. */
const MOST_TRIES = 20;

/** For each cell but the root, and the nearest first, the edge by which its shortest way to the root leaves it. */
function shortestWays(graph: CellGraph, faces: Faces, edges: readonly Port[]): Port[] {
  // Directions, unlike centres, stay put as cells are equalised, so the net keeps its cuts.
  const directions = faces.map((face) => normalise(centroid(face)));
  const reach = new Map([[NET_ROOT, 0]]);
  const reachBy = (edge: Port): number => {
    const parent = graph.twin(edge)!.cell;
    return (
      Math.round(((reach.get(parent) ?? Infinity) + distance(directions[parent]!, directions[edge.cell]!)) * 1e6) / 1e6
    );
  };
  return faces.slice(1).map(() => {
    const edge = minBy(
      edges.filter(({ cell }) => !reach.has(cell)),
      reachBy,
    )!;
    reach.set(edge.cell, reachBy(edge));
    return edge;
  });
}

/**
 * A closed solid of radius about 1, opened out flat: in one patch, unless every way that is tried overlaps. The first
 * try opens it like a flower. The others cut the edges that are steepest towards some direction, which seldom fails.
 */
export function wholeNet(graph: CellGraph, faces: Faces): Patch[] {
  const outlines = faces.map(flattened);
  const edges = graph.allPorts();
  const hinged = (order: readonly Port[]): Patch[] => hingeTogether(graph, outlines, order, ROUNDING / 10);

  let best = hinged([...shortestWays(graph, faces, edges), ...edges]);
  const random = seeded(1);
  for (let tries = 1; best.length > 1 && tries < MOST_TRIES; tries++) {
    const up: Vec3 = [random() - 0.5, random() - 0.5, random() - 0.5];
    const slopeOf = ({ cell, side }: Port): number =>
      Math.abs(dot(up, normalise(subtract(faces[cell]![side]!, cyclic(faces[cell]!, side + 1)))));
    best = minBy([best, hinged(edges.toSorted((a, b) => slopeOf(a) - slopeOf(b)))], (patches) => patches.length)!;
  }
  return best;
}
