import { uniqueBy } from '../base/collections.ts';
import { CellGraph, type Port } from '../geometry/cell-graph.ts';
import { cornerLines, edgeLines, type Line } from '../geometry/lines.ts';
import { leap, type Route } from './routes.ts';

export interface Lines {
  readonly rook: readonly Line[];
  readonly bishop: readonly Line[];
}

/** A leap is some rook steps straight on, and then some bishop steps. */
export interface Atom {
  readonly straight: number;
  readonly slant: number;
}

/** How far a move goes ahead and to the right, as its player sees it. */
export type Bearing = readonly [ahead: number, right: number];

/** The same in files and ranks, as the first player sees them. */
export type Offset = readonly [across: number, up: number];

export interface Leap {
  readonly to: number;
  /** The cells that it jumps. */
  readonly over: readonly number[];
}

/** One leap, again and again on one heading, for as long as the board allows. */
export interface Ride {
  readonly leaps: readonly Leap[];
  /** The line that it keeps to, if it does. */
  readonly line?: Line;
  /** The files and ranks of its first leap, where the cells alone would not tell. */
  readonly offset?: Offset;
}

/** Which way is forward, on a board that has such a way. */
export interface Compass {
  /** Its cells are a grid of squares, so a leap has a long side and a short one. */
  readonly squared: boolean;
  bearing(player: number, from: number, ride: Ride, to: number): Bearing;
}

/** The ways of moving from which every piece but the pawn is made. */
export interface Movement {
  readonly lines: Lines;
  readonly steps: (from: number) => Route[];
  readonly leaps: (from: number) => Route[];
  /** The rides of an atom with both kinds of step, up to `most` leaps long. A board that can give them no meaning has only its knight's `leaps`. */
  readonly rides?: (atom: Atom, from: number, most: number) => Ride[];
}

export const KNIGHTS_LEAP: Atom = { straight: 1, slant: 1 };

/** The first leap of each ride, once for each cell that it reaches. */
export const knightLeaps = (rides: NonNullable<Movement['rides']>, from: number): Route[] =>
  uniqueBy(
    rides(KNIGHTS_LEAP, from, 1).flatMap(({ leaps }) => leaps),
    ({ to }) => to,
  ).map(({ to, over }) => Object.assign(leap(to), { over }));

/** Takes some steps, each leaving a cell by the port opposite the one that it came in by. Returns the ports come in by. */
export function walk(
  graph: CellGraph,
  exit: Port,
  steps: number,
  cross: (port: Port) => Port | undefined,
): Port[] | undefined {
  const entry = cross(exit);
  if (!entry || steps === 1) return entry && [entry];
  const onward = graph.opposite(entry);
  const rest = onward && walk(graph, onward, steps - 1, cross);
  return rest && [entry, ...rest];
}

/**
 * A leap turns by a corner farthest from the edge just crossed: the first or the second of two, by its `hand`. An
 * odd-sided cell has only one, and no heading goes on from a turn or a landing there.
 */
function rideFrom(graph: CellGraph, { straight, slant }: Atom, start: Port, hand: 0 | 1, most: number): Ride {
  const leaps: Leap[] = [];
  for (let heading: Port | undefined = start; heading && leaps.length < Math.min(most, graph.faces.length);) {
    const first: Port[] | undefined = walk(graph, heading, straight, (edge) => graph.twin(edge));
    if (!first) break;
    const sides = graph.sides(first.at(-1)!.cell);
    const corner = graph.turn(first.at(-1)!, hand === 0 ? Math.ceil(sides / 2) : Math.floor(sides / 2) + 1);
    const second = walk(graph, corner, slant, (port) => graph.beyondCorner(port));
    if (!second || second.at(-1)!.cell === start.cell) break;
    const cells = [...first, ...second].map(({ cell }) => cell);
    leaps.push({ to: cells.at(-1)!, over: cells.slice(0, -1) });
    const onward = sides % 2 === 0 && leaps.length < most ? graph.opposite(second.at(-1)!) : undefined;
    heading = onward && graph.turn(onward, hand * (graph.sides(onward.cell) - 1));
  }
  return { leaps };
}

/** Rooks cross edges, bishops cross corners, and knights do one and then the other. On squares these are the ordinary pieces. */
export function naturalMovement(graph: CellGraph): Movement {
  const rides = (atom: Atom, from: number, most: number): Ride[] =>
    graph.ports(from).flatMap((edge) => [rideFrom(graph, atom, edge, 0, most), rideFrom(graph, atom, edge, 1, most)]);
  return {
    lines: { rook: edgeLines(graph), bishop: cornerLines(graph) },
    steps: (from) => graph.touching(from).map((to) => leap(to)),
    leaps: (from) => knightLeaps(rides, from),
    rides,
  };
}
