import { cyclic, groupBy } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { sum } from '../../base/numbers.ts';
import { listed } from '../../base/words.ts';
import { CellGraph, type Face } from '../../geometry/cell-graph.ts';
import { cornerLines, edgeLines, fitInMemory } from '../../geometry/lines.ts';
import { polygonsOf, type Mesh } from '../../geometry/mesh.ts';
import { areaVector, dot, length } from '../../geometry/vector.ts';

export const MOST_CELLS = 512;
export const MOST_CORNERS = 4096;

export const badMesh = (message: string): InputError => new InputError('bad-mesh', message);

/** Says where a face is, such as "line 12". */
export type Locator = (face: number) => string;

interface Edge {
  readonly face: number;
  readonly from: number;
  readonly to: number;
}

const edgesOf = (faces: readonly Face[]): Edge[] =>
  faces.flatMap((corners, face) => corners.map((from, side) => ({ face, from, to: cyclic(corners, side + 1) })));

/** Each face's edges, with the edge of the one other face that shares each. */
function pairEdges(faces: readonly Face[], where: Locator): Map<number, [own: Edge, other: Edge][]> {
  const shared = [
    ...groupBy(edgesOf(faces), ({ from, to }) => Math.min(from, to) * MOST_CORNERS + Math.max(from, to)).values(),
  ];
  const crowded = shared.find((edges) => edges.length > 2);
  if (crowded)
    throw badMesh(
      `The mesh is not manifold: ${crowded.length} faces share one edge, at ${listed(crowded.slice(0, 4).map(({ face }) => where(face)))}.`,
    );
  const lone = shared.find((edges) => edges.length === 1);
  if (lone) throw badMesh(`The mesh is open: the face at ${where(lone[0]!.face)} has an edge with no face beyond it.`);
  return groupBy(
    shared.flatMap(([a, b]): [Edge, Edge][] => [
      [a!, b!],
      [b!, a!],
    ]),
    ([own]) => own.face,
  );
}

/** Turns faces over until neighbours agree which side is out. */
function woundAlike(faces: readonly Face[], where: Locator): Face[] {
  const edges = pairEdges(faces, where);
  const turned = new Map([[0, false]]);
  for (const [face, isTurned] of turned) {
    for (const [own, other] of edges.get(face)!) {
      const wanted = isTurned !== (own.from === other.from);
      if ((turned.get(other.face) ?? wanted) !== wanted)
        throw badMesh(`The mesh has only one side, like a Klein bottle: it turns over at ${where(other.face)}.`);
      turned.set(other.face, wanted);
    }
  }
  const apart = faces.findIndex((_, face) => !turned.has(face));
  if (apart >= 0)
    throw badMesh(
      `The mesh is in more than one piece: the face at ${where(apart)} shares no edge with the part that begins at ${where(0)}.`,
    );
  return faces.map((corners, face) => (turned.get(face) ? corners.toReversed() : corners));
}

/** The faces at a corner must go round it in one ring. */
function checkCorners(graph: CellGraph, where: Locator): void {
  for (const [first, ...others] of groupBy(graph.allPorts(), ({ cell, side }) => graph.faces[cell]![side]).values()) {
    let ring = 0;
    for (
      let port = graph.turn(graph.twin(first!)!, 1);
      port.cell !== first!.cell;
      port = graph.turn(graph.twin(port)!, 1)
    )
      ring++;
    if (ring < others.length)
      throw badMesh(
        `The mesh is not manifold: it is pinched to a point at a corner of the face at ${where(first!.cell)}.`,
      );
  }
}

/** Returns a mesh of radius 1 with every face wound outward. Throws an `InputError`, with the place, unless it is one closed surface. */
export function checkMesh(mesh: Mesh, where: Locator): Mesh {
  if (mesh.faces.length < 4) throw badMesh(`A closed mesh has 4 faces at least, and this has ${mesh.faces.length}.`);
  polygonsOf(mesh).forEach((polygon, face) => {
    if (new Set(mesh.faces[face]).size < polygon.length)
      throw badMesh(`The face at ${where(face)} comes to the same corner twice.`);
    if (polygon.length < 3 || !(length(areaVector(polygon)) > 1e-7))
      throw badMesh(`The face at ${where(face)} has no area.`);
  });

  const alike = woundAlike(mesh.faces, where);
  const volume = sum(polygonsOf({ ...mesh, faces: alike }).map((polygon) => dot(polygon[0]!, areaVector(polygon)) / 3));
  if (Math.abs(volume) < 1e-4) throw badMesh('The mesh encloses no space.');
  const faces = volume > 0 ? alike : alike.map((corners) => corners.toReversed());

  const graph = new CellGraph(faces);
  checkCorners(graph, where);
  const lines = [...edgeLines(graph), ...cornerLines(graph)].toSorted((a, b) => b.cells.length - a.cells.length);
  if (!fitInMemory(lines))
    throw badMesh(
      `The mesh’s lines are too long to work out: one through the face at ${where(lines[0]!.cells[0]!)} winds over ${lines[0]!.cells.length} cells.`,
    );
  return { ...mesh, faces };
}
