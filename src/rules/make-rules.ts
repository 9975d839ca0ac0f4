import { uniqueBy } from '../base/collections.ts';
import { InputError } from '../base/errors.ts';
import {
  byListOrder,
  CASTLER_KIND,
  isKing,
  isPawn,
  isPawnlike,
  KING_KIND,
  type Piece,
  type PieceType,
} from './pieces.ts';
import { leap, peaceful, type Route } from './routes.ts';
import type { Capture, Rule } from './rule.ts';
import { hasEnPassant, type Castling, type Rules, type RuleSet } from './rules.ts';
import { traitsOf, whyNotTogether } from './traits.ts';

/** A hook of the first rule that has it. */
const hookOf = <Hook extends keyof Rule>(hooks: readonly Rule[], hook: Hook): Rule[Hook] | undefined =>
  hooks.find((rule) => rule[hook])?.[hook];

/** Throws an `InputError` if the rules cannot be played together. `added` are pieces beside the board's own, or in their place. */
export function makeRules(ruleSet: RuleSet, chosen: readonly Rule[] = [], added: readonly PieceType[] = []): Rules {
  const { board, players, promotes, array, adapt = (piece): PieceType => piece } = ruleSet;
  const hooks = [...(ruleSet.hooks ?? []), ...chosen];
  const fault = whyNotTogether(hooks, board, array);
  if (fault) throw new InputError('bad-option', fault);

  const ownPawn = ruleSet.pieces.find(isPawn);
  const newcomers = added.map((piece) => (isPawn(piece) ? keptToTheGround(piece, ownPawn!, promotes) : piece));
  const pieces = uniqueBy([...newcomers, ...ruleSet.pieces], ({ kind }) => kind)
    .map((piece) => adapt(isPawn(piece) || piece.pawnlike ? stoppedAtTheEnd(piece, promotes) : piece))
    .toSorted((a, b) => byListOrder(a.kind, b.kind));
  const types = Object.fromEntries(pieces.map((piece) => [piece.kind, piece]));
  const mayPawnStand = ownPawn && adapt(stoppedAtTheEnd(ownPawn, promotes)).routes;
  const [kings, laps, lending] = [hookOf(hooks, 'kings'), hookOf(hooks, 'laps'), hookOf(hooks, 'lending')];
  const mayStand: Rules['mayStand'] = (piece, cell) =>
    types[piece.kind]?.mayStand?.(cell, piece.player) ??
    (isPawn(piece)
      ? (mayPawnStand?.(cell, piece.player).length ?? 0) > 0
      : !(types[piece.kind]?.pawnlike && promotes(piece.player, cell)));

  const allowed = (rule: Rule, route: Route, from: number, piece: Piece): Route | undefined =>
    rule.route ? rule.route(route, from, piece, board) : route;
  const forbids = (rule: Rule, { player, king, rook }: Castling): boolean =>
    rule.kings !== undefined ||
    Object.entries({ [KING_KIND]: king, [CASTLER_KIND]: rook }).some(
      ([kind, cells]) => !allowed(rule, leap(cells.at(-1)!, cells.slice(1, -1)), cells[0]!, { kind, player }),
    );
  function routesInPlay(piece: Piece, from: number, unmoved = false, kind = piece.kind): readonly Route[] {
    const usable = types[kind]!.routes(from, piece.player).filter(
      (route) => (laps || route.to !== from) && (route.unmoved ?? false) === unmoved,
    );
    const own = kind === piece.kind && hasEnPassant(hooks) ? usable : usable.map(withoutEnPassant);
    return hooks.reduce(
      (kept, rule) => (rule.route ? kept.flatMap((route) => allowed(rule, route, from, piece) ?? []) : kept),
      kings ? own.map((route) => (route.guarded || route.attacks !== route.captures ? unguarded(route) : route)) : own,
    );
  }
  /** By kind, player and cell. */
  const known = Object.fromEntries(pieces.map(({ kind }) => [kind, players.map((): (readonly Route[])[] => [])]));

  return {
    board,
    players,
    promotes,
    array,
    lines: ruleSet.lines ?? ruleSet.movement.lines,
    kinds: pieces.map(({ kind }) => kind),
    types,
    promotions: [
      ...pieces.filter(({ promotable }) => promotable),
      ...(kings === 'common' ? pieces.filter(isKing) : []),
    ].map(({ kind }) => kind),
    castlings: (ruleSet.castlings ?? []).map((castling) => ({
      ...castling,
      barredBy: hooks.find((rule) => forbids(rule, castling))?.name ?? clashingMove(castling, types[KING_KIND]!),
    })),
    unmoved: (ruleSet.unmoved ?? []).map(({ cell, piece }) => ({
      cell,
      piece,
      routes: routesInPlay(piece, cell, true).map(peaceful),
    })),
    hooks,
    traits: traitsOf(hooks, pieces, Boolean(ruleSet.unmoved?.length)),
    kings,
    series: hookOf(hooks, 'series'),
    shadows: hookOf(hooks, 'shadows'),
    lending,
    layers: hookOf(hooks, 'layers'),
    groupOf: hookOf(hooks, 'groupOf'),
    umpire: hookOf(hooks, 'umpire'),
    regionOf: hookOf(hooks, 'regionOf'),
    routes: (piece, from) =>
      (known[piece.kind]![types[piece.kind]!.sided ? piece.player : 0]![from] ??= routesInPlay(piece, from)),
    lentRoutes: (piece, kind, from) =>
      routesInPlay(piece, from, false, kind)
        .filter(({ to }) => mayStand(piece, to) || (isPawnlike({ types }, piece) && promotes(piece.player, to)))
        .filter(({ to }) => !lending?.bars?.(ruleSet, piece, to))
        .map((route) => (route.guarded && !isKing(piece) ? unguarded(route) : route)),
    capture(mover, target) {
      const usual = target.player === mover.player || (isKing(target) && !kings) ? 'barred' : 'plain';
      return hooks.reduce<Capture>((way, rule) => rule.capture?.(mover, target, way) ?? way, usual);
    },
    mayStand,
  };
}

/** A move is known by its two cells, so a king whose own move joins those of a castling does not castle. */
const clashingMove = ({ player, king }: Castling, { kind, notation, routes }: PieceType): string | undefined =>
  notation && routes(king[0]!, player).some(({ to, quiet }) => quiet && to === king.at(-1))
    ? `${kind}=${notation}`
    : undefined;

/** A pawn has no move from a cell where it would have promoted. */
const stoppedAtTheEnd = (pawn: PieceType, promotes: RuleSet['promotes']): PieceType => ({
  ...pawn,
  sided: true,
  routes: (from, player) => (promotes(player, from) ? [] : pawn.routes(from, player)),
});

function withoutEnPassant(route: Route): Route {
  const { enPassant, ...rest } = route;
  return enPassant === undefined ? route : rest;
}

/** With no check, a king may cross an attacked cell, and a route attacks only where it captures. */
const unguarded = (route: Route): Route => ({ ...route, guarded: false, attacks: route.captures });

/** However a pawn moves, it ends only where the board's own could stand or promote. */
const keptToTheGround = (pawn: PieceType, own: PieceType, promotes: RuleSet['promotes']): PieceType => ({
  ...pawn,
  routes: (from, player) =>
    pawn.routes(from, player).filter(({ to }) => promotes(player, to) || own.routes(to, player).length > 0),
});
