import { range, wrap } from '../../base/numbers.ts';
import type { Board } from '../../geometry/board.ts';
import { isPole, polesOf } from '../../geometry/boards/globe.ts';
import { gridOf, type Grid } from '../../geometry/boards/squares.ts';
import { traceLines, type Line, type Stride } from '../../geometry/lines.ts';
import { knightLeaps, type Atom, type Leap, type Movement, type Offset, type Ride } from '../../rules/movement.ts';
import { leap } from '../../rules/routes.ts';

/** A direction over the grid. On a pole, `file` is the one by which the line will leave. */
interface Heading {
  readonly cell: number;
  readonly file: number;
  readonly across: number;
  readonly up: number;
}

const STRAIGHT: readonly Offset[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const DIAGONAL: readonly Offset[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** A grid, and those of its poles that are open. */
interface Globe {
  readonly grid: Grid;
  readonly poles: readonly number[];
}

const rankBeside = (grid: Grid, pole: number): number => (pole === polesOf(grid)[0] ? 0 : grid.ranks - 1);
const opposite = ({ files }: Grid, file: number): number => wrap(file + files / 2, files);
/** With an odd number of files none is opposite another, so nothing goes through a pole. */
const canBeCrossed = ({ files }: Grid): boolean => files % 2 === 0;

/** The pole that lies just beyond the ranks, if this is no rank. */
const poleAt = (grid: Grid, rank: number): number | undefined =>
  rank < 0 ? polesOf(grid)[0] : rank >= grid.ranks ? polesOf(grid)[1] : undefined;

/** A line comes out of a pole on the opposite file, with both parts of its direction reversed. */
function linesOver({ grid, poles }: Globe, directions: readonly Offset[]): Line[] {
  const stride = ({ cell, file, across, up }: Heading): Stride<Heading> | undefined => {
    const onward = (next: Heading): Stride<Heading> => ({ cell: next.cell, onward: next });
    if (isPole(grid, cell)) return onward({ cell: grid.squareAt(file, rankBeside(grid, cell)), file, across, up });
    const pole = poleAt(grid, grid.rankOf(cell) + up);
    if (pole === undefined)
      return onward({
        cell: grid.squareAt(file + across, grid.rankOf(cell) + up),
        file: wrap(file + across, grid.files),
        across,
        up,
      });
    if (!poles.includes(pole)) return undefined;
    return canBeCrossed(grid)
      ? onward({ cell: pole, file: opposite(grid, file), across: -across, up: -up })
      : { cell: pole };
  };
  const headings = range(grid.size).flatMap((cell) =>
    directions.map(([across, up]): Heading => ({ cell, file: grid.fileOf(cell), across, up })),
  );
  const leaving = poles.flatMap((cell) =>
    range(grid.files).flatMap((file) =>
      directions
        .filter(([, up]) => up === (rankBeside(grid, cell) === 0 ? 1 : -1))
        .map(([across, up]): Heading => ({ cell, file, across, up })),
    ),
  );
  const fromPoles = headings
    .flatMap((heading) => stride(heading)?.onward ?? [])
    .filter(({ cell }) => isPole(grid, cell));
  return traceLines([...headings, ...(canBeCrossed(grid) ? fromPoles : leaving)], stride);
}

/** A pole counts as one cell of a leap, so two ranks down from the first is the first again, on the far side. */
function cellAt({ grid, poles }: Globe, file: number, rank: number, across: number): number | undefined {
  const pole = poleAt(grid, rank);
  if (pole === undefined) return grid.squareAt(file + across, rank);
  if (!poles.includes(pole)) return undefined;
  const beyond = Math.abs(rank - rankBeside(grid, pole)) - 2;
  if (beyond < 0) return pole;
  if (!canBeCrossed(grid) || beyond >= grid.ranks) return undefined;
  return grid.squareAt(opposite(grid, file) - across, Math.abs(rankBeside(grid, pole) - beyond));
}

/** Only a leap's long side goes onto or over a pole. It stops on one, and beyond one both parts of its heading are reversed. */
function rideFrom(
  globe: Globe,
  { straight, slant }: Atom,
  from: number,
  start: readonly [number, number],
  offset: Offset,
): Ride {
  const { grid } = globe;
  const leaps: Leap[] = [];
  let [[file, rank], [across, up]] = [start, offset];
  const isUpright = Math.abs(up) > Math.abs(across);
  while (leaps.length < grid.size) {
    const cells = range(straight + slant).map((done) => {
      const [long, short] = [done + 1, Math.max(0, done + 1 - straight)];
      const [files, ranks] = isUpright ? [short, long] : [long, short];
      const row = rank + Math.sign(up) * ranks;
      return isUpright || poleAt(grid, row) === undefined
        ? cellAt(globe, file, row, Math.sign(across) * files)
        : undefined;
    });
    const to = cells.pop();
    if (to === undefined || to === from) break;
    leaps.push({ to, over: cells as number[] });
    if (isPole(grid, to)) break;
    if (poleAt(grid, rank + up) !== undefined) [across, up] = [-across, -up];
    [file, rank] = [grid.fileOf(to), grid.rankOf(to)];
  }
  return { leaps, offset };
}

function ridesOver(globe: Globe, atom: Atom, from: number): Ride[] {
  const { grid } = globe;
  const [long, short] = [atom.straight + atom.slant, atom.slant];
  const offsets = DIAGONAL.flatMap(([across, up]): Offset[] => [
    [short * across, long * up],
    [long * across, short * up],
  ]);
  if (!isPole(grid, from))
    return offsets.map((offset) => rideFrom(globe, atom, from, [grid.fileOf(from), grid.rankOf(from)], offset));
  const [rank, up] = from === polesOf(grid)[0] ? [-1, long] : [grid.ranks, -long];
  return range(grid.files).flatMap((file) =>
    [-short, short].map((across) => rideFrom(globe, atom, from, [file - across, rank], [across, up])),
  );
}

/** Movement on a globe whose open poles are cells. */
export function polarMovement(board: Board, poles: readonly number[]): Movement {
  const grid = gridOf(board);
  const globe = { grid, poles };
  const rides = (atom: Atom, from: number, most: number): Ride[] =>
    ridesOver(globe, atom, from).map((ride) => ({ ...ride, leaps: ride.leaps.slice(0, most) }));
  return {
    lines: { rook: linesOver(globe, STRAIGHT), bishop: linesOver(globe, DIAGONAL) },
    steps: (from) =>
      board.graph
        .touching(from)
        .filter((to) => !isPole(grid, to) || poles.includes(to))
        .map((to) => leap(to)),
    leaps: (from) => knightLeaps(rides, from),
    rides,
  };
}

/** The cell across the pole from one on an end rank. */
export const acrossPole = (grid: Grid, cell: number): number =>
  grid.squareAt(opposite(grid, grid.fileOf(cell)), grid.rankOf(cell));
