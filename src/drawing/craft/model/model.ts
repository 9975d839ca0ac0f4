import { InputError } from '../../../base/errors.ts';
import { clamp } from '../../../base/numbers.ts';
import { counted } from '../../../base/words.ts';
import { levelCountOf, nameOf, type Board } from '../../../geometry/board.ts';
import type { Vec3 } from '../../../geometry/vector.ts';
import {
  checkSize,
  LARGEST_SIZE,
  LEAST_CELL,
  resized,
  sizeForCells,
  unitBlank,
  type Blank,
  type Sizing,
} from '../blank.ts';
import { carve, underside, type Carving, type Triangle } from './carving.ts';
import { tightestCell } from './clearance.ts';
import { parseHole, type Hole } from './holes.ts';
import { GROOVE_DEPTH, tilesOf } from './tiles.ts';

export interface ModelOptions extends Sizing {
  /** `peg`, `magnet`, or a width and a depth such as `6x3`. */
  readonly hole?: string | undefined;
}

/** A board for a 3D printer. */
export interface Model {
  readonly blank: Blank;
  /** A sentence that says what there is to print. */
  readonly summary: string;
  /** By face. */
  readonly carvings: readonly Carving[];
  /** Of a flat board. */
  readonly underside: readonly Triangle[];
}

/** Added to a hole's width and depth, since printed holes come out small. */
const PLAY = 0.2;
/** Under the holes of a flat board. */
const FLOOR = 2;
const USUAL_CELL = 20;
/** The most is the bed of a common printer. */
const USUAL_SIZE = { least: 80, most: 180 };
const BETWEEN_LEVELS = 10;

/** A flat board's levels are laid side by side, two to a row. */
function sideBySide(blank: Blank): Blank {
  const { board, faces, size } = blank;
  const pitch = size + BETWEEN_LEVELS;
  const laid = faces.map((face, cell) => {
    const level = (board.places[cell]!.level ?? 1) - 1;
    return face.map(([x, , z]): Vec3 => [x + (level % 2) * pitch, 0, z - Math.floor(level / 2) * pitch]);
  });
  return { ...blank, faces: laid };
}

/** Cells that meet must do so at the very same numbers, or the surface would have cracks. */
function welded(blank: Blank): Blank {
  const points = new Map(
    blank.graph.faces.flatMap((face, cell) => face.map((vertex, at) => [vertex, blank.faces[cell]![at]!])),
  );
  return { ...blank, faces: blank.graph.faces.map((face) => face.map((vertex) => points.get(vertex)!)) };
}

function refuseSize(board: Board, cell: number, size: number, least: number, { width, depth }: Hole): never {
  const remedy =
    least > LARGEST_SIZE ? 'Choose a smaller hole.' : `Choose a smaller hole, or a size of ${least} mm or more.`;
  throw new InputError(
    'bad-argument',
    `At ${size} mm the cell ${nameOf(board, cell)} has no room for a hole ${width} mm wide and ${depth} mm deep. ${remedy}`,
  );
}

/** Throws an `InputError` for a board that is neither convex nor flat, or a size at which its cells cannot take the holes. */
export function modelFor(board: Board, { size, hole = 'peg', equalise }: ModelOptions = {}): Model {
  const insert = parseHole(hole);
  const bore = { width: insert.width + PLAY, depth: insert.depth + PLAY };
  const unit = welded(unitBlank(board, equalise));
  const roomy = 10 * Math.round(sizeForCells(unit, USUAL_CELL) / 10);
  const usual = resized(unit, clamp(roomy, USUAL_SIZE.least, USUAL_SIZE.most));
  const tightest = tightestCell(usual, tilesOf(usual), bore);
  size ??= clamp(
    10 * Math.ceil(Math.max(tightest.size, sizeForCells(unit, LEAST_CELL)) / 10),
    usual.size,
    LARGEST_SIZE,
  );
  if (size > 0 && size < tightest.size) refuseSize(board, tightest.cell, size, tightest.size, insert);
  checkSize(unit, size);

  const blank = unit.isFlat ? sideBySide(resized(unit, size)) : resized(unit, size);
  const tiles = tilesOf(blank);
  const levels = levelCountOf(board);
  const what = levels > 1 ? `${levels} plates, each` : blank.isFlat ? 'A plate' : 'A solid';
  return {
    blank,
    summary: `${what} ${size} mm across, with ${counted(board.cells.length, 'hole')} for pegs or magnets ${insert.width} mm wide and ${insert.depth} mm long.`,
    carvings: tiles.map((tile, cell) => carve(tile, cell < board.cells.length ? bore : undefined)),
    underside: blank.isFlat ? underside(blank, tiles, bore.depth + FLOOR - GROOVE_DEPTH) : [],
  };
}
