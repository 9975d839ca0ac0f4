import { groupBy } from '../../base/collections.ts';
import { mean, nearestCopy } from '../../base/numbers.ts';
import type { Board, Cell } from '../board.ts';
import { between, extentOf, gap, turned } from '../plane.ts';
import { EPSILON, type Vec2 } from '../vector.ts';
import type { FlatMap, Legend, Patch } from './flat-map.ts';
import { twistedSeam } from './seam.ts';

/** From the cells' edge to the middle of the lettering. */
export const MARGIN = 0.26;

/** The files that are only a cell or two between the others, and so do not come near the map's foot. */
function strayFiles(cells: readonly Cell[]): Cell[] {
  const files = [...groupBy(cells, (cell) => cell.file).values()].filter((file) => file[0]!.file);
  const longest = Math.max(...files.map((file) => file.length));
  return files.filter((file) => 2 * file.length < longest).flat();
}

/**
 * Files along the foot and ranks up the left of one level. Where a turn leaves them slanting, each is lettered where it
 * leaves the board, further out or at its other end if that place is taken.
 */
export function legendsOf(
  cells: readonly Cell[],
  patches: FlatMap['patches'],
  turn: number,
  strays: readonly Cell[] = [],
): Legend[] {
  const isSquare = Math.abs(Math.sin(turn)) < EPSILON;
  const shore = cells.flatMap(({ index }) =>
    patches[index]![0]!.outline.flatMap((corner, side, outline) => [
      corner,
      between(corner, outline.at(side - 1)!, 0.5),
    ]),
  );
  const legends: Legend[] = [];
  const letter = (groups: Map<string, Cell[]>, ends: readonly number[]): void => {
    // Each way out is turned to lie along x.
    const shores = ends.map((angle) => shore.map((point) => turned(point, -angle)));
    for (const [text, group] of groups) {
      const places = ends.flatMap((angle, end) => {
        const y = mean(group.map(({ index }) => turned(patches[index]![0]!.centre, -angle)[1]));
        const { right } = extentOf(shores[end]!.filter((point) => isSquare || Math.abs(point[1] - y) < 1.5 * MARGIN));
        return (isSquare ? [1] : [1, 2.7, 4.4]).map((steps) => turned([right + steps * MARGIN, y], angle));
      });
      const at = places.find((place) =>
        legends.every((other) => gap(other.at, place) >= (isSquare ? 1 : 1.6) * MARGIN),
      );
      if (at) legends.push({ text, at });
    }
  };
  /** A line's two ends, the one nearer to `angle` first. */
  const endsOf = (angle: number): number[] => {
    const nearer = angle + nearestCopy(turn, 0, Math.PI);
    return isSquare ? [angle] : [nearer, nearer + Math.PI];
  };
  const filed = cells.filter((cell) => cell.file && !strays.includes(cell));
  letter(
    groupBy(filed, (cell) => cell.file!),
    endsOf(-Math.PI / 2),
  );
  letter(
    groupBy(cells, (cell) => `${cell.rank ?? cell.name}`),
    endsOf(Math.PI),
  );

  const { left, right, high } = extentOf(shore);
  const level = cells[0]!.level;
  return level
    ? [...legends, { text: `Level ${level}`, at: [(left + right) / 2, high + MARGIN + 0.04], heading: true }]
    : legends;
}

/** A board's own chart, turned anticlockwise by some angle. */
export function chartMap(board: Board, turn: number = 0): FlatMap {
  const { chart, places, look } = board;
  const place = (point: Vec2): Vec2 => turned(point, turn);
  const patches = places.map(({ index, file }): Patch[] => [
    { outline: chart.outline(index).map(place), centre: place(chart.centre(index)), isBand: !file },
  ]);
  const strays = board.form === 'ball' ? strayFiles(places) : [];
  const seam = twistedSeam(board, turn);
  return {
    patches,
    legends: look?.legends?.map(({ text, at }) => ({ text, at: place(at) })) ?? [
      ...[...groupBy(places, (cell) => cell.level).values()].flatMap((cells) =>
        legendsOf(cells, patches, turn, strays),
      ),
      ...seam.legends,
    ],
    seam: seam.strokes,
    rulings: look?.rulings?.map((stroke) => stroke.map(place)),
    tags: look?.tags ?? new Map(strays.map(({ index, file }) => [index, file!])),
    track: (...step) => chart.track(...step).map((stroke) => stroke.map(place)),
  };
}
