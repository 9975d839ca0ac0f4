import { nearestCopy } from '../../base/numbers.ts';
import type { Board } from '../../geometry/board.ts';
import { aspectBetween, type Aspect } from '../../geometry/maps/aspect.ts';
import { bending, inOneDisc, unbent, type BentMap } from '../../geometry/maps/bend.ts';
import { aspectOn, centredMap, southernAspect } from '../../geometry/maps/centred.ts';
import type { FlatMap } from '../../geometry/maps/flat-map.ts';
import { hemispheresBend } from '../../geometry/maps/hemispheres.ts';
import { levelsMap, type Placing } from '../../geometry/maps/levels.ts';
import { morph } from '../../geometry/maps/morph.ts';
import { between } from '../../geometry/plane.ts';
import { distance, ROUNDING } from '../../geometry/vector.ts';
import { locate } from '../../drawing/journeys.ts';
import { mapOf, type Arrangement } from '../../drawing/arrangement.ts';

/** One part of the way from one map to another. */
export interface Leg {
  readonly mapAt: (share: number) => FlatMap;
  /** In milliseconds. */
  readonly duration: number;
}

const GLIDE_MS = 520;
const BEND_MS = 850;

/** Straight from any map to any other, for when a transition is interrupted. */
export const shortCut = (from: FlatMap, to: FlatMap): Leg => ({ mapAt: morph(from, to), duration: GLIDE_MS });

const roll = (board: Board, from: Aspect, to: Aspect): Leg => ({
  mapAt: (share) => centredMap(board, aspectBetween(from, to, share)),
  duration: GLIDE_MS,
});

/** Between two arrangements of one kind, the board rolls, turns or slides. */
function glide(board: Board, from: Arrangement, to: Arrangement): Leg {
  if (from.kind === 'centred' && to.kind === 'centred')
    return roll(board, aspectOn(board, from.centre, from.turn), aspectOn(board, to.centre, to.turn));
  const turnAt = (share: number): number =>
    from.turn + (nearestCopy(to.turn, from.turn, 2 * Math.PI) - from.turn) * share;
  if (from.kind !== 'levels' || to.kind !== 'levels')
    return { mapAt: (share) => mapOf(board, { ...to, turn: turnAt(share) }), duration: GLIDE_MS };
  const placingsAt = (share: number): Placing[] =>
    from.placings.map(({ at, zoom }, level) => {
      const goal = to.placings[level]!;
      return { at: between(at, goal.at, share), zoom: zoom + (goal.zoom - zoom) * share };
    });
  return { mapAt: (share) => levelsMap(board, placingsAt(share), turnAt(share)), duration: GLIDE_MS };
}

/** A ball's chart bends into discs. A centred map is reached by way of the south pole, from which it rolls. */
export function legsBetween(board: Board, from: Arrangement, to: Arrangement): Leg[] {
  if (from.kind === to.kind) return [glide(board, from, to)];
  const bentMapOf = (end: Arrangement): BentMap =>
    end.kind === 'centred'
      ? { map: centredMap(board, southernAspect(board, end.turn)), bend: inOneDisc(board, end.turn) }
      : { map: mapOf(board, end), bend: (end.kind === 'chart' ? unbent : hemispheresBend)(board, end.turn) };
  const rolls = (end: Arrangement): Leg[] => {
    if (end.kind !== 'centred') return [];
    const [pole, own] = [southernAspect(board, end.turn), aspectOn(board, end.centre, end.turn)];
    if (distance(pole.centre, own.centre) < ROUNDING) return [];
    return [end === from ? roll(board, own, pole) : roll(board, pole, own)];
  };
  return [...rolls(from), { mapAt: bending(board, bentMapOf(from), bentMapOf(to)), duration: BEND_MS }, ...rolls(to)];
}

export function mapOnLegs(legs: readonly Leg[], share: number): FlatMap {
  const [leg, within] = locate(
    legs.map(({ duration }) => duration),
    share,
  );
  return legs[leg]!.mapAt(within);
}
