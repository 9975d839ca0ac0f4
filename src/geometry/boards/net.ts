import { cyclic, minBy } from '../../base/collections.ts';
import { range } from '../../base/numbers.ts';
import type { CellGraph, Port } from '../cell-graph.ts';
import type { Pose } from '../surface.ts';
import { add, centroid, cross, distance, dot, normalise, rotate, subtract, type Vec3 } from '../vector.ts';
import { faceNormal } from './great-arc.ts';

type Faces = readonly (readonly Vec3[])[];

/** The net grows from this cell, which stays still. */
export const NET_ROOT = 0;

/** For each cell but the root, the edge it hangs by: the first of its shortest way to the root. */
function hinges(graph: CellGraph, faces: Faces): Map<number, Port> {
  // Directions, unlike centres, stay put as cells are equalised, so the net keeps its cuts.
  const directions = faces.map((face) => normalise(centroid(face)));
  const reach = new Map([[NET_ROOT, 0]]);
  const hung = new Map<number, Port>();
  const reachBy = (edge: Port): number => {
    const parent = graph.twin(edge)!.cell;
    return (
      Math.round(((reach.get(parent) ?? Infinity) + distance(directions[parent]!, directions[edge.cell]!)) * 1e6) / 1e6
    );
  };
  const edges = range(faces.length).flatMap((cell) => graph.ports(cell));
  while (reach.size < faces.length) {
    const edge = minBy(
      edges.filter(({ cell }) => !reach.has(cell)),
      reachBy,
    )!;
    reach.set(edge.cell, reachBy(edge));
    hung.set(edge.cell, edge);
  }
  return hung;
}

const hingesByGraph = new WeakMap<CellGraph, Map<number, Port>>();

/** Opens every hinge of a solid's net by the same share, and returns what that does to a pose on each cell. */
export function unfold(graph: CellGraph, faces: Faces, share: number): (cell: number, pose: Pose) => Pose {
  if (!hingesByGraph.has(graph)) hingesByGraph.set(graph, hinges(graph, faces));
  const folds = new Map(
    [...hingesByGraph.get(graph)!].map(([cell, edge]) => {
      const parent = graph.twin(edge)!.cell;
      const [own, wanted] = [faceNormal(faces[cell]!), faceNormal(faces[parent]!)];
      const fold = { parent, pivot: cyclic(faces[cell]!, edge.side), axis: normalise(cross(own, wanted)) };
      return [cell, { ...fold, angle: share * Math.acos(dot(own, wanted)) }];
    }),
  );

  return (cell, { point, normal }) => {
    for (let fold = folds.get(cell); fold; fold = folds.get(fold.parent)) {
      point = add(fold.pivot, rotate(subtract(point, fold.pivot), fold.axis, fold.angle));
      normal = rotate(normal, fold.axis, fold.angle);
    }
    return { point, normal };
  };
}
