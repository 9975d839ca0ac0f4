import { unique } from '../../base/collections.ts';
import { attacksOn, obstacleOn, routesFrom, shortestTo, type Attack } from '../../rules/inspect.ts';
import { KING_KIND, type Piece, type Placement } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';
import { isBeyond } from '../../rules/tags.ts';

/** The pieces that bear on a cell, each by its shortest open route. Pins are not considered. */
export interface Control {
  /** The opponents of the piece there; on an empty cell, everyone. */
  readonly attackers: readonly Attack[];
  /** Those that could take back. */
  readonly defenders: readonly Attack[];
  /** There is no defending an empty cell, a piece that is never taken, or one whose captor leaves with it. */
  readonly defensible: boolean;
}

function bearingOn(rules: Rules, pieces: Placement, cell: number, counts: (piece: Piece) => boolean): Attack[] {
  return [...pieces].flatMap(([from, piece]) => {
    const isApart = pieces.has(cell) && isBeyond(pieces.get(cell)) !== isBeyond(piece);
    if (from === cell || !counts(piece) || isApart) return [];
    const open = routesFrom(rules, pieces, from).filter(
      (route) => route.to === cell && route.captures && !obstacleOn(rules, pieces, from, route),
    );
    return open.length > 0 ? { from, route: shortestTo(open, cell)! } : [];
  });
}

const opposing = (rules: Rules, { player: owner }: Piece): Piece[] =>
  rules.players.flatMap((_, player) => (player === owner ? [] : rules.kinds.map((kind) => ({ kind, player }))));

export function controlOf(rules: Rules, pieces: Placement, cell: number): Control {
  const target = pieces.get(cell);
  const attackers = bearingOn(rules, pieces, cell, ({ player }) => player !== target?.player);
  if (!target || !opposing(rules, target).some((captor) => rules.capture(captor, target) === 'plain'))
    return { attackers, defenders: [], defensible: false };
  // A pawn's shadow goes with it, so its defenders are found with another piece in its place.
  const taken = new Map(pieces).set(cell, { ...target, kind: KING_KIND });
  return {
    attackers,
    defenders: bearingOn(rules, taken, cell, ({ player }) => player === target.player),
    defensible: true,
  };
}

/** A piece whose capture hangs on who else attacks it, as a jester's does, and the players who do. */
export interface Siege {
  readonly cell: number;
  readonly players: readonly number[];
}

export function siegesOf(rules: Rules, pieces: Placement): Siege[] {
  const conditions = rules.hooks.filter(({ mayExchange }) => mayExchange);
  return [...pieces]
    .filter(([, target]) =>
      conditions.some(({ capture }) =>
        opposing(rules, target).some((captor) => capture?.(captor, target, 'plain') === 'exchange'),
      ),
    )
    .map(([cell, { player }]) => ({
      cell,
      players: unique(attacksOn(rules, pieces, cell, player).map(({ from }) => pieces.get(from)!.player)).toSorted(),
    }));
}
