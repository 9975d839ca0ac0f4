import { pairs, uniqueBy } from '../base/collections.ts';
import type { CellGraph, Port } from './cell-graph.ts';

/** Where each cell goes: cell `n` is carried to `permutation[n]`. */
export type Permutation = readonly number[];

/** For each edge of each cell, the edge that one kind of step leads to. */
type Step = Int32Array;

const NOWHERE = -1;

/** Where every edge must go if the first goes to `start` and each step becomes its image, unless that cannot be. */
function follow(start: number, steps: readonly Step[], images: readonly Step[]): Int32Array | undefined {
  const carried = new Int32Array(steps[0]!.length).fill(NOWHERE);
  carried[0] = start;
  const reached = [0];
  for (let done = 0; done < reached.length; done++) {
    const edge = reached[done]!;
    for (let kind = 0; kind < steps.length; kind++) {
      const next = steps[kind]![edge]!;
      const wanted = images[kind]![carried[edge]!]!;
      if ((next === NOWHERE) !== (wanted === NOWHERE)) return undefined;
      if (next === NOWHERE || carried[next] === wanted) continue;
      if (carried[next] !== NOWHERE) return undefined;
      carried[next] = wanted;
      reached.push(next);
    }
  }
  return carried;
}

/** One character a cell is far quicker to make than a list of numbers. */
export const keyOf = (cells: Permutation): string => String.fromCharCode(...cells);

/**
 * Every way of carrying a connected board onto itself, the identity first. Each is fixed by where one
 * edge of one cell goes, whether it mirrors, and whether it turns the columns upside down, so nothing is searched.
 */
export function automorphisms(graph: CellGraph, columns: readonly (readonly number[])[] = []): Permutation[] {
  const edges = graph.reachablePorts();
  const firsts = graph.faces.map((_, wanted) => edges.findIndex(({ cell }) => cell === wanted));
  const stepBy = (go: (edge: Port) => Port | undefined): Step =>
    Int32Array.from(edges.map(go), (edge) =>
      edge ? firsts[edge.cell]! + edge.side + (edge.mirrored ? edges.length / 2 : 0) : NOWHERE,
    );
  const climb = (next: ReadonlyMap<number, number>): Step =>
    stepBy(({ cell, side }) => (next.has(cell) ? { cell: next.get(cell)!, side } : undefined));

  const across = stepBy((edge) => graph.twin(edge));
  const turns = [stepBy((edge) => graph.turn(edge, 1)), stepBy((edge) => graph.turn(edge, graph.sides(edge.cell) - 1))];
  const climbs = [columns, columns.map((column) => column.toReversed())].map((runs) =>
    climb(new Map(runs.flatMap(pairs))),
  );
  const upright = columns.length > 0 ? [climbs, climbs.toReversed()] : [[]];
  const senses = upright.flatMap((vertical) => turns.map((turn) => [turn, across, ...vertical]));

  const starts = [...edges.keys()].filter((start) => graph.sides(edges[start]!.cell) === graph.sides(0));
  const found = starts.flatMap((start) =>
    senses.flatMap((images) => {
      const carried = follow(start, senses[0]!, images);
      return carried ? [firsts.map((edge) => edges[carried[edge]!]!.cell)] : [];
    }),
  );
  return uniqueBy(found, keyOf);
}

/** How many times a symmetry must be applied to bring the first cell home. */
function periodOf(cells: Permutation): number {
  let period = 1;
  for (let cell = cells[0]!; cell !== 0; cell = cells[cell]!) period++;
  return period;
}

/**
 * The members of a group that pass a slow test. Those that pass must form a group, so their products are not tested.
 * Members with long periods have the most products, and go first: two are enough for a solid's 120.
 */
export function subgroupWhere(group: readonly Permutation[], passes: (member: Permutation) => boolean): Permutation[] {
  const generators: Permutation[] = [];
  const known = new Map([[keyOf(group[0]!), group[0]!]]);
  for (const member of group.toSorted((a, b) => periodOf(b) - periodOf(a))) {
    if (known.has(keyOf(member)) || !passes(member)) continue;
    generators.push(member);
    for (const first of known.values()) {
      for (const product of generators.map((second) => first.map((node) => second[node]!)))
        known.set(keyOf(product), product);
      // A subgroup's size divides its group's.
      if (2 * known.size > group.length) return [...group];
    }
  }
  return group.filter((member) => known.has(keyOf(member)));
}
