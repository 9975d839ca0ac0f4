import { groupBy, minBy, unique } from '../../base/collections.ts';
import { range } from '../../base/numbers.ts';
import { makeBoard, type Board } from '../board.ts';
import { CellGraph } from '../cell-graph.ts';
import { polygonsOf, type Mesh } from '../mesh.ts';
import {
  areaVector,
  centroid,
  cross,
  distance,
  dot,
  flatten,
  length,
  normalise,
  scale,
  subtract,
  type Vec3,
} from '../vector.ts';
import { deriveNames } from './derived-names.ts';
import { gridChart, looseSurface } from './loose-surface.ts';
import { solidChart } from './solid-chart.ts';
import { solidSurface } from './solid-surface.ts';

/** On a solid of radius 1. Imported coordinates are rounded, and their faces are not always quite flat. */
const SAME_POINT = 2e-3;
const DENT = 0.03;

/** Rounds away the noise that would otherwise break a tie, which then goes to the first. */
const coarse = (value: number): number => Math.round(value / SAME_POINT / 5);

/** X is a cell with the most sides, among those that have a cell straight opposite. That cell is Y. */
function polesOf(faces: readonly (readonly Vec3[])[]): number[] {
  const directions = faces.map((face) => normalise(centroid(face)));
  const opposites = directions.map((direction) =>
    directions.findIndex((other) => length(direction) > 0.5 && distance(other, scale(direction, -1)) < SAME_POINT),
  );
  const south = minBy(
    range(faces.length),
    (cell) =>
      (opposites[cell]! < 0 ? 1e4 : 0) + (length(centroid(faces[cell]!)) < DENT ? 1e5 : 0) - faces[cell]!.length,
  )!;
  return opposites[south]! < 0 ? [south] : [south, opposites[south]!];
}

/** A turn that stands a solid on one cell, with longitude 0 through the nearest of that cell's own shape. */
function standingOn(faces: readonly (readonly Vec3[])[], south: number): (point: Vec3) => Vec3 {
  const centres = faces.map(centroid);
  const north = normalise(scale(centres[south]!, -1));
  const offAxis = range(faces.length).filter((cell) => length(flatten(centres[cell]!, north)) > DENT);
  const first = minBy(
    offAxis,
    (cell) =>
      (faces[cell]!.length === faces[south]!.length ? 0 : 1e6) + coarse(distance(centres[cell]!, centres[south]!)),
  );
  const front = normalise(flatten(first === undefined ? faces[south]![0]! : centres[first]!, north));
  const east = cross(north, front);
  return (point) => [dot(point, east), dot(point, north), dot(point, front)];
}

function isConvex({ vertices }: Mesh, faces: readonly (readonly Vec3[])[]): boolean {
  return faces.every((face) => {
    const normal = normalise(areaVector(face));
    const height = dot(centroid(face), normal);
    return height > DENT && vertices.every((vertex) => dot(vertex, normal) < height + DENT);
  });
}

/** A mesh that is nearly all one shape is chequered if it can be, since colouring by shape would show nothing. */
function chequersOf(graph: CellGraph): ('light' | 'dark')[] | undefined {
  const commonest = Math.max(...[...groupBy(graph.faces, (face) => face.length).values()].map((faces) => faces.length));
  const isLight = new Map([[0, true]]);
  for (const [cell, light] of isLight) {
    for (const other of graph.neighbours(cell)) {
      if (isLight.get(other) === light) return undefined;
      isLight.set(other, !light);
    }
  }
  return commonest > 0.85 * graph.faces.length
    ? graph.faces.map((_, cell) => (isLight.get(cell) ? 'light' : 'dark'))
    : undefined;
}

/** Centres a mesh, and scales it to a radius of 1. */
export function normalised({ vertices, faces }: Mesh): Mesh {
  const middle = centroid(vertices);
  const radius = Math.max(...vertices.map((vertex) => distance(vertex, middle)));
  return { faces, vertices: vertices.map((vertex) => scale(subtract(vertex, middle), 1 / radius)) };
}

/**
 * Any closed mesh of radius 1 as a board, with its poles, names and map derived from its shape.
 * `facesAt` gives the same faces with their sizes evened out, where that can be done.
 */
export function polyhedronBoard(mesh: Mesh, facesAt?: (equality: number) => Vec3[][]): Board {
  const given = polygonsOf(mesh);
  const poles = polesOf(given);
  const stand = standingOn(given, poles[0]!);
  const named = deriveNames(
    given.map((face) => stand(centroid(face))),
    poles,
  )
    .map((label, face) => ({ label, face }))
    .toSorted(
      (a, b) =>
        (a.label.file ?? '').localeCompare(b.label.file ?? '', 'en') ||
        (a.label.rank ?? 0) - (b.label.rank ?? 0) ||
        a.label.name.localeCompare(b.label.name, 'en'),
    );

  const graph = new CellGraph(named.map(({ face }) => mesh.faces[face]!));
  const chequers = chequersOf(graph);
  const labels = named.map(({ label }, cell) => ({ ...label, chequer: chequers?.[cell] }));
  const posed = (equality: number): Vec3[][] => {
    const faces = facesAt?.(equality) ?? given;
    return named.map(({ face }) => faces[face]!.map(stand));
  };

  if (!isConvex(mesh, given)) {
    const surface = looseSurface(graph, posed(0));
    return makeBoard({
      graph,
      labels,
      form: 'body',
      adjustable: [],
      surface: () => surface,
      chart: () => gridChart(graph, labels),
    });
  }
  const hasCoplanarCells = graph.faces.some((_, cell) =>
    graph
      .neighbours(cell)
      .some(
        (other) =>
          dot(normalise(areaVector(given[named[cell]!.face]!)), normalise(areaVector(given[named[other]!.face]!))) >
          0.9999,
      ),
  );
  const equalises = facesAt && unique(given.map((face) => face.length)).length > 1;
  return makeBoard({
    graph,
    labels,
    form: 'ball',
    adjustable: [
      'roundness',
      ...(equalises ? (['equality'] as const) : []),
      ...(hasCoplanarCells ? [] : (['unfolding'] as const)),
    ],
    surface: (shape) => solidSurface(graph, posed(shape.equality), shape),
    chart: () => solidChart(graph, posed(0.75)),
  });
}
