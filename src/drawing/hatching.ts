import { cyclic, oncePer, pairs, unique } from '../base/collections.ts';
import { range } from '../base/numbers.ts';
import type { Board } from '../geometry/board.ts';
import { extentOf, turned } from '../geometry/plane.ts';
import type { Vec2 } from '../geometry/vector.ts';

// Hatching is real lines and not a pattern, which printing and conversion to PDF often turn into pixels.

/** What stands for a colour in black and white. Lengths suit a cell about 100 across. */
export interface Hatching {
  /** Of each set of lines, in degrees clockwise from the horizontal where y runs down. */
  readonly angles: readonly number[];
  readonly gap: number;
  readonly width: number;
  /** Each line is a row of dots, as far apart as the rows are. */
  readonly dotted?: boolean;
}

const RULED: Hatching = { angles: [-45], gap: 10.5, width: 1.8 };
const STIPPLED: Hatching = { angles: [-45], gap: 12, width: 3.3, dotted: true };
const CROSSED: Hatching = { angles: [-45, 45], gap: 10.5, width: 1.8 };
/** What is laid over a cell's own, for a shadow or a colour. */
export const OVERLAID: Hatching = { angles: [45], gap: 7, width: 2.2 };
const OTHERS: readonly Hatching[] = [
  STIPPLED,
  { ...RULED, angles: [0] },
  { ...RULED, angles: [90] },
  { ...RULED, angles: [45] },
  { angles: [0, 90], gap: 14, width: 1.4 },
];

/** For each cell and landmark. Dark cells are ruled, as is the smallest shape, and the largest is left white. */
export const hatchingsOf: (board: Board) => readonly (Hatching | undefined)[] = oncePer(({ cells, places }) => {
  const shapes = unique(cells.flatMap(({ chequer, sides }) => (chequer ? [] : sides))).toSorted((a, b) => b - a);
  const isChequered = cells.some(({ chequer }) => chequer);
  return places.map(({ index, chequer, sides }) => {
    if (index >= cells.length) return CROSSED;
    if (chequer) return chequer === 'light' ? undefined : chequer === 'dark' ? RULED : STIPPLED;
    const rank = shapes.indexOf(sides);
    if (isChequered) return cyclic(OTHERS, rank);
    return rank === 0 ? undefined : rank === shapes.length - 1 ? RULED : cyclic(OTHERS, rank - 1);
  });
});

/** The whole numbers of steps that lie between two values. */
function stepsBetween(low: number, high: number, step: number): number[] {
  const first = Math.ceil(low / step);
  return range(Math.max(Math.floor(high / step) - first + 1, 0)).map((count) => first + count);
}

/** The strokes that fill some loops by the even-odd rule, in step with their neighbours'. A dot has no length, and needs a round cap. */
export function hatch(loops: readonly (readonly Vec2[])[], { angles, gap, width, dotted }: Hatching): [Vec2, Vec2][] {
  return angles.flatMap((degrees) => {
    const angle = (degrees * Math.PI) / 180;
    // The loops are turned so that the lines are level.
    const level = loops.map((loop) => [...loop, loop[0]!].map((point) => turned(point, -angle)));
    const edges = level.flatMap(pairs);
    const { low, high } = extentOf(level.flat());
    return stepsBetween(low, high, gap).flatMap((row) => {
      const y = row * gap;
      const crossings = edges
        .flatMap(([a, b]) => (a[1] < y === b[1] < y ? [] : a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])))
        .toSorted((a, b) => a - b);
      const spans = pairs(crossings).filter((_, index) => index % 2 === 0);
      const strokes = dotted
        ? spans.flatMap(([from, to]) =>
            stepsBetween(from + width, to - width, gap).map((dot) => [dot * gap, dot * gap]),
          )
        : spans;
      return strokes.map(([from, to]): [Vec2, Vec2] => [turned([from!, y], angle), turned([to!, y], angle)]);
    });
  });
}
