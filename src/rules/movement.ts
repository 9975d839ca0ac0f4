import { unique } from '../base/collections.ts';
import type { CellGraph, Port } from '../geometry/cell-graph.ts';
import { cornerLines, edgeLines, type Line } from '../geometry/lines.ts';
import type { PieceKind } from './pieces.ts';
import { leap, peaceful, slides, type Route } from './routes.ts';

export type Officer = Exclude<PieceKind, 'P'>;

export interface Lines {
  readonly rook: readonly Line[];
  readonly bishop: readonly Line[];
}

/** The four ways of moving from which every piece but the pawn is made. */
export interface Movement {
  readonly lines: Lines;
  readonly steps: (from: number) => Route[];
  readonly leaps: (from: number) => Route[];
}

/** The corners of a cell that are farthest from one of its edges. */
function farCorners(graph: CellGraph, edge: Port): Port[] {
  const half = graph.sides(edge.cell) / 2;
  return unique([Math.ceil(half), Math.floor(half) + 1]).map((steps) => graph.turn(edge, steps));
}

/** Rooks cross edges, bishops cross corners, and knights do one and then the other. On squares these are the ordinary pieces. */
export function naturalMovement(graph: CellGraph): Movement {
  return {
    lines: { rook: edgeLines(graph), bishop: cornerLines(graph) },
    steps: (from) => graph.touching(from).map((to) => leap(to)),
    leaps(from) {
      const entries = graph.ports(from).flatMap((edge) => graph.twin(edge) ?? []);
      const landings = entries
        .flatMap((entry) => farCorners(graph, entry))
        .flatMap((corner) => graph.beyondCorner(corner)?.cell ?? []);
      return unique(landings)
        .filter((to) => to !== from)
        .map((to) => leap(to));
    },
  };
}

/** The lines that a kind of piece slides along. */
export function linesOf(lines: Lines, kind: PieceKind): readonly Line[] {
  if (kind === 'Q' || kind === 'J') return [...lines.rook, ...lines.bishop];
  return kind === 'R' ? lines.rook : kind === 'B' ? lines.bishop : [];
}

export function officerRoutes(movement: Movement, kind: Officer, from: number): Route[] {
  if (kind === 'K') return movement.steps(from);
  if (kind === 'N') return movement.leaps(from);
  const sliding = slides(linesOf(movement.lines, kind), from);
  return kind === 'J'
    ? [...sliding.filter((route) => route.to !== from), ...movement.leaps(from)].map(peaceful)
    : sliding;
}
