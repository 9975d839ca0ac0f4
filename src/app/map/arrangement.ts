import { minBy } from '../../base/collections.ts';
import { nearestCopy, range } from '../../base/numbers.ts';
import type { Board } from '../../geometry/board.ts';
import { aspectBetween } from '../../geometry/maps/aspect.ts';
import { aspectOn, centredMap } from '../../geometry/maps/centred.ts';
import { chartMap } from '../../geometry/maps/chart-map.ts';
import { between, type FlatMap } from '../../geometry/maps/flat-map.ts';
import { hemispheresMap } from '../../geometry/maps/hemispheres.ts';
import { inRows, levelsMap, oneEnlarged, type Placing } from '../../geometry/maps/levels.ts';
import type { Projection } from '../picture/projection.ts';
import { boxOf, UNIT } from './sheet.ts';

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

/** How many pixels a typical cell is across. */
export function cellSize(board: Board, arrangement: Arrangement, room: Room): number {
  const [, , width, height] = boxOf(mapOf(board, arrangement));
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
  const levels = board.columns[0]?.length;
  if (!levels) return { kind: 'chart', turn };

  const stack = (placings: readonly Placing[]): Arrangement => ({ kind: 'levels', placings, turn });
  const even = roomiest(range(levels).map((count) => stack(inRows(board, count + 1))));
  return enlarged && (enlarged.always || cellSize(board, even, room) < LEAST_TARGET)
    ? roomiest((['beside', 'below'] as const).map((others) => stack(oneEnlarged(board, enlarged.level, others))))
    : even;
}

/** The true maps on the way from one arrangement to another, where both are of one kind: the board rolls, turns or slides. */
export function glide(board: Board, from: Arrangement, to: Arrangement): ((share: number) => FlatMap) | undefined {
  if (from.kind === 'centred' && to.kind === 'centred') {
    const [start, end] = [aspectOn(board, from.centre, from.turn), aspectOn(board, to.centre, to.turn)];
    return (share) => centredMap(board, aspectBetween(start, end, share));
  }
  const turnAt = (share: number): number =>
    from.turn + (nearestCopy(to.turn, from.turn, 2 * Math.PI) - from.turn) * share;
  if (from.kind === 'levels' && to.kind === 'levels') {
    const placingsAt = (share: number): Placing[] =>
      from.placings.map(({ at, zoom }, level) => {
        const goal = to.placings[level]!;
        return { at: between(at, goal.at, share), zoom: zoom + (goal.zoom - zoom) * share };
      });
    return (share) => levelsMap(board, placingsAt(share), turnAt(share));
  }
  return from.kind === to.kind ? (share) => mapOf(board, { ...to, turn: turnAt(share) }) : undefined;
}
