import { oncePer, uniqueBy } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import type { Board } from '../../geometry/board.ts';
import { facetsOf, hasFacets, scaledFacets, type Facets } from '../../geometry/nets/facets.ts';
import { flattened } from '../../geometry/nets/patches.ts';
import type { Polygon } from '../../geometry/polygon.ts';
import { distance, pointKey, type Vec2, type Vec3 } from '../../geometry/vector.ts';
import { roomIn, turnAt, type Room } from './inset.ts';

// Every length in this folder is in millimetres.

export const LARGEST_SIZE = 2000;

/** No cell narrower than this could be cut out, named or played on. */
export const LEAST_CELL = 6;
/** In radians. Rounding may bend a straight side so far inward. */
const STRAIGHT = 0.05;

/** What a paper board and a printed one both ask. */
export interface Sizing {
  /** Without it, a size is chosen to suit the cells. */
  readonly size?: number | undefined;
  /** Makes the cells as near one size as they can be, on a solid that allows it. */
  readonly equalise?: boolean | undefined;
}

/** A board with flat faces, at a size. */
export interface Blank extends Facets {
  readonly board: Board;
  readonly size: number;
  readonly isFlat: boolean;
  /** Each face, lying flat. Those of a flat board are where they lie on it. */
  readonly outlines: readonly Polygon[];
  readonly rooms: readonly Room[];
}

/** The size of a solid is its width at the widest, and that of a flat board is its longer side. */
function sizeOf(points: readonly Vec3[], isFlat: boolean): number {
  const corners = uniqueBy(points, pointKey);
  const width = (axis: 0 | 2): number =>
    Math.max(...corners.map((corner) => corner[axis])) - Math.min(...corners.map((corner) => corner[axis]));
  if (isFlat) return Math.max(width(0), width(2));
  let widest = 0;
  for (const [at, corner] of corners.entries())
    for (let other = 0; other < at; other++) widest = Math.max(widest, distance(corner, corners[other]!));
  return widest;
}

function measured(board: Board, facets: Facets, size: number): Blank {
  const isFlat = board.form === 'table';
  const outlines = facets.faces.map((face) => (isFlat ? face.map(([x, , z]): Vec2 => [x, -z]) : flattened(face)));
  const hollow = outlines.findIndex((outline) => outline.some((_, corner) => turnAt(outline, corner) < -STRAIGHT));
  if (hollow >= 0)
    throw new InputError(
      'unsupported',
      `The cell ${board.places[hollow]!.name} has a corner that points inward. Only convex cells can be built.`,
    );
  return { ...facets, board, size, isFlat, outlines, rooms: outlines.map(roomIn) };
}

/** A board of size 1. Throws an `InputError` unless it is convex or flat. */
export function unitBlank(board: Board, equalise: boolean = false): Blank {
  if (!hasFacets(board))
    throw new InputError(
      'unsupported',
      'This board has a hollow, a hole or a twist. Only convex solids and flat boards can be built.',
    );
  const facets = facetsOf(board, Number(equalise));
  return measured(board, scaledFacets(facets, 1 / sizeOf(facets.faces.flat(), board.form === 'table')), 1);
}

export const resized = (blank: Blank, size: number): Blank =>
  measured(blank.board, scaledFacets(blank, size / blank.size), size);

/** The width of the circle that a piece has to stand in: that of the smallest cell, leaving out a few slivers. */
export const cellWidthOf: (blank: Blank) => number = oncePer(({ board, rooms }) => {
  const widths = board.cells.map(({ index }) => 2 * rooms[index]!.radius).toSorted((a, b) => a - b);
  return Math.max(widths[0]!, 0.4 * widths[widths.length >> 1]!);
});

/** The size, in whole millimetres, at which the cells are so wide. */
export const sizeForCells = (blank: Blank, width: number): number =>
  Math.ceil((blank.size * width) / cellWidthOf(blank) - 1e-6);

export function checkSize(blank: Blank, size: number): void {
  if (!(size > 0 && size <= LARGEST_SIZE))
    throw new InputError('bad-argument', `The size must be above 0 and at most ${LARGEST_SIZE} mm, not ${size}.`);
  const least = sizeForCells(blank, LEAST_CELL);
  if (size < least)
    throw new InputError(
      'bad-argument',
      `At ${size} mm the cells would be under ${LEAST_CELL} mm wide. The smallest size for this board is ${least} mm.`,
    );
}
