import { minBy } from '../../base/collections.ts';
import { clamp, range, sum } from '../../base/numbers.ts';
import type { Vec2 } from '../../geometry/vector.ts';

/** A round-ended bar on the screen. With both ends at one point it is a disc. */
export interface Obstacle {
  readonly from: Vec2;
  readonly to: Vec2;
  readonly radius: number;
}

export interface Disc {
  readonly centre: Vec2;
  readonly radius: number;
}

const ROUNDS = 6;
/** No disc strays more than this many of its own radii, or it would no longer say where its cell is. */
const TETHER = 3;
/** The ways out that a disc tries when it is wedged, or lies dead behind something. */
const WAYS_OUT = range(8).map((step): Vec2 => [Math.cos((step * Math.PI) / 4), Math.sin((step * Math.PI) / 4)]);
/** To be partly covered is this much worse than to stray as far. */
const COST_OF_COVER = 4;

/** The way from the middle line of an obstacle to a point. */
function awayFrom({ from, to }: Obstacle, [x, y]: Vec2): Vec2 {
  const [across, up] = [to[0] - from[0], to[1] - from[1]];
  const share = clamp(((x - from[0]) * across + (y - from[1]) * up) / (across ** 2 + up ** 2 || 1), 0, 1);
  return [x - from[0] - share * across, y - from[1] - share * up];
}

const overlapOf = (obstacle: Obstacle, centre: Vec2, radius: number): number =>
  Math.max(radius + obstacle.radius - Math.hypot(...awayFrom(obstacle, centre)), 0);

const moved = ([x, y]: Vec2, way: Vec2, amount: number): Vec2 => {
  const share = amount / (Math.hypot(...way) || 1);
  return [x + share * way[0], y + share * way[1]];
};

function restingPlace({ centre: home, radius }: Disc, all: readonly Obstacle[], reach: number): Vec2 {
  const obstacles = all.filter((obstacle) => overlapOf(obstacle, home, (TETHER + 1) * radius) > 0);
  const strayOf = ([x, y]: Vec2): Vec2 => [x - home[0], y - home[1]];
  const coverOf = (spot: Vec2): number =>
    sum(obstacles.map((obstacle) => overlapOf(obstacle, spot, radius))) + Math.max(Math.hypot(...spot) - reach, 0);
  const slide = (start: Vec2): Vec2 => {
    let spot = start;
    for (let round = 0; round < ROUNDS; round++)
      for (const obstacle of obstacles) spot = moved(spot, awayFrom(obstacle, spot), overlapOf(obstacle, spot, radius));
    return moved(home, strayOf(spot), Math.min(Math.hypot(...strayOf(spot)), TETHER * radius));
  };

  const nearest = slide(home);
  if (coverOf(nearest) < radius / 10) return nearest;
  return minBy(
    [nearest, ...WAYS_OUT.map((way) => slide(moved(home, way, 2 * radius)))],
    (spot) => COST_OF_COVER * coverOf(spot) + Math.hypot(...strayOf(spot)),
  )!;
}

/**
 * Where some discs come to rest when each in turn is pushed out from under the obstacles and the discs before it.
 * They keep within `reach` of the origin if they can.
 */
export function jostle(discs: readonly Disc[], obstacles: readonly Obstacle[], reach: number): Vec2[] {
  const taken = [...obstacles];
  return discs.map((disc) => {
    const spot = restingPlace(disc, taken, reach);
    taken.push({ from: spot, to: spot, radius: disc.radius });
    return spot;
  });
}
