import { minBy, uniqueBy } from '../base/collections.ts';
import { withArticle } from '../base/words.ts';
import { nameOf } from '../geometry/board.ts';
import type { Path } from '../geometry/lines.ts';
import { mayAimAt, obstacleOn, routesFrom, takesInPassing, type Obstacle } from './inspect.ts';
import type { Placement } from './pieces.ts';
import { pathOf } from './routes.ts';
import { kingName, pieceName, pieceOn, type Rules } from './rules.ts';
import { isBeyond } from './tags.ts';

/** Why a piece cannot go to a cell, and what to point at. */
export interface Refusal {
  /** A clause: "the pawn on e4:1 shadows e4:2". */
  readonly reason: string;
  /** The cell where the move fails. */
  readonly at?: number;
  /** The cell of the piece to blame. */
  readonly by?: number;
  /** The part of the route that is open, up to and including `at`. */
  readonly path?: Path;
}

export function describeObstacle(rules: Rules, pieces: Placement, obstacle: Obstacle): Refusal {
  const cell = nameOf(rules.board, obstacle.cell);
  if (obstacle.kind === 'no-hurdle') return { reason: `there is no piece on ${cell} to hop over`, at: obstacle.cell };
  const by = 'by' in obstacle ? obstacle.by : obstacle.cell;
  const deed = {
    piece: 'is in the way',
    shadow: `shadows ${cell}`,
    attack: `attacks ${cell}, which the ${kingName(rules)} must cross`,
  }[obstacle.kind];
  return { reason: `${pieceOn(rules, pieces, by)} ${deed}`, at: obstacle.cell, by };
}

/** Why the piece on `from` has no open route to `to`, or undefined if it has one. Its own king is not considered. */
export function whyNoRoute(
  rules: Rules,
  pieces: Placement,
  from: number,
  to: number,
  enPassant: readonly number[] = [],
  rights: readonly number[] = [],
): Refusal | undefined {
  const mover = pieces.get(from)!;
  const target = to === from ? undefined : pieces.get(to);
  const [kind, destination] = [pieceName(rules, mover.kind), nameOf(rules.board, to)];
  const routes = routesFrom(rules, pieces, from, rights).filter(
    (route) => route.to === to && (route.quiet || route.captures),
  );
  if (routes.length === 0) {
    if (routesFrom(rules, pieces, from, [from]).some((route) => route.unmoved && route.to === to))
      return { reason: `only ${withArticle(kind)} that has never moved may go to ${destination}` };
    const isOwnMove = rules.types[mover.kind]!.routes(from, mover.player).some((route) => route.to === to);
    const reason = isOwnMove
      ? rules.hooks.map((rule) => rule.whyNoRoute?.(rules.board, from, to)).find(Boolean)
      : undefined;
    return { reason: reason ?? `${pieceOn(rules, pieces, from)} has no route to ${destination}` };
  }
  if (target && isBeyond(target) !== isBeyond(mover))
    return { reason: `${pieceOn(rules, pieces, to)} has that cell on the other board`, at: to, by: to };
  if (target && !mayAimAt(rules, mover, target))
    return { reason: `${pieceOn(rules, pieces, to)} is on the same side`, at: to, by: to };

  const usable = routes.filter((route) =>
    target ? route.captures : route.quiet || takesInPassing(rules, mover, to, enPassant),
  );
  if (usable.length === 0 && !target) return { reason: `${withArticle(kind)} goes to ${destination} only to capture` };
  if (usable.length === 0)
    return {
      reason: `${withArticle(kind)} ${rules.routes(mover, from).some(({ captures }) => captures) ? 'cannot capture by that route' : 'never captures'}`,
      at: to,
      by: to,
    };

  if (usable.some((route) => !obstacleOn(rules, pieces, from, route))) return undefined;
  // Of a hopper's routes along one way, the one to explain has its hurdle under a piece, if any has.
  const route = minBy(
    usable,
    ({ via, hurdle }) => via.length + (hurdle === undefined || pieces.has(via[hurdle]!) ? 0 : 0.5),
  )!;
  const obstacle = obstacleOn(rules, pieces, from, route)!;
  const { cells, line } = pathOf(from, route);
  const hasChoice = usable.some(({ via, hurdle }) => hurdle !== route.hurdle && via.join() === route.via.join());
  const blocked =
    obstacle.kind === 'no-hurdle' && hasChoice
      ? { reason: `there is no piece between ${nameOf(rules.board, from)} and ${destination} to hop over` }
      : describeObstacle(rules, pieces, obstacle);
  return {
    ...blocked,
    reason:
      uniqueBy(usable, ({ via }) => via.join()).length > 1
        ? `${blocked.reason}, and no other route is open`
        : blocked.reason,
    path: { cells: cells.slice(0, cells.indexOf(obstacle.cell, 1) + 1 || undefined), line },
  };
}
