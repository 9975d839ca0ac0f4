import { uniqueBy } from '../../base/collections.ts';
import { kingOf, obstacleOn, without, type Attack } from '../../rules/inspect.ts';
import type { Placement } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';

/** A route to a king that is closed only by one of his own pieces, or by its shadow. */
export interface Pin extends Attack {
  /** The cell of the pinned piece. */
  readonly cell: number;
}

/** One pin for each piece of a player's that is pinned. */
export function pinsOn(rules: Rules, pieces: Placement, player: number): Pin[] {
  const king = kingOf(pieces, player);
  if (king === undefined || !rules.traits.checks) return [];
  const pins = [...pieces].flatMap(([from, piece]) =>
    (piece.player === player ? [] : rules.routes(piece, from)).flatMap((route) => {
      const obstacle = route.to === king && route.attacks && obstacleOn(rules, pieces, from, route);
      if (!obstacle) return [];
      const cell = 'by' in obstacle ? obstacle.by : obstacle.cell;
      const isShield = cell !== king && pieces.get(cell)?.player === player;
      return isShield && !obstacleOn(rules, without(pieces, cell), from, route) ? { cell, from, route } : [];
    }),
  );
  return uniqueBy(
    pins.toSorted((a, b) => a.route.via.length - b.route.via.length),
    ({ cell }) => cell,
  );
}
