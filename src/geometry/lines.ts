import { pairs, remembered, uniqueBy } from '../base/collections.ts';
import { sum } from '../base/numbers.ts';
import type { CellGraph, Port } from './cell-graph.ts';

/** A straight run of cells that cannot be made longer. A closed line goes on from its last cell to its first. */
export interface Line {
  readonly cells: readonly number[];
  readonly closed: boolean;
  /** For each step from one cell to the next, the way it goes if that is not straight. */
  readonly detours?: readonly (Detour | undefined)[];
}

/** The two ends of an edge that a step runs along, each as a corner of the cell at that end. */
export type Detour = readonly Port[];

/** Cells to be gone through in order, and the line that they lie on, if any. */
export interface Path {
  readonly cells: readonly number[];
  readonly line?: Line | undefined;
  /** It goes over cells and not through them: by leaps, or by a hop over a piece. */
  readonly gait?: 'leap' | 'hop' | undefined;
}

/** One way of leaving a cell. Headings with equal fields are the same heading. */
interface Heading {
  readonly cell: number;
}

/** One step of a walk: the cell it reaches, and the heading to go on by unless the line ends there. */
export interface Stride<H extends Heading> {
  readonly cell: number;
  readonly onward?: H | undefined;
  readonly detour?: Detour | undefined;
}

/** Follows every heading as far as it goes, and returns each line once. */
export function traceLines<H extends Heading>(
  headings: readonly H[],
  stride: (heading: H) => Stride<H> | undefined,
): Line[] {
  const keyOf = (heading: H): string => Object.values(heading).join();
  const keys = headings.map(keyOf);
  const strides = new Map(headings.map((heading, index) => [keys[index]!, stride(heading)]));
  const midway = new Set([...strides.values()].map((next) => next?.onward && keyOf(next.onward)));
  const walked = new Set<string>();

  const walk = (start: H): Line => {
    const cells = [start.cell];
    const detours: (Detour | undefined)[] = [];
    for (let heading: H | undefined = start; heading;) {
      const key = keyOf(heading);
      if (walked.has(key)) return { cells: cells.slice(0, -1), closed: true, detours };
      walked.add(key);
      const next: Stride<H> | undefined = remembered(strides, key, () => stride(heading!));
      if (!next) break;
      cells.push(next.cell);
      detours.push(next.detour);
      heading = next.onward;
    }
    return { cells, closed: false, detours };
  };

  // An open line is walked from its ends, so whatever is left over lies on a closed one.
  const lines = headings.filter((_, index) => !midway.has(keys[index])).map(walk);
  for (const [index, heading] of headings.entries()) if (!walked.has(keys[index]!)) lines.push(walk(heading));
  return uniqueBy(lines, lineKey).filter((line) => line.cells.length > 1);
}

/** A slide's routes take room as the cube of its line's length. This much is a few hundred megabytes. */
const MOST_ROOM = 2e7;

/** Whether the routes along some lines would fit in memory, if each step passes so many cells. */
export const fitInMemory = (lines: readonly Line[], width: number = 1): boolean =>
  width * sum(lines.map(({ cells }) => cells.length ** 3)) <= MOST_ROOM;

/** The cells of a line in drawing order: a closed line repeats its first cell. */
export const circuit = (line: Line): readonly number[] => (line.closed ? [...line.cells, line.cells[0]!] : line.cells);

/** The steps of a path, each with the detour that its line makes there. */
export function stepsOf({ cells, line }: Path): [from: number, to: number, detour: Detour | undefined][] {
  const links = line ? pairs(circuit(line)) : [];
  return pairs(cells).map(([from, to]) => {
    const detour = line?.detours?.[links.findIndex((link) => link.includes(from) && link.includes(to))];
    return [from, to, detour?.[0]?.cell === from ? detour : detour?.toReversed()];
  });
}

function lineKey(line: Line): string {
  const links = pairs(circuit(line)).map(([a, b]) => `${Math.min(a, b)}-${Math.max(a, b)}`);
  return links.toSorted().join();
}

/** A step between cells that do not touch runs along an edge. */
export const detourOf = (graph: CellGraph, exit: Port, entry: Port): Detour | undefined =>
  graph.touching(exit.cell).includes(entry.cell) ? undefined : [exit, entry];

/** A line has no hand, so `enter` gives the anticlockwise port. */
function portLines(graph: CellGraph, enter: (exit: Port) => Port | undefined): Line[] {
  return traceLines(graph.allPorts(), (exit) => {
    const entry = enter(exit);
    return entry && { cell: entry.cell, onward: graph.opposite(entry), detour: detourOf(graph, exit, entry) };
  });
}

/** The lines that cross each cell from an edge to the opposite edge. */
export const edgeLines = (graph: CellGraph): Line[] =>
  portLines(graph, (edge) => {
    const entry = graph.twin(edge);
    return entry && graph.plainEdge(entry);
  });

/** The lines that cross each cell from a corner to the opposite corner. */
export const cornerLines = (graph: CellGraph): Line[] =>
  portLines(graph, (corner) => {
    const entry = graph.beyondCorner(corner);
    return entry && graph.plainCorner(entry);
  });

/** The cells met on leaving `origin` along a line, each way. A ray that comes back to the origin ends on it. */
export function raysAlong({ cells, closed }: Line, origin: number): number[][] {
  return cells.flatMap((cell, index) => {
    if (cell !== origin) return [];
    const [before, after] = [cells.slice(0, index), cells.slice(index + 1)];
    const lap = [...after, ...before];
    const rays = closed
      ? [
          [...lap, origin],
          [...lap.toReversed(), origin],
        ]
      : [after, before.toReversed()];
    return rays.map((ray) => ray.slice(0, ray.indexOf(origin) + 1 || undefined)).filter((ray) => ray.length > 0);
  });
}
