import { oncePer, pairs, uniqueBy } from '../../base/collections.ts';
import { sum } from '../../base/numbers.ts';
import { centreOf, centresOf, type Board } from '../../geometry/board.ts';
import { RESTING_SHAPE } from '../../geometry/surface.ts';
import { distance, dot } from '../../geometry/vector.ts';
import type { Leg } from '../reach.ts';

/** Something about a route that would surprise a player of ordinary chess. */
export interface Twist {
  /** What follows "goes". */
  readonly words: string;
  /** Twists of one family teach the same thing. Without one, it is alone of its kind. */
  readonly family?: string;
  readonly weight: number;
}

export const HOP: Twist = { words: 'over another piece', weight: 1 };

/** Two cells whose normals have less than this in common cannot be seen well together. */
const OUT_OF_SIGHT = -0.3;

const measuresOf = oncePer((board: Board) => {
  const surface = board.surface(RESTING_SHAPE);
  const centres = centresOf(board);
  const across = board.places.map(({ index }) => board.chart.centre(index)[0]);
  return {
    normals: board.places.map(({ index }) => centreOf(surface, index).normal),
    span: Math.max(...centres.map((centre) => distance(centre, centres[0]!))),
    across,
    width: Math.max(...across) - Math.min(...across),
  };
});

export const isPole = (board: Board, cell: number): boolean => board.places[cell]!.file === undefined;

/** The most surprising thing about a leg, if anything is. */
export function twistOf(board: Board, { from, route: { via, over = via, to, hurdle } }: Leg): Twist | undefined {
  const [start, end] = [board.places[from]!, board.places[to]!];
  if (start.level !== end.level) {
    const way = end.level! > start.level! ? 'up' : 'down';
    const isStraight = start.file === end.file && start.rank === end.rank;
    const family = isStraight ? 'straight' : 'flat and then';
    return { words: `${family} ${way}`, family, weight: isStraight ? 2.5 : 3 };
  }
  if (board.form !== 'table') {
    const { normals, across, width } = measuresOf(board);
    if (over.some((cell) => isPole(board, cell))) return { words: 'over a pole', weight: 3 };
    if (isPole(board, to)) return { words: 'onto a pole', weight: 1.5 };
    const leavesMap = pairs([from, ...over, to]).some(([a, b]) => Math.abs(across[a]! - across[b]!) > width / 2);
    if (board.graph.oneSided) {
      if (leavesMap) return { words: 'through the twist', weight: 3 };
    } else if (dot(normals[from]!, normals[to]!) < OUT_OF_SIGHT) return { words: 'round the back', weight: 2.5 };
    if (leavesMap && !isPole(board, from)) return { words: 'across the edge of the map', weight: 2 };
  }
  return hurdle === undefined ? undefined : HOP;
}

/** The twists of some legs, one of each family. */
export const twistsOf = (board: Board, legs: readonly Leg[]): Twist[] =>
  uniqueBy(
    legs.flatMap((leg) => twistOf(board, leg) ?? []),
    ({ family, words }) => family ?? words,
  );

/** How much some legs have to teach. A twist counts once, and a long way is worth a little. */
export function surpriseOf(board: Board, ...legs: Leg[]): number {
  const centres = centresOf(board);
  const lengths = legs.map(({ from, route }) => distance(centres[from]!, centres[route.to]!));
  return sum(twistsOf(board, legs).map(({ weight }) => weight)) + sum(lengths) / measuresOf(board).span;
}

/** " by a route that goes over a pole", or nothing for a route that is as in chess. */
export function byRoute(board: Board, leg: Leg): string {
  const twist = twistOf(board, leg);
  return twist ? ` by a route that goes ${twist.words}` : '';
}
