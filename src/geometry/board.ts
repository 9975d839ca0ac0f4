import { oncePer } from '../base/collections.ts';
import type { CellGraph } from './cell-graph.ts';
import type { Legend } from './maps/flat-map.ts';
import { RESTING_SHAPE, type Chart, type Pose, type Shape, type Surface } from './surface.ts';
import { centroid, distance, ROUNDING, scale, type Vec2, type Vec3 } from './vector.ts';

/** What a cell is called. A pole has a name but no file or rank. */
export interface CellLabel {
  readonly name: string;
  readonly file?: string;
  readonly rank?: number;
  /** From 1, on a board with several levels. */
  readonly level?: number;
  /** Its colour on a chequered board. Other cells are coloured by shape. */
  readonly chequer?: 'light' | 'mid' | 'dark';
}

export interface Cell extends CellLabel {
  readonly index: number;
  readonly sides: number;
  /** The cells that share an edge with it. */
  readonly neighbours: readonly number[];
  /** The cell straight through the centre of a round board. */
  readonly antipode: number | undefined;
}

export interface BoardPlan {
  readonly graph: CellGraph;
  readonly labels: readonly CellLabel[];
  /** How many of the last faces are landmarks. */
  readonly landmarks?: number;
  /** A ball is convex, and a body is any other shape in the round. A drum has an axis, and a table has a top. */
  readonly form: 'ball' | 'body' | 'drum' | 'table';
  /** The runs of cells that stand one above another, lowest first. */
  readonly columns?: readonly (readonly number[])[];
  /** The parts of a shape that this board answers to. */
  readonly adjustable: readonly (keyof Shape)[];
  readonly surface: (shape: Shape) => Surface;
  /** It is not called until the map is wanted. */
  readonly chart: () => Chart;
}

/** How a flat board is drawn, where that is not as a chessboard is. Places are in the units of its chart. */
export interface Look {
  /** Lines on a plain ground. Pieces stand where they cross, and the cells' own edges are not drawn. */
  readonly rulings?: readonly (readonly Vec2[])[];
  /** Its lettering, in the margin and in cells, in place of files along the foot and ranks up the side. */
  readonly legends?: readonly Legend[];
  readonly tags?: ReadonlyMap<number, string>;
}

export interface Board extends Omit<Required<BoardPlan>, 'labels' | 'landmarks' | 'chart'> {
  readonly chart: Chart;
  readonly look?: Look;
  /** Where a piece may stand. */
  readonly cells: readonly Cell[];
  /** The cells, then the landmarks: faces such as a closed pole, which a route may cross but no piece stands on. */
  readonly places: readonly Cell[];
  /** Finds a cell or landmark by name, in any letter case. */
  find(name: string): Cell | undefined;
}

export const centreOf = (surface: Surface, cell: number): Pose =>
  surface.pose({ cell, at: centroid(surface.corners(cell)) });

/** The centre of every cell and landmark of a board at rest. */
export const centresOf: (board: Board) => readonly Vec3[] = oncePer((board) => {
  const surface = board.surface(RESTING_SHAPE);
  return board.places.map(({ index }) => centreOf(surface, index).point);
});

export function makeBoard({ labels, landmarks = 0, columns = [], ...plan }: BoardPlan): Board {
  const cellCount = labels.length - landmarks;
  const surface = plan.surface(RESTING_SHAPE);
  const centres = labels.map((_, cell) => centreOf(surface, cell).point);
  const antipodeOf = (cell: number): number | undefined => {
    const opposite = scale(centres[cell]!, -1);
    const found =
      plan.form === 'ball' || plan.form === 'drum'
        ? centres.findIndex((other) => distance(other, opposite) < ROUNDING)
        : -1;
    return found < 0 ? undefined : found;
  };
  let chart: Chart | undefined;

  const places = labels.map((label, index): Cell => ({
    ...label,
    index,
    sides: plan.graph.sides(index),
    neighbours: plan.graph.neighbours(index).filter((other) => other < cellCount),
    antipode: antipodeOf(index),
  }));
  const byName = new Map(places.map((cell) => [cell.name.toLowerCase(), cell]));
  return {
    ...plan,
    get chart() {
      return (chart ??= plan.chart());
    },
    columns,
    places,
    cells: places.slice(0, cellCount),
    find: (name) => byName.get(name.toLowerCase()),
  };
}

export const isStack = ({ columns }: Board): boolean => columns.length > 0;

/** More than one only on a stack. */
export const levelCountOf = ({ columns }: Board): number => columns[0]?.length ?? 1;

export const nameOf = (board: Board, cell: number): string => board.places[cell]!.name;

/** The cell of a name that the program itself supplies, so that a wrong one is a bug. */
export function cellNamed(board: Board, name: string): number {
  const cell = board.find(name);
  if (!cell) throw new RangeError(`The board has no cell ${name}.`);
  return cell.index;
}

/** Files stop at w, so that none is taken for a pole or for the x of a capture. */
export const MOST_FILES = 23;

export const fileLetter = (index: number): string => String.fromCharCode('a'.charCodeAt(0) + index);

const POLYGONS = ['triangle', 'square', 'pentagon', 'hexagon', 'heptagon', 'octagon', 'nonagon', 'decagon'];

export const polygonName = (sides: number): string => POLYGONS[sides - 3] ?? `${sides}-gon`;

/** What a place on a board is called, if it has so many sides. */
export const shapeName = ({ look }: Board, sides: number): string => (look?.rulings ? 'point' : polygonName(sides));

/** With fewer cells than this, a solid is known by its corners. */
const FEW_CELLS = 30;

/** How a board is first posed. */
export const restingShapeOf = ({ cells }: Board): Shape =>
  cells.length < FEW_CELLS ? { ...RESTING_SHAPE, roundness: 0 } : RESTING_SHAPE;
