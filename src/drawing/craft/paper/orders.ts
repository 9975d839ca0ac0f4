import { groupBy, minBy, unique } from '../../../base/collections.ts';
import { range, wrap } from '../../../base/numbers.ts';
import { pickFrom, seeded, type Random } from '../../../base/random.ts';
import type { Port } from '../../../geometry/cell-graph.ts';
import { gap } from '../../../geometry/plane.ts';
import { sideOf } from '../../../geometry/polygon.ts';
import {
  centroid,
  cross,
  distance,
  dot,
  longitudeOf,
  normalise,
  NORTH,
  subtract,
  type Vec3,
} from '../../../geometry/vector.ts';
import type { Blank } from '../blank.ts';

// The order in which edges are offered as hinges decides the pieces. Each order here divides the board into regions,
// and offers the edges within a region before those between two.

/** A piece would tear at a shorter hinge, so those come last of all. */
const SHORT_HINGE = 4;
const [BETWEEN_REGIONS, FRAGILE] = [1e6, 2e6];

/** What it costs to hinge two faces. */
type Cost = (a: number, b: number) => number;

function ordered({ graph, outlines }: Blank, regions: readonly number[], cost: Cost): Port[] {
  return graph
    .reachablePorts()
    .filter((edge) => (graph.twin(edge)?.cell ?? -1) > edge.cell)
    .map((edge) => {
      const [a, b] = [edge.cell, graph.twin(edge)!.cell];
      const isShort = gap(...sideOf(outlines[a]!, edge.side)) < SHORT_HINGE;
      // Rounding lets the order of the cells break a tie, on any machine.
      const rounded = Math.round(1000 * cost(a, b)) / 1000;
      return { edge, cost: rounded + (isShort ? FRAGILE : regions[a] === regions[b] ? 0 : BETWEEN_REGIONS) };
    })
    .toSorted((a, b) => a.cost - b.cost)
    .map(({ edge }) => edge);
}

const middlesOf = (centres: readonly Vec3[], regions: readonly number[]): Map<number, Vec3> =>
  new Map(
    [...groupBy(centres.keys(), (cell) => regions[cell]!)].map(([region, cells]) => {
      const middle = centroid(cells.map((cell) => centres[cell]!));
      return [region, centres[minBy(cells, (cell) => distance(centres[cell]!, middle))!]!];
    }),
  );

/** Each region opens like a flower from its middle. */
function outward(centres: readonly Vec3[], regions: readonly number[]): Cost {
  const middles = middlesOf(centres, regions);
  const far = centres.map((centre, cell) => distance(centre, middles.get(regions[cell]!)!));
  return (a, b) => Math.max(far[a]!, far[b]!) + Math.min(far[a]!, far[b]!) / 100;
}

/** Strips that run from end to end of an axis, or round it. They join each other near the equator, where they splay least. */
const strips =
  (centres: readonly Vec3[], axis: Vec3, way: 'along' | 'round'): Cost =>
  (a, b) => {
    const middle = normalise(centroid([centres[a]!, centres[b]!]));
    const eastward = Math.abs(dot(normalise(cross(axis, middle)), normalise(subtract(centres[a]!, centres[b]!))));
    return 100 * (way === 'along' ? eastward : 1 - eastward) + Math.abs(dot(axis, middle));
  };

/** Round regions, by a few steps of Lloyd's algorithm. */
function clusters(centres: readonly Vec3[], count: number, random: Random): number[] {
  let middles = range(count).map(() => pickFrom(centres, random));
  const nearest = (): number[] =>
    centres.map((centre) => minBy(middles.keys(), (at) => distance(centre, middles[at]!))!);
  for (let step = 0; step < 4; step++)
    middles = [...groupBy(nearest().entries(), ([, region]) => region).values()].map((cells) =>
      centroid(cells.map(([cell]) => centres[cell]!)),
    );
  return nearest();
}

const sectors = (centres: readonly Vec3[], count: number, rows: 1 | 2): number[] =>
  centres.map((centre) => {
    const sector = Math.floor(wrap(longitudeOf(centre) / (2 * Math.PI) + 1e-4, 1) * count);
    return 2 * sector + (rows === 2 && centre[1] > 1e-4 ? 1 : 0);
  });

/** Rows and columns, as nearly equal as whole cells allow. */
function blocks(centres: readonly Vec3[], across: number, up: number): number[] {
  const partsOf = (axis: 0 | 2, count: number): number[] => {
    const places = centres.map((centre) => Math.round(centre[axis]));
    const lines = unique(places).toSorted((a, b) => a - b);
    return places.map((place) => Math.floor(((lines.indexOf(place) + 0.5) * count) / lines.length));
  };
  const [columns, rows] = [partsOf(0, across), partsOf(2, up)];
  return columns.map((column, cell) => column * up + rows[cell]!);
}

/** Orders to try, for a board that needs at least `fewest` pieces. A solid has no end of them, and the regular come first. */
export function* ordersFor(blank: Blank, fewest: number): Generator<Port[]> {
  const centres = blank.faces.map(centroid);
  if (blank.isFlat) {
    const counts = range(Math.ceil(2 * Math.sqrt(fewest)) + 2).map((count) => count + 1);
    const grids = counts.flatMap((across) => counts.map((up) => [across, up] as const));
    const excess = ([across, up]: readonly [number, number]): number => across * up + Math.abs(across - up) / 100;
    for (const grid of grids.filter((each) => excess(each) >= fewest).toSorted((a, b) => excess(a) - excess(b))) {
      const regions = blocks(centres, ...grid);
      yield ordered(blank, regions, outward(centres, regions));
    }
    return;
  }
  for (const count of range(3).map((more) => fewest + more))
    for (const rows of [1, 2] as const) {
      const regions = sectors(centres, Math.ceil(count / rows), rows);
      yield ordered(blank, regions, strips(centres, NORTH, 'along'));
      yield ordered(blank, regions, strips(centres, NORTH, 'round'));
      yield ordered(blank, regions, outward(centres, regions));
    }
  const random = seeded(1);
  for (;;) {
    const regions = clusters(centres, fewest + Math.floor(random() * (2 + fewest / 2)), random);
    const axis = normalise(pickFrom(centres, random));
    yield ordered(
      blank,
      regions,
      random() < 0.7 ? outward(centres, regions) : strips(centres, axis, pickFrom(['along', 'round'] as const, random)),
    );
  }
}
