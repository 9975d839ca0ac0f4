import { cyclic, minBy, runs } from '../../base/collections.ts';
import { clamp, fractions, nearestCopy, wrap } from '../../base/numbers.ts';
import type { CellLabel } from '../board.ts';
import type { CellGraph } from '../cell-graph.ts';
import type { Chart, Spot } from '../surface.ts';
import { centroid, cross, latitudeOf, longitudeOf, mix, ROUNDING, type Vec2, type Vec3 } from '../vector.ts';
import { greatArcs } from './great-arc.ts';
import { sweep } from './pole-band.ts';

const TURN = 2 * Math.PI;
/** For a solid of 62 cells; others are in proportion. */
const SIZE = { cells: 62, width: 12.5, height: 9.5 };
const EDGE_STEPS = 6;

const onAxis = (point: Vec3): boolean => Math.hypot(point[0], point[2]) < ROUNDING;

/**
 * Longitude across and latitude up, so that files are columns and ranks are rows. Each cell stays
 * whole, which leaves the map's sides ragged, and each pole is a band along the top or bottom.
 */
export function solidChart(graph: CellGraph, faces: readonly (readonly Vec3[])[], labels: readonly CellLabel[]): Chart {
  const [width, height] = [SIZE.width, SIZE.height].map((length) => length * Math.sqrt(faces.length / SIZE.cells)) as [
    number,
    number,
  ];
  const centres = faces.map(centroid);
  const poles = faces.map((face, cell) =>
    face.every(
      (corner, side) => cross(corner, cyclic(face, side + 1))[1] * Math.sign(centres[cell]![1]) > ROUNDING / 10,
    ),
  );
  const isPole = (cell: number): boolean => poles[cell]!;
  // The first file can lie on both sides of longitude 0, and the seam must not part it.
  const meridians = centres.map((centre, cell) =>
    labels[cell]!.file === 'a' ? longitudeOf(centre) : wrap(longitudeOf(centre) + 1e-3, TURN) - 1e-3,
  );
  const arc = greatArcs(faces);

  const plot = (longitude: number, latitude: number): Vec2 => [
    (longitude / TURN) * width,
    (latitude / Math.PI) * height,
  ];
  const project = ({ cell, at }: Spot): Vec2 => {
    // A point on a pole goes above the cell that it is nearest, wherever the seam has put that cell.
    const anchor = isPole(cell)
      ? minBy(graph.neighbours(cell), (other) => -Math.cos(meridians[other]! - longitudeOf(at)))!
      : cell;
    return plot(nearestCopy(longitudeOf(at), meridians[anchor]!, TURN), latitudeOf(at));
  };
  const edgeOf = (cell: number, side: number, seenFrom: number): Vec2[] =>
    fractions(EDGE_STEPS).flatMap((share) => {
      const along = (part: number): Spot => ({
        cell: seenFrom,
        at: mix(faces[cell]![side]!, cyclic(faces[cell]!, side + 1), part),
      });
      // A point on the axis is a stretch of the map's rim, so the edge is drawn up to it from each side.
      const shares = onAxis(along(share).at)
        ? [share - 0.01, share + 0.01].filter((part) => part > 0 && part < 1)
        : [share];
      return shares.map((part) => project(along(part)));
    });

  const outlines = faces.map((_, cell): Vec2[] => {
    const edges = graph.ports(cell);
    if (!isPole(cell)) return edges.flatMap(({ side }) => edgeOf(cell, side, cell));
    const shore = edges
      .flatMap((edge) => edgeOf(cell, edge.side, graph.twin(edge)!.cell))
      .toSorted((a, b) => a[0] - b[0]);
    const rim = (Math.sign(centres[cell]![1]) * height) / 2;
    return [...shore, [shore.at(-1)![0], rim], [shore[0]![0], rim]];
  });

  const centre = (cell: number): Vec2 => {
    if (!isPole(cell)) return project({ cell, at: centres[cell]! });
    const [left, right, corner] = [outlines[cell]!.at(-1)!, outlines[cell]!.at(-2)!, outlines[cell]![0]!];
    return [(left[0] + right[0]) / 2, (left[1] + corner[1]) / 2];
  };

  /** A track that clips a corner, or crosses a pole at the seam, would otherwise be drawn off the map's side. */
  const projectWithin = (spot: Spot): Vec2 => {
    const [[x, y], xs] = [project(spot), outlines[spot.cell]!.map(([across]) => across)];
    return [clamp(x, Math.min(...xs), Math.max(...xs)), y];
  };

  return {
    outline: (cell) => outlines[cell]!,
    centre,
    track(from, to, detour) {
      const spots = arc(from, to, detour).filter(
        ({ cell, at }) => !onAxis(at) && !(isPole(cell) && (cell === from || cell === to)),
      );
      const strokes = runs(spots.map(projectWithin), (a, b) => Math.abs(a[0] - b[0]) < width / 4);
      if (isPole(from)) strokes[0]?.unshift(...sweep(strokes[0][0]!, centre(from)).toReversed());
      if (isPole(to)) strokes.at(-1)?.push(...sweep(strokes.at(-1)!.at(-1)!, centre(to)));
      return strokes;
    },
  };
}
