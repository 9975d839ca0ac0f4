import { minBy, oncePer, remembered } from '../base/collections.ts';
import { range } from '../base/numbers.ts';
import { levelCountOf, type Board } from '../geometry/board.ts';
import { aspectOn, centredMap } from '../geometry/maps/centred.ts';
import { chartMap } from '../geometry/maps/chart-map.ts';
import type { FlatMap } from '../geometry/maps/flat-map.ts';
import { hemispheresMap } from '../geometry/maps/hemispheres.ts';
import { inRows, levelsMap, oneEnlarged, type Placing } from '../geometry/maps/levels.ts';
import type { Projection } from './projection.ts';
import { boxOf, UNIT, type Box } from './sheet.ts';

/** How a board is laid out on its map. `turn` is anticlockwise, in radians. */
export type Arrangement = { readonly turn: number } & (
  | { readonly kind: 'chart' | 'hemispheres' }
  | { readonly kind: 'centred'; readonly centre: number }
  | { readonly kind: 'levels'; readonly placings: readonly Placing[] }
);

export const PLAIN_CHART: Arrangement = { kind: 'chart', turn: 0 };

/** The space that a map may fill, in pixels. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

export interface Wishes {
  readonly projection: Projection | undefined;
  readonly turn: number;
  /** The level of a stack to enlarge: whatever the room, or only if the cells would be too small to tap. */
  readonly enlarged?: { readonly level: number; readonly always: boolean } | undefined;
}

/** Two discs side by side, corner to corner, or one above the other. */
const SLANTS = [Math.PI / 2, Math.PI / 4, 0];
/** In pixels: WCAG's least target. */
const LEAST_TARGET = 24;

export function mapOf(board: Board, arrangement: Arrangement): FlatMap {
  const { turn } = arrangement;
  if (arrangement.kind === 'centred') return centredMap(board, aspectOn(board, arrangement.centre, turn));
  if (arrangement.kind === 'levels') return levelsMap(board, arrangement.placings, turn);
  return arrangement.kind === 'chart' ? chartMap(board, turn) : hemispheresMap(board, turn);
}

/** The same few arrangements are weighed at every step of a resize. */
const boxesOf: (board: Board) => Map<string, Box> = oncePer(() => new Map());

/** How many pixels a typical cell is across. */
export function cellSize(board: Board, arrangement: Arrangement, room: Room): number {
  const key = JSON.stringify(arrangement);
  const [, , width, height] = remembered(boxesOf(board), key, () => boxOf(mapOf(board, arrangement)));
  return UNIT * Math.min(room.width / width, room.height / height);
}

/** The arrangement that meets some wishes with the largest cells. */
export function arrange(board: Board, { projection, turn, enlarged }: Wishes, room: Room): Arrangement {
  const roomiest = (choices: readonly Arrangement[]): Arrangement =>
    minBy(choices, (choice) => -cellSize(board, choice, room))!;
  // The player's own hemisphere is on the left, or below.
  if (projection?.kind === 'hemispheres')
    return roomiest(SLANTS.map((slant) => ({ kind: 'hemispheres', turn: turn - slant })));
  if (projection) return { kind: 'centred', centre: projection.centre, turn };
  const levels = levelCountOf(board);
  if (levels === 1) return { kind: 'chart', turn };

  const stack = (placings: readonly Placing[]): Arrangement => ({ kind: 'levels', placings, turn });
  const even = roomiest(range(levels).map((count) => stack(inRows(board, count + 1))));
  return enlarged && (enlarged.always || cellSize(board, even, room) < LEAST_TARGET)
    ? roomiest((['beside', 'below'] as const).map((others) => stack(oneEnlarged(board, enlarged.level, others))))
    : even;
}
