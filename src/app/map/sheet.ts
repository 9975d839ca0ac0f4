import { cyclic, groupBy, minBy, oncePer, pairs } from '../../base/collections.ts';
import { clamp, mean } from '../../base/numbers.ts';
import type { Board, Cell } from '../../geometry/board.ts';
import { stepsOf, type Path } from '../../geometry/lines.ts';
import type { Vec2 } from '../../geometry/vector.ts';

// A board's chart in the units of its SVG: y runs down, and a typical cell is about as wide as a glyph's box.

export interface Legend {
  readonly text: string;
  readonly at: Vec2;
  readonly heading?: boolean;
}

export interface Sheet {
  readonly box: readonly [x: number, y: number, width: number, height: number];
  readonly outlines: readonly string[];
  readonly centres: readonly Vec2[];
  /** By how much a glyph is scaled to suit each cell. */
  readonly scales: readonly number[];
  /** Where each cell's name goes: near its foot, clear of a piece. */
  readonly nameSpots: readonly Vec2[];
  readonly legends: readonly Legend[];
}

const UNIT = 100;
const MARGIN = 26;

const toSheet = ([x, y]: Vec2): Vec2 => [Math.round(x * UNIT * 10) / 10, Math.round(-y * UNIT * 10) / 10];

export const gap = (a: Vec2, b: Vec2): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const polyline = (points: readonly Vec2[]): string => `M${points.join(' ')}`;

function distanceToEdge(point: Vec2, [a, b]: readonly [Vec2, Vec2]): number {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const share = clamp(((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return gap(point, [a[0] + share * dx, a[1] + share * dy]);
}

function extent(points: readonly Vec2[]): { left: number; right: number; top: number; bottom: number } {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** Leaves out a legend that would be written over an earlier one. */
const uncrowded = (legends: readonly Legend[]): Legend[] =>
  legends.reduce<Legend[]>(
    (kept, legend) => (kept.some(({ at }) => gap(at, legend.at) < MARGIN) ? kept : [...kept, legend]),
    [],
  );

/** Files along the foot and ranks up the side of each level, and the poles' names beside them. */
function legendsOf(cells: readonly Cell[], polygons: readonly Vec2[][], centres: readonly Vec2[]): Legend[] {
  const { left, right, top, bottom } = extent(cells.flatMap(({ index }) => polygons[index]!));
  const middle = (group: readonly Cell[], axis: 0 | 1): number => mean(group.map(({ index }) => centres[index]![axis]));
  const files = [
    ...groupBy(
      cells.filter((cell) => cell.file),
      (cell) => cell.file!,
    ),
  ];
  const ranks = [...groupBy(cells, (cell) => `${cell.rank ?? cell.name}`)];
  const level = cells[0]!.level;
  return [
    ...uncrowded(files.map(([text, group]): Legend => ({ text, at: [middle(group, 0), bottom + MARGIN] }))),
    ...uncrowded(ranks.map(([text, group]): Legend => ({ text, at: [left - MARGIN, middle(group, 1)] }))),
    ...(level ? [{ text: `Level ${level}`, at: [(left + right) / 2, top - MARGIN - 4] as const, heading: true }] : []),
  ];
}

export const sheetOf: (board: Board) => Sheet = oncePer((board) => {
  const polygons = board.places.map(({ index }) => board.chart.outline(index).map(toSheet));
  const centres = board.places.map(({ index }) => toSheet(board.chart.centre(index)));
  const rooms = polygons.map((polygon, cell) =>
    Math.min(...polygon.map((corner, side) => distanceToEdge(centres[cell]!, [corner, cyclic(polygon, side + 1)]))),
  );
  const legends = [...groupBy(board.places, (cell) => cell.level).values()].flatMap((cells) =>
    legendsOf(cells, polygons, centres),
  );
  const { left, right, top, bottom } = extent([...polygons.flat(), ...legends.map(({ at }) => at)]);
  return {
    box: [left - MARGIN, top - MARGIN, right - left + 2 * MARGIN, bottom - top + 2 * MARGIN],
    outlines: polygons.map((polygon) => `${polyline(polygon)}Z`),
    centres,
    scales: rooms.map((room) => clamp((2 * room) / UNIT, 0.8, 1.1)),
    nameSpots: centres.map(([x, y], cell) => [x, y + Math.min(rooms[cell]! - 14, 62)]),
    legends,
  };
});

/** The smallest square view that holds some cells. */
export function boxAround(board: Board, cells: readonly number[]): string {
  const { left, right, top, bottom } = extent(cells.map((cell) => sheetOf(board).centres[cell]!));
  const side = Math.max(right - left, bottom - top, 2 * UNIT) + 1.3 * UNIT;
  return [(left + right - side) / 2, (top + bottom - side) / 2, side, side].join(' ');
}

/** The view of one level of a stack, with its lettering. */
export function boxOfLevel(board: Board, level: number): string {
  const { left, right, top, bottom } = extent(
    board.cells.filter((cell) => cell.level === level).map(({ index }) => sheetOf(board).centres[index]!),
  );
  return [left - UNIT, top - 1.05 * UNIT, right - left + 1.6 * UNIT, bottom - top + 2.05 * UNIT].join(' ');
}

/** A path as unbroken strokes: it starts a new one wherever it crosses the map's seam. */
export function strokesOf(board: Board, path: Path): Vec2[][] {
  // A climb is one hop from board to board, whatever levels it passes.
  const levelAt = (index: number): number | undefined => board.places[path.cells[index] ?? -1]?.level;
  const isPassed = (index: number): boolean =>
    [index - 1, index + 1].every((other) => (levelAt(other) ?? levelAt(index)) !== levelAt(index));
  const cells = path.cells.filter((_, index) => !isPassed(index));
  const strokes: Vec2[][] = [];
  for (const stroke of stepsOf({ ...path, cells }).flatMap((step) => board.chart.track(...step))) {
    const points = stroke.map(toSheet);
    const last = strokes.at(-1);
    if (last && gap(last.at(-1)!, points[0]!) < 1) last.push(...points.slice(1));
    else strokes.push(points);
  }
  return strokes;
}

/** The segments of some strokes, leaving out the jumps between them. */
export const segmentsOf = (strokes: readonly Vec2[][]): [Vec2, Vec2][] =>
  strokes.flatMap(pairs).filter(([a, b]) => gap(a, b) > 0);

/** The cell that an arrow key leads to: the nearest that lies more that way than sideways. */
export function cellToward(board: Board, from: number, [dx, dy]: Vec2): number | undefined {
  const { centres } = sheetOf(board);
  const [x, y] = centres[from]!;
  const candidates = board.cells.flatMap(({ index, file }) => {
    const ahead = (centres[index]![0] - x) * dx + (centres[index]![1] - y) * dy;
    // A pole is a band the width of the map, so it is straight above or below every cell.
    const aside = dy !== 0 && !file ? 0 : Math.abs((centres[index]![0] - x) * dy - (centres[index]![1] - y) * dx);
    return ahead > 1 && aside < 2 * ahead ? [{ index, cost: ahead + (dy === 0 ? 1.1 : 3) * aside }] : [];
  });
  return minBy(candidates, ({ cost }) => cost)?.index;
}
