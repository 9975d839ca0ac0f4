import { range, wrap } from '../../base/numbers.ts';
import type { Board } from '../../geometry/board.ts';
import { NORTH_POLE, SOUTH_POLE } from '../../geometry/boards/globe.ts';
import { fileOf, rankOf, SIZE, squareAt, SQUARES } from '../../geometry/boards/squares.ts';
import { traceLines, type Line, type Stride } from '../../geometry/lines.ts';
import { knightLeaps, type Atom, type Leap, type Movement, type Ride } from '../../rules/movement.ts';
import { leap } from '../../rules/routes.ts';

/** A direction over the grid. On a pole, `file` is the one by which the line will leave. */
interface Heading {
  readonly cell: number;
  readonly file: number;
  readonly across: number;
  readonly up: number;
}

type Offset = readonly [across: number, up: number];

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
export const isPole = (cell: number): boolean => cell >= SQUARES.length;

const rankBeside = (pole: number): number => (pole === SOUTH_POLE ? 0 : SIZE - 1);
const opposite = (file: number): number => wrap(file + SIZE / 2, SIZE);

/** The pole that lies just beyond the ranks, if this is no rank. */
const poleAt = (rank: number): number | undefined => (rank < 0 ? SOUTH_POLE : rank >= SIZE ? NORTH_POLE : undefined);

/** A line comes out of a pole on the opposite file, with both parts of its direction reversed. */
function linesOver(poles: readonly number[], directions: readonly Offset[]): Line[] {
  const stride = ({ cell, file, across, up }: Heading): Stride<Heading> | undefined => {
    const onward = (next: Heading): Stride<Heading> => ({ cell: next.cell, onward: next });
    if (isPole(cell)) return onward({ cell: squareAt(file, rankBeside(cell)), file, across, up });
    const pole = poleAt(rankOf(cell) + up);
    if (pole === undefined)
      return onward({ cell: squareAt(file + across, rankOf(cell) + up), file: wrap(file + across, SIZE), across, up });
    return poles.includes(pole) ? onward({ cell: pole, file: opposite(file), across: -across, up: -up }) : undefined;
  };
  const headings = range(SQUARES.length).flatMap((cell) =>
    directions.map(([across, up]): Heading => ({ cell, file: fileOf(cell), across, up })),
  );
  const fromPoles = headings.flatMap((heading) => stride(heading)?.onward ?? []).filter(({ cell }) => isPole(cell));
  return traceLines([...headings, ...fromPoles], stride);
}

/** A pole counts as one cell of a leap, so two ranks down from the first is the first again, on the far side. */
function cellAt(poles: readonly number[], file: number, rank: number, across: number): number | undefined {
  const pole = poleAt(rank);
  if (pole === undefined) return squareAt(file + across, rank);
  if (!poles.includes(pole)) return undefined;
  const beyond = Math.abs(rank - rankBeside(pole)) - 2;
  return beyond < 0 ? pole : squareAt(opposite(file) - across, Math.abs(rankBeside(pole) - beyond));
}

/** Only a leap's long side goes onto or over a pole. It stops on one, and beyond one both parts of its heading are reversed. */
function rideFrom(
  poles: readonly number[],
  { straight, slant }: Atom,
  from: number,
  start: readonly [number, number],
  offset: Offset,
): Ride {
  const leaps: Leap[] = [];
  let [[file, rank], [across, up]] = [start, offset];
  const isUpright = Math.abs(up) > Math.abs(across);
  while (leaps.length < SQUARES.length) {
    const cells = range(straight + slant).map((done) => {
      const [long, short] = [done + 1, Math.max(0, done + 1 - straight)];
      const [files, ranks] = isUpright ? [short, long] : [long, short];
      const row = rank + Math.sign(up) * ranks;
      return isUpright || poleAt(row) === undefined ? cellAt(poles, file, row, Math.sign(across) * files) : undefined;
    });
    const to = cells.pop();
    if (to === undefined || to === from) break;
    leaps.push({ to, over: cells as number[] });
    if (isPole(to)) break;
    if (poleAt(rank + up) !== undefined) [across, up] = [-across, -up];
    [file, rank] = [fileOf(to), rankOf(to)];
  }
  return { leaps, offset };
}

function ridesOver(poles: readonly number[], atom: Atom, from: number): Ride[] {
  const [long, short] = [atom.straight + atom.slant, atom.slant];
  const offsets = DIAGONAL.flatMap(([across, up]): Offset[] => [
    [short * across, long * up],
    [long * across, short * up],
  ]);
  if (!isPole(from)) return offsets.map((offset) => rideFrom(poles, atom, from, [fileOf(from), rankOf(from)], offset));
  const [rank, up] = from === SOUTH_POLE ? [-1, long] : [SIZE, -long];
  return range(SIZE).flatMap((file) =>
    [-short, short].map((across) => rideFrom(poles, atom, from, [file - across, rank], [across, up])),
  );
}

/** Movement on a globe whose open poles are cells. */
export function polarMovement(board: Board, poles: readonly number[]): Movement {
  const rides = (atom: Atom, from: number, most: number): Ride[] =>
    ridesOver(poles, atom, from).map((ride) => ({ ...ride, leaps: ride.leaps.slice(0, most) }));
  return {
    lines: { rook: linesOver(poles, STRAIGHT), bishop: linesOver(poles, DIAGONAL) },
    steps: (from) =>
      board.graph
        .touching(from)
        .filter((to) => !isPole(to) || poles.includes(to))
        .map((to) => leap(to)),
    leaps: (from) => knightLeaps(rides, from),
    rides,
  };
}

/** The cell across the pole from one on an end rank. */
export const acrossPole = (cell: number): number => squareAt(opposite(fileOf(cell)), rankOf(cell));
