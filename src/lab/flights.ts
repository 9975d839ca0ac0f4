import { unique } from '../base/collections.ts';
import { checksOn, kingOf, without, type Attack } from '../rules/inspect.ts';
import { whyNoRoute } from '../rules/refusal.ts';
import type { Rules } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';

/** A cell that a king might flee to, and why he cannot. */
export interface Flight {
  readonly cell: number;
  /** The routes by which he would be in check there. */
  readonly guards: readonly Attack[];
  /** Why he cannot get there at all. */
  readonly barred: string | undefined;
}

/** Every flight of the king of the side to move. */
export function flightsOf(rules: Rules, { pieces, turn }: Setup): Flight[] {
  const from = kingOf(pieces, turn)!;
  const king = pieces.get(from)!;
  const routes = rules
    .routes(king, from)
    .filter(({ to, quiet, captures }) => to !== from && (quiet || (captures && pieces.has(to))));
  return unique(routes.map(({ to }) => to)).map((cell) => {
    const barred = whyNoRoute(rules, pieces, from, cell)?.reason;
    return { cell, barred, guards: barred ? [] : checksOn(rules, without(pieces, from).set(cell, king), turn) };
  });
}
