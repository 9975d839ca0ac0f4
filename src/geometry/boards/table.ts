import { fractions, range } from '../../base/numbers.ts';
import { makeBoard, type Board, type CellLabel } from '../board.ts';
import { CellGraph, weld } from '../cell-graph.ts';
import type { Chart, Shape, Spot, Surface } from '../surface.ts';
import { centroid, mix, offset, subtract, type Vec2, type Vec3 } from '../vector.ts';

/** A cell of a flat board: its corners run anticlockwise, with y away from the first player. */
export interface Tile {
  readonly label: CellLabel;
  readonly corners: readonly Vec2[];
}

/** The gap between levels, as a share of the board's width, at no spread and at full spread. */
const LEVEL_GAP = { least: 0.2, most: 0.78 };
const MAP_GUTTER = 1.1;
/** Seen from above, a square's levels fill a little less than all of it, so that the gaps fall between squares. */
const NESTED_WIDTH = 0.92;

/** The part of a square of side 1 that each level has when a stack is seen from above: rows, with the lowest at the bottom left. */
export function nestsOf(levels: number): Record<'left' | 'foot' | 'width' | 'depth', number>[] {
  const perRow = Math.ceil(Math.sqrt(levels));
  const depth = 1 / Math.ceil(levels / perRow);
  return range(levels).map((level) => {
    const row = Math.floor(level / perRow);
    const width = 1 / Math.min(perRow, levels - row * perRow);
    return { left: (level % perRow) * width, foot: row * depth, width, depth };
  });
}

/** A change of level is drawn on the map as a bow, which cannot be taken for a move along a rank, file or diagonal. */
export function hop([x, y]: Vec2, end: Vec2): Vec2[] {
  const [across, up] = [end[0] - x, end[1] - y];
  return fractions(16).map((share) => {
    const bow = 0.7 * share * (1 - share);
    return [x + across * share - up * bow, y + up * share + across * bow];
  });
}

/** A flat board, or a stack of copies of one. A stack's cells are numbered level by level. */
export function tableBoard(tiles: readonly Tile[], levels = 1): Board {
  const [xs, ys] = [0, 1].map((axis) => tiles.flatMap((tile) => tile.corners.map((corner) => corner[axis]!)));
  const [width, depth] = [Math.max(...xs!) - Math.min(...xs!), Math.max(...ys!) - Math.min(...ys!)];
  const middle = centroid(tiles.flatMap((tile) => tile.corners.map(([x, y]): Vec3 => [x, y, 0])));
  const polygons = range(levels).flatMap((level) =>
    tiles.map((tile) => tile.corners.map(([x, y]): Vec3 => [x - middle[0], y - middle[1], level])),
  );
  const centres = polygons.map(centroid);

  const nests = nestsOf(levels);
  const nested = ({ cell, at }: Spot): Vec3 => {
    const centre = centres[cell]!;
    const nest = nests[centre[2]]!;
    const [x, y] = subtract(at, centre);
    const within: Vec3 = [nest.left + (x + 0.5) * nest.width - 0.5, nest.foot + (y + 0.5) * nest.depth - 0.5, 0];
    return offset(centre, within, NESTED_WIDTH);
  };

  const surface = ({ spread, nesting }: Shape): Surface => ({
    curved: false,
    corners: (cell) => polygons[cell]!,
    pose(spot) {
      const [x, y, level] = mix(spot.at, nested(spot), nesting);
      const gap = width * (LEVEL_GAP.least + spread * (LEVEL_GAP.most - LEVEL_GAP.least)) * (1 - 0.99 * nesting);
      return { point: [x, (level - (levels - 1) / 2) * gap, -y], normal: [0, 1, 0] };
    },
    track: (from, to) => [from, to].map((cell) => ({ cell, at: centres[cell]! })),
  });

  // Levels are laid out two to a row, the lowest at the bottom left.
  const plot = ([x, y, level]: Vec3): Vec2 => [
    x + (level % 2) * (width + MAP_GUTTER),
    y + Math.floor(level / 2) * (depth + MAP_GUTTER),
  ];
  const chart: Chart = {
    outline: (cell) => polygons[cell]!.map(plot),
    centre: (cell) => plot(centres[cell]!),
    track(from, to) {
      const [start, end] = [plot(centres[from]!), plot(centres[to]!)];
      return [centres[from]![2] === centres[to]![2] ? [start, end] : hop(start, end)];
    },
  };

  const stacked = levels > 1;
  return makeBoard({
    graph: new CellGraph(weld(polygons)),
    labels: range(levels).flatMap((level) =>
      tiles.map(({ label }) => (stacked ? { ...label, name: `${label.name}:${level + 1}`, level: level + 1 } : label)),
    ),
    form: 'table',
    columns: stacked ? tiles.map((_, tile) => range(levels).map((level) => level * tiles.length + tile)) : [],
    adjustable: stacked ? ['spread', 'nesting'] : [],
    surface,
    chart: () => chart,
  });
}
