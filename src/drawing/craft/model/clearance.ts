import { minBy } from '../../../base/collections.ts';
import { distance, dot, flatten, length, subtract } from '../../../geometry/vector.ts';
import type { Blank } from '../blank.ts';
import type { Hole } from './holes.ts';
import type { Tile } from './tiles.ts';

/** The thinnest that is left round a hole: three passes of a common nozzle. */
const WALL = 1.2;

/** Two faces whose normals are closer than this are side by side, and their holes cannot lean into each other. */
const PARALLEL = 0.05;

/**
 * How many times larger the board must be for a cell to take a hole. The hole must fit the tile's top, and its floor
 * must keep to the tile's own side of the plane that lies halfway between it and any other face. So no two holes meet,
 * and none comes out at the far side.
 */
function shortfallOf(tile: Tile, tiles: readonly Tile[], { width, depth }: Hole): number {
  const { normal, room, inset } = tile;
  const centre = tile.lift(room.centre);
  let most = (width / 2 + WALL + inset) / room.radius;
  for (const other of tiles) {
    const apart = distance(normal, other.normal);
    if (apart < PARALLEL) continue;
    const tilt = length(flatten(other.normal, normal));
    // On a convex solid the second is never the greater. It is there for a mesh that is slightly dented.
    const below = Math.max(dot(subtract(other.lift([0, 0]), centre), other.normal), room.radius * tilt);
    most = Math.max(most, (depth * (1 - dot(normal, other.normal)) + (width / 2) * tilt + (WALL / 2) * apart) / below);
  }
  return most;
}

/** The cell that has least room for a hole, and the size of the board at which it has enough. */
export function tightestCell(
  { board, size }: Blank,
  tiles: readonly Tile[],
  hole: Hole,
): { cell: number; size: number } {
  const needs = board.cells.map(({ index }) => ({ cell: index, size: size * shortfallOf(tiles[index]!, tiles, hole) }));
  const tightest = minBy(needs, (need) => -Math.round(1000 * need.size))!;
  return { cell: tightest.cell, size: Math.ceil(tightest.size) };
}
