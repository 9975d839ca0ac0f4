import { cyclic, minBy, oncePer, pairs } from '../base/collections.ts';
import { clamp } from '../base/numbers.ts';
import type { Board } from '../geometry/board.ts';
import { stepsOf, type Path } from '../geometry/lines.ts';
import { chartMap } from '../geometry/maps/chart-map.ts';
import type { FlatMap, Legend, Patch } from '../geometry/maps/flat-map.ts';
import { between, extentOf, gap } from '../geometry/plane.ts';
import type { Vec2 } from '../geometry/vector.ts';

// A map in the units of its SVG: y runs down, and a typical cell is about as wide as a glyph's box.

export type Box = readonly [x: number, y: number, width: number, height: number];

/** Where things stand in one drawing of a cell. */
export interface Stand {
  readonly at: Vec2;
  /** By how much a sign is scaled to suit the cell. */
  readonly scale: number;
  /** The same for a piece, which may overhang a small cell so that it can still be read. */
  readonly pieceScale: number;
  /** The same for lines and lettering, which are smaller only on a miniature. */
  readonly zoom: number;
  /** The same for a name in a cell that is seen aslant, and 0 where there is no room for one. */
  readonly lettering?: number;
  /** Where the cell's name goes: near its foot, clear of a piece. */
  readonly foot: Vec2;
}

export interface Sheet {
  readonly board: Board;
  readonly map: FlatMap;
  readonly box: Box;
  readonly outlines: readonly string[];
  /** For each cell, one for each drawing of it that a piece can stand on. */
  readonly stands: readonly (readonly Stand[])[];
  readonly legends: readonly Legend[];
  /** The marking of a twisted seam, or nothing. */
  readonly seam: string;
  /** The lines of a board whose pieces stand on points, or nothing. */
  readonly rulings: string;
}

export const UNIT = 100;
/** How far lettering reaches from its middle, and a line from a cell's edge. */
const REACH = { legend: 22, edge: 6 };

export const toSheet = ([x, y]: Vec2): Vec2 => [Math.round(x * UNIT * 10) / 10, Math.round(-y * UNIT * 10) / 10];

export const polyline = (points: readonly Vec2[]): string => `M${points.join(' ')}`;

function distanceToEdge(point: Vec2, a: Vec2, b: Vec2): number {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const share = clamp(((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return gap(point, between(a, b, share));
}

const edgesOf = ({ outline, hole }: Patch): (readonly Vec2[])[] => (hole ? [outline, hole] : [outline]);

function standOn(patch: Patch): Stand {
  const { centre, zoom = 1 } = patch;
  const room = Math.min(
    ...edgesOf(patch).flatMap((edge) =>
      edge.map((corner, side) => distanceToEdge(centre, corner, cyclic(edge, side + 1))),
    ),
  );
  const at = toSheet(centre);
  return {
    at,
    zoom,
    scale: clamp(2 * room, 0.8 * zoom, 1.1 * zoom),
    pieceScale: clamp(2 * room, 0.94 * zoom, 1.15 * zoom),
    foot: [at[0], at[1] + Math.min(room * UNIT - 14 * zoom, 62)],
  };
}

/** The least view that holds a map and its lettering. */
export function boxOf({ patches, legends }: FlatMap): Box {
  const around = (points: readonly Vec2[], reach: number): Vec2[] => {
    const { left, right, low, high } = extentOf(points.map(toSheet));
    return points.length > 0
      ? [
          [left - reach, low - reach],
          [right + reach, high + reach],
        ]
      : [];
  };
  const { left, right, low, high } = extentOf([
    ...around(
      patches.flat().flatMap(({ outline }) => outline),
      REACH.edge,
    ),
    ...around(
      patches.flat().flatMap(({ centre, zoom = 1, isScrap }) => (zoom < 1 || isScrap ? [] : [centre])),
      UNIT / 2,
    ),
    ...around(
      legends.map(({ at }) => at),
      REACH.legend,
    ),
  ]);
  return [left, low, right - left, high - low];
}

const strokesToSheet = (strokes: FlatMap['seam'] = []): string =>
  strokes.map((stroke) => polyline(stroke.map(toSheet))).join('');

export const sheetFrom = (board: Board, map: FlatMap): Sheet => ({
  board,
  map,
  box: boxOf(map),
  outlines: map.patches.map((copies) =>
    copies
      .flatMap(edgesOf)
      .map((edge) => `${polyline(edge.map(toSheet))}Z`)
      .join(''),
  ),
  stands: map.patches.map((copies) => copies.filter(({ isScrap }) => !isScrap).map(standOn)),
  legends: map.legends.map((legend) => ({ ...legend, at: toSheet(legend.at) })),
  seam: strokesToSheet(map.seam),
  rulings: strokesToSheet(map.rulings),
});

/** A board's own chart, as the first player sees it. */
export const sheetOf: (board: Board) => Sheet = oncePer((board) => sheetFrom(board, chartMap(board)));

/** The smallest square view of a board's chart that holds some cells. */
export function boxAround(board: Board, cells: readonly number[]): string {
  const { left, right, low, high } = extentOf(cells.map((cell) => sheetOf(board).stands[cell]![0]!.at));
  const side = Math.max(right - left, high - low, 2 * UNIT) + 1.3 * UNIT;
  return [(left + right - side) / 2, (low + high - side) / 2, side, side].join(' ');
}

/** A path as unbroken strokes: it starts a new one wherever it crosses the map's seam. */
export function strokesOf({ board, map }: Sheet, path: Path): Vec2[][] {
  // A climb is one hop from board to board, whatever levels it passes.
  const levelAt = (index: number): number | undefined => board.places[path.cells[index] ?? -1]?.level;
  const isPassed = (index: number): boolean =>
    [index - 1, index + 1].every((other) => (levelAt(other) ?? levelAt(index)) !== levelAt(index));
  const cells = path.cells.filter((_, index) => !isPassed(index));
  const strokes: Vec2[][] = [];
  for (const stroke of stepsOf({ ...path, cells }).flatMap((step) => map.track(...step))) {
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

/** One drawing of a cell. */
export interface Cursor {
  readonly cell: number;
  readonly copy: number;
}

/** Where an arrow key leads: to the nearest cell that lies more that way than sideways. */
export function cellToward({ board, map, stands }: Sheet, from: Cursor, [dx, dy]: Vec2): Cursor | undefined {
  const [x, y] = cyclic(stands[from.cell]!, from.copy).at;
  const candidates = board.cells.flatMap(({ index: cell }) =>
    stands[cell]!.flatMap(({ at }, copy) => {
      const ahead = (at[0] - x) * dx + (at[1] - y) * dy;
      // A band is straight above or below every cell.
      const aside = dy !== 0 && map.patches[cell]![copy]!.isBand ? 0 : Math.abs((at[0] - x) * dy - (at[1] - y) * dx);
      const cost = ahead + (dy === 0 ? 1.1 : 3) * aside;
      return ahead > 1 && aside < 2 * ahead ? [{ cell, copy, cost }] : [];
    }),
  );
  return minBy(candidates, ({ cost }) => cost);
}
