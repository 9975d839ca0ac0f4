import { range, wrap } from '../../base/numbers.ts';
import type { Board } from '../../geometry/board.ts';
import { NORTH_POLE, SOUTH_POLE } from '../../geometry/boards/globe.ts';
import { fileOf, rankOf, SIZE, squareAt, SQUARES } from '../../geometry/boards/squares.ts';
import { traceLines, type Line, type Stride } from '../../geometry/lines.ts';
import type { Movement } from '../../rules/movement.ts';
import { leap, type Route } from '../../rules/routes.ts';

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
const KNIGHT: readonly Offset[] = DIAGONAL.flatMap(([across, up]): Offset[] => [
  [across, 2 * up],
  [2 * across, up],
]);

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

/** The pole counts as one cell of a leap, so two ranks down from the first is the first again, on the far side. */
function knightLeaps(poles: readonly number[], from: number): Route[] {
  if (isPole(from)) return range(SIZE).map((file) => leap(squareAt(file, Math.abs(rankBeside(from) - 1))));
  const [file, rank] = [fileOf(from), rankOf(from)];
  return KNIGHT.flatMap(([across, up]) => {
    const pole = poleAt(rank + up);
    if (pole === undefined) return [leap(squareAt(file + across, rank + up))];
    if (!poles.includes(pole) || Math.abs(up) === 1) return [];
    if (rank === rankBeside(pole)) return [leap(squareAt(opposite(file) + across, rank))];
    return across > 0 ? [leap(pole)] : [];
  });
}

/** Movement on a globe whose open poles are cells. */
export function polarMovement(board: Board, poles: readonly number[]): Movement {
  return {
    lines: { rook: linesOver(poles, STRAIGHT), bishop: linesOver(poles, DIAGONAL) },
    steps: (from) =>
      board.graph
        .touching(from)
        .filter((to) => !isPole(to) || poles.includes(to))
        .map((to) => leap(to)),
    leaps: (from) => knightLeaps(poles, from),
  };
}

/** The cell across the pole from one on an end rank. */
export const acrossPole = (cell: number): number => squareAt(opposite(fileOf(cell)), rankOf(cell));
