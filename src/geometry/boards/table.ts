import { fractions, range } from '../../base/numbers.ts';
import { makeBoard, type Board, type CellLabel } from '../board.ts';
import { CellGraph, weld } from '../cell-graph.ts';
import type { Chart, Shape, Spot, Surface } from '../surface.ts';
import { centroid, mix, offset, type Vec2, type Vec3 } from '../vector.ts';

/** A cell of a flat board: its corners run anticlockwise, with y away from the first player. */
export interface Tile {
  readonly label: CellLabel;
  readonly corners: readonly Vec2[];
}

/** The gap between levels, as a share of the board's width, at no spread and at full spread. */
const LEVEL_GAP = { least: 0.2, most: 0.78 };
const MAP_GUTTER = 1.1;
/** A little short of the corner, so that a square's quarters meet and the gaps fall between squares. */
const QUARTER_PULL = 0.85;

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

  /** Draws a point halfway to one corner of its square: the same corner as its level has on the map. */
  const nested = ({ cell, at }: Spot): Vec3 =>
    mix(at, offset(centres[cell]!, [(at[2] % 2) - 0.5, Math.floor(at[2] / 2) - 0.5, 0], QUARTER_PULL), 0.54);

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
