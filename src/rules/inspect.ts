import { minBy, oncePer } from '../base/collections.ts';
import type { Line } from '../geometry/lines.ts';
import { kindsIn } from './core/codes.ts';
import { compile } from './core/compile.ts';
import { State } from './core/state.ts';
import { kindsLentTo, walkMoves } from './core/walk.ts';
import { isKing, isPawn, isPawnlike, type Piece, type PieceKind, type Placement } from './pieces.ts';
import type { Route } from './routes.ts';
import { playerBefore, type Rules } from './rules.ts';
import { setupOf, type Setup } from './setup.ts';
import { isBeyond } from './tags.ts';

// The routes read one at a time, to show and explain moves. The generator finds the same moves quickly.

/** What closes a route, and where. */
export type Obstacle =
  | { readonly kind: 'piece' | 'no-hurdle'; readonly cell: number }
  /** `by` is the cell of the pawn that casts the shadow, or of the piece that attacks a guarded cell. */
  | { readonly kind: 'shadow' | 'attack'; readonly cell: number; readonly by: number };

/** A route together with the cell that it starts from. */
export interface Attack {
  readonly from: number;
  readonly route: Route;
}

/** The cell of a pawn that shadows this one, other than the pawn on `except`. */
export function shadowCaster(rules: Rules, pieces: Placement, cell: number, except?: number): number | undefined {
  return rules.shadows?.cast(cell).find((other) => other !== except && isPawn(pieces.get(other)));
}

export function without(pieces: Placement, cell: number): Map<number, Piece> {
  const rest = new Map(pieces);
  rest.delete(cell);
  return rest;
}

/** The first thing in the way of the piece on `from`. Whatever stands on the destination is not in the way. */
export function obstacleOn(rules: Rules, pieces: Placement, from: number, route: Route): Obstacle | undefined {
  const { kind, player } = pieces.get(from)!;
  const beyond = isBeyond(pieces.get(from));
  const shadowOn = (cell: number): Obstacle | undefined => {
    const by = rules.shadows?.spare(kind) ? undefined : shadowCaster(rules, pieces, cell, from);
    return by === undefined ? undefined : { kind: 'shadow', cell, by };
  };
  for (const [step, cell] of route.via.entries()) {
    const isHurdle = step === route.hurdle;
    const obstacle: Obstacle | undefined =
      (pieces.has(cell) && isBeyond(pieces.get(cell)) === beyond) === isHurdle
        ? shadowOn(cell)
        : { kind: isHurdle ? 'no-hurdle' : 'piece', cell };
    if (obstacle) return obstacle;
    const [attack] = route.guarded ? attacksOn(rules, without(pieces, from), cell, player, beyond) : [];
    if (attack) return { kind: 'attack', cell, by: attack.from };
  }
  return rules.shadows?.barEntry ? shadowOn(route.to) : undefined;
}

/** Every open route by which a player's opponents attack a cell. */
export function attacksOn(
  rules: Rules,
  pieces: Placement,
  cell: number,
  defender: number,
  beyond: boolean = isBeyond(pieces.get(cell)),
): Attack[] {
  return [...pieces]
    .filter(([, piece]) => piece.player !== defender && isBeyond(piece) === beyond)
    .flatMap(([from]) =>
      routesFrom(rules, pieces, from)
        .filter((route) => route.to === cell && route.attacks && !obstacleOn(rules, pieces, from, route))
        .map((route) => ({ from, route })),
    );
}

export function kingOf(pieces: Placement, player: number): number | undefined {
  return [...pieces].find(([, piece]) => isKing(piece) && piece.player === player)?.[0];
}

/** The routes along which a player's king is in check. */
export function checksOn(rules: Rules, pieces: Placement, player: number): Attack[] {
  const king = kingOf(pieces, player);
  return king === undefined || !rules.traits.checks ? [] : attacksOn(rules, pieces, king, player);
}

