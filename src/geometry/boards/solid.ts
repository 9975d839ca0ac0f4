import { groupBy } from '../../base/collections.ts';
import { wrap } from '../../base/numbers.ts';
import { fileLetter, makeBoard, type Board, type CellLabel } from '../board.ts';
import { CellGraph, weld } from '../cell-graph.ts';
import { centroid, EPSILON, latitudeOf, longitudeOf, type Vec3 } from '../vector.ts';
import type { GeneratingPoint } from '../wythoff.ts';
import { equalisable } from './equalise.ts';
import { solidChart } from './solid-chart.ts';
import { solidSurface } from './solid-surface.ts';

const FILES = 10;

/** X and Y are the poles, files a to j are meridians, and k to t are the equator's cells between them. */
function labelCells(centres: readonly Vec3[]): CellLabel[] {
  const halfFileOf = (centre: Vec3): number => wrap(Math.round((longitudeOf(centre) * FILES) / Math.PI), 2 * FILES);
  const isPole = (centre: Vec3): boolean => Math.hypot(centre[0], centre[2]) < EPSILON;
  const files = groupBy(
    centres.filter((centre) => !isPole(centre)),
    halfFileOf,
  );

  return centres.map((centre) => {
    if (isPole(centre)) return { name: centre[1] < 0 ? 'X' : 'Y' };
    const halfFile = halfFileOf(centre);
    const between = halfFile % 2 === 1;
    const file = fileLetter(Math.floor(halfFile / 2) + (between ? FILES : 0));
    const below = between
      ? (files.get(0)!.length - 1) / 2
      : files.get(halfFile)!.filter((other) => latitudeOf(other) < latitudeOf(centre)).length;
    return { name: `${file}${below + 1}`, file, rank: below + 1 };
  });
}

/** A solid with the icosahedron's symmetry, stood on a five-fold axis. */
export function solidBoard(point: GeneratingPoint): Board {
  const unnamedAt = equalisable(point, 5);
  const named = labelCells(unnamedAt(0).map(centroid))
    .map((label, face) => ({ label, face }))
    .toSorted((a, b) => (a.label.name < b.label.name ? -1 : 1));
  const facesAt = (equality: number): Vec3[][] => {
    const faces = unnamedAt(equality);
    return named.map(({ face }) => faces[face]!);
  };
  const graph = new CellGraph(weld(facesAt(0)));
  const labels = named.map(({ label }) => label);

  return makeBoard({
    graph,
    labels,
    form: 'ball',
    adjustable: ['roundness', 'equality', 'unfolding'],
    surface: (shape) => solidSurface(graph, facesAt(shape.equality), shape),
    // Evened-out cells leave room on the map for a piece on the smallest.
    chart: () => solidChart(graph, facesAt(0.75), labels),
  });
}
