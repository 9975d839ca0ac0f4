import { uniqueBy } from '../base/collections.ts';
import { capitalised } from '../base/words.ts';
import { isStack, nameOf } from '../geometry/board.ts';
import { openRoutes, shortestTo } from '../rules/inspect.ts';
import type { Placement } from '../rules/pieces.ts';
import { whyNoRoute, type Refusal } from '../rules/refusal.ts';
import { courseOf, pathOf, type Route } from '../rules/routes.ts';
import type { Rules } from '../rules/rules.ts';
import { INK } from './palette.ts';
import { arrows, moveKind, refusalLayer, type Layer } from './pieces.ts';

/** A layer for the cell being pointed at, and the words that go with it. */
export interface Insight extends Layer {
  readonly note: string;
}

function describeRoute({ board }: Rules, from: number, route: Route): string {
  const kind = moveKind(board, from, route.to);
  if (kind === 'vertical') return 'A vertical move';
  if (kind === 'total') {
    const turn = route.via.findLast((cell) => board.cells[cell]!.level === board.cells[from]!.level)!;
    return `A total move: flat to ${nameOf(board, turn)}, then ${route.to > turn ? 'up' : 'down'}`;
  }
  if (route.hurdle !== undefined) return `Reached by a hop over ${nameOf(board, route.via[route.hurdle]!)}`;
  const course = courseOf(route);
  const by = course.length === 0 ? 'directly' : `by ${course.map((cell) => nameOf(board, cell)).join(' ')}`;
  return isStack(board) ? `A flat move, ${by}` : `Reached ${by}`;
}

export function routeInsight(rules: Rules, from: number, routes: readonly Route[]): Insight {
  const shortest = shortestTo(routes, routes[0]!.to)!;
  const others = uniqueBy(routes, ({ via }) => via.join()).length - 1;
  return {
    trails: arrows([pathOf(from, shortest)], INK),
    note: `${describeRoute(rules, from, shortest)}${others > 0 ? `, or ${others === 1 ? 'another way' : `${others} other ways`}` : ''}`,
  };
}

export const refusalInsight = (refusal: Refusal): Insight => ({
  ...refusalLayer(refusal),
  note: capitalised(refusal.reason),
});

/** The route from a piece to a cell, or what is in its way. Nothing, if the piece never moves like that. */
export function insightInto(rules: Rules, pieces: Placement, from: number, to: number): Insight | undefined {
  if (from === to) return undefined;
  const routes = openRoutes(rules, pieces, from).filter((route) => route.to === to);
  if (routes.length > 0) return routeInsight(rules, from, routes);
  const refusal = whyNoRoute(rules, pieces, from, to);
  return refusal?.path && refusalInsight(refusal);
}