/** Whether a piece may set out toward another. It may threaten a king that it can never take. */
export const mayAimAt = (rules: Rules, mover: Piece, target: Piece): boolean =>
  target.player !== mover.player || rules.capture(mover, target) !== 'barred';

const scratchOf = oncePer((rules: Rules) => new State(compile(rules)));

/** The kinds whose moves the piece on a cell has just now, beside its own. */
const kindsLent = (rules: Rules, pieces: Placement, cell: number): PieceKind[] =>
  rules.lending
    ? kindsIn(kindsLentTo(scratchOf(rules).load(setupOf(pieces)), cell)).filter((kind) => rules.kinds.includes(kind))
    : [];

/** The checks on the mover's king once a rule has done all that it does after a move, which need not be legal. */
export function checksAfterEffects(
  rules: Rules,
  setup: Setup,
  from: number,
  to: number,
): { pieces: Placement; checks: Attack[] } {
  const state = scratchOf(rules).load(setup);
  const [move] = state.effects ? walkMoves(state, from, to) : [];
  if (move === undefined) return { pieces: setup.pieces, checks: [] };
  state.make(move);
  const { pieces } = state.toSetup(setup.round);
  return { pieces, checks: checksOn(rules, pieces, setup.turn) };
}

/** The routes of the piece on `from` as things stand. `rights` are a setup's `castling`. */
export function routesFrom(
  rules: Rules,
  pieces: Placement,
  from: number,
  rights: readonly number[] = [],
): readonly Route[] {
  const piece = pieces.get(from)!;
  const own = rules.routes(piece, from);
  const lent = kindsLent(rules, pieces, from).flatMap((kind) => rules.lentRoutes(piece, kind, from));
  const firsts = rights.includes(from) ? rules.unmoved.find(({ cell }) => cell === from)?.routes : undefined;
  return firsts || lent.length > 0 ? [...own, ...lent, ...(firsts ?? [])] : own;
}

/** The routes that the piece on `from` can take to an empty cell or an opponent's, whatever that does to its king. */
export function openRoutes(
  rules: Rules,
  pieces: Placement,
  from: number,
  enPassant: readonly number[] = [],
  rights: readonly number[] = [],
): Route[] {
  const mover = pieces.get(from)!;
  return routesFrom(rules, pieces, from, rights).filter((route) => {
    const target = route.to === from ? undefined : pieces.get(route.to);
    const passing = route.captures && takesInPassing(rules, mover, route.to, enPassant);
    const usable = target
      ? route.captures && mayAimAt(rules, mover, target) && isBeyond(target) === isBeyond(mover)
      : route.quiet || passing;
    return usable && !obstacleOn(rules, pieces, from, route);
  });
}

export const shortestTo = (routes: readonly Route[], to: number): Route | undefined =>
  minBy(
    routes.filter((route) => route.to === to),
    (route) => route.via.length,
  );

/** Where the pawn would stand that the player to move could take en passant on this cell; negative if nowhere. */
export function passedPawn(rules: Rules, turn: number, enPassant: number): number {
  const { ahead, size } = compile(rules);
  return ahead[playerBefore(rules, turn) * size + enPassant]!;
}

/** Whether a capture that ends on an empty cell takes a pawn that has passed it. */
export const takesInPassing = (rules: Rules, mover: Piece, to: number, enPassant: readonly number[]): boolean =>
  isPawnlike(rules, mover) && enPassant.includes(to) && passedPawn(rules, mover.player, to) >= 0;

/** Whether a line ends on this cell for want of a side or corner straight across it. */
export function stopsOn({ board }: Rules, line: Line, cell: number): boolean {
  const isEnd = !line.closed && (line.cells[0] === cell || line.cells.at(-1) === cell);
  return (
    isEnd && board.places[cell]!.sides % 2 === 1 && board.places[cell]!.neighbours.length === board.places[cell]!.sides
  );
}
