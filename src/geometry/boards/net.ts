import { cyclic } from '../../base/collections.ts';
import type { CellGraph, Port } from '../cell-graph.ts';
import type { Faces } from '../nets/patches.ts';
import { NET_ROOT, wholeNet } from '../nets/whole-net.ts';
import type { Pose } from '../surface.ts';
import { add, cross, dot, faceNormal, normalise, rotate, subtract } from '../vector.ts';

/** For each cell but the root, the edge it hangs by. Should the net be in several patches, they hang from each other. */
function hinges(graph: CellGraph, faces: Faces): Map<number, Port> {
  const edges = wholeNet(graph, faces)
    .flatMap((patch) => patch.hinges)
    .flatMap((edge) => [edge, graph.twin(edge)!]);
  const hung = new Map<number, Port>();
  const isHung = (cell: number): boolean => cell === NET_ROOT || hung.has(cell);
  const spare = graph.allPorts();
  const isNext = (edge: Port): boolean => !isHung(edge.cell) && isHung(graph.twin(edge)!.cell);
  while (hung.size < faces.length - 1) {
    const edge = edges.find(isNext) ?? spare.find(isNext)!;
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
