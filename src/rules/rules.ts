import type { Board } from '../geometry/board.ts';
import type { Lines, Officer } from './movement.ts';
import type { Piece, PieceKind } from './pieces.ts';
import type { Route } from './routes.ts';

export interface Castling {
  readonly player: number;
  readonly name: 'O-O' | 'O-O-O';
  /** The cells that each piece goes through, both ends included. */
  readonly king: readonly number[];
  readonly rook: readonly number[];
}

/** A pawn shadows the rest of its column, and only a knight ignores that. */
export type Shadows = 'through' | 'into';

/** All that a game has to say about how its pieces move. */
export interface RuleSet {
  readonly board: Board;
  /** Their names, in order of play. */
  readonly players: readonly string[];
  readonly kinds: readonly PieceKind[];
  readonly lines: Lines;
  readonly officerRoutes: (kind: Officer, from: number) => Route[];
  readonly pawnRoutes: (player: number, from: number) => Route[];
  readonly promotes: (player: number, cell: number) => boolean;
  readonly castlings?: readonly Castling[];
  /** Whether a shadow stops a piece from passing through, or from entering at all. */
  readonly shadows?: Shadows;
}

/** A rule set with its routes worked out. */
export interface Rules extends Omit<RuleSet, 'officerRoutes' | 'pawnRoutes'> {
  readonly castlings: readonly Castling[];
  /** Both players move at once. There is then no check, and a piece may take one of its own side. */
  readonly synchronous: boolean;
  routes(piece: Piece, from: number): readonly Route[];
  /** The cells that a pawn standing here shadows. */
  shadowOf(cell: number): readonly number[];
}

export function makeRules(
  { officerRoutes, pawnRoutes, castlings = [], ...ruleSet }: RuleSet,
  { nullMove, synchronous }: { nullMove: boolean; synchronous: boolean },
): Rules {
  const cache = new Map<string, readonly Route[]>();
  const shadows = new Map(
    ruleSet.shadows
      ? ruleSet.board.columns.flatMap((column) =>
          column.map((cell) => [cell, column.filter((other) => other !== cell)] as const),
        )
      : [],
  );
  return {
    ...ruleSet,
    castlings,
    synchronous,
    routes({ kind, player }, from) {
      const key = `${kind === 'P' ? player : kind} ${from}`;
      if (!cache.has(key)) {
        const routes = kind === 'P' ? pawnRoutes(player, from) : officerRoutes(kind, from);
        const allowed = routes.filter((route) => nullMove || route.to !== from);
        cache.set(key, synchronous ? allowed.map((route) => ({ ...route, guarded: false })) : allowed);
      }
      return cache.get(key)!;
    },
    shadowOf: (cell) => shadows.get(cell) ?? [],
  };
}

export const ignoresShadows = (kind: PieceKind): boolean => kind === 'N';

/** The cells that must be empty for a castling. */
export function castlingGap({ king, rook }: Castling): number[] {
  return [...king, ...rook].filter((cell) => cell !== king[0] && cell !== rook[0]);
}

export const playerBefore = (rules: Rules, player: number): number => (player || rules.players.length) - 1;
