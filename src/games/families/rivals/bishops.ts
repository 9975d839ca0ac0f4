import { oncePer, unique } from '../../../base/collections.ts';
import { InputError } from '../../../base/errors.ts';
import type { Board } from '../../../geometry/board.ts';
import type { CellGraph, Port } from '../../../geometry/cell-graph.ts';
import { detourOf, fitInMemory, traceLines, type Line } from '../../../geometry/lines.ts';
import { slides, type Route } from '../../../rules/routes.ts';
import { movementOf, type Rivals } from './rival.ts';

/** A bishop's lines, and its routes along them. The queen has them too. */
export interface Diagonals {
  readonly lines: readonly Line[];
  readonly routes: (from: number) => Route[];
}

const along = (lines: readonly Line[]): Diagonals => ({ lines, routes: (from) => slides(lines, from) });

/** A board's own lines have been checked, but these may be far longer, or pass `width` cells a step. */
function fitting(lines: readonly Line[], width: number): readonly Line[] {
  if (fitInMemory(lines, width)) return lines;
  throw new InputError(
    'too-large',
    'That bishop’s lines are so long on this board that its routes would not fit in memory.',
  );
}

/** The two cells whose edge a bishop runs along on leaving by a corner, or none if it does not. */
function cellsBeside(graph: CellGraph, exit: Port): number[] {
  const entry = graph.beyondCorner(exit);
  const ends = entry && detourOf(graph, exit, entry)?.map(({ cell, side }) => graph.faces[cell]![side]!);
  return graph.touching(exit.cell).filter((cell) => ends?.every((vertex) => graph.faces[cell]!.includes(vertex)));
}

const runsAlongEdges = oncePer(({ graph }: Board) =>
  graph.allPorts().some((corner) => cellsBeside(graph, corner).length > 0),
);

function blocked(board: Board): Diagonals {
  const [{ graph }, lines] = [board, fitting(movementOf(board).lines.bishop, 3)];
  const routes = (from: number): Route[] => {
    const open = new Map(slides(lines, from).map((route) => [[...route.via, route.to].join(), route]));
    // Two edges may join the same two cells, so it is the corners that are followed, and not the lines.
    return graph.ports(from).flatMap((corner) => {
      const [found, reached, passed]: [Route[], number[], number[]] = [[], [], []];
      for (let exit: Port | undefined = corner; exit;) {
        const entry = graph.beyondCorner(exit);
        const route = entry && open.get([...reached, entry.cell].join());
        if (!route) break;
        passed.push(...cellsBeside(graph, exit));
        const via = unique(passed).filter((cell) => cell !== from && cell !== route.to);
        found.push({ ...route, via, through: route.via });
        for (const cells of [reached, passed]) cells.push(route.to);
        exit = graph.opposite(entry);
      }
      return found;
    });
  };
  return { lines, routes };
}

function short({ graph }: Board): Diagonals {
  const isRun = (exit: Port): boolean => cellsBeside(graph, exit).length > 0;
  return along(
    traceLines(graph.allPorts(), (exit) => {
      const entry = graph.beyondCorner(exit);
      if (!entry) return undefined;
      const onward = graph.opposite(entry);
      const goesOn = onward && !isRun(exit) && !isRun(onward);
      return { cell: entry.cell, onward: goesOn ? onward : undefined, detour: detourOf(graph, exit, entry) };
    }),
  );
}

function weaving({ graph }: Board): Diagonals {
  const headings = graph.allPorts().flatMap((corner) => [1, -1].map((hand) => ({ ...corner, hand })));
  const lines = traceLines(headings, ({ hand, ...exit }) => {
    const entry = graph.beyondCorner(exit);
    if (!entry) return undefined;
    const sides = graph.sides(entry.cell);
    const bend = (sides % 2) * hand;
    const onward = { ...graph.turn(entry, (sides + bend) / 2), hand: bend ? -hand : hand };
    return { cell: entry.cell, onward, detour: detourOf(graph, exit, entry) };
  });
  return along(fitting(lines, 1));
}

export const BISHOPS: Rivals<Diagonals> = {
  name: 'bishop',
  label: 'Bishop',
  describes: 'B',
  values: [
    {
      value: 'usual',
      label: 'Usual',
      meaning: 'From corner to opposite corner.',
      moves: (board) => along(movementOf(board).lines.bishop),
    },
    {
      value: 'blocked',
      label: 'Blocked',
      meaning:
        'Goes from corner to opposite corner, but runs along an edge only if the cells on both sides of it are empty. So does the queen.',
      moves: blocked,
      suits: runsAlongEdges,
    },
    {
      value: 'short',
      label: 'Short',
      meaning:
        'Goes from corner to opposite corner, but a run along an edge, to the cell at its far end, is a whole move. So it is for the queen.',
      moves: short,
      suits: runsAlongEdges,
    },
    {
      value: 'weaving',
      label: 'Weaving',
      meaning:
        'Goes from corner to opposite corner. An odd-sided cell does not stop it: it leaves by one of the two far corners, bearing left and right by turns. So does the queen.',
      moves: weaving,
      suits: ({ graph }) => graph.allPorts().some((corner) => !graph.opposite(corner) && graph.beyondCorner(corner)),
    },
  ],
};
