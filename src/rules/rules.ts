import { uniqueBy } from '../base/collections.ts';
import { InputError } from '../base/errors.ts';
import type { Board } from '../geometry/board.ts';
import type { Compass, Lines, Movement } from './movement.ts';
import {
  byListOrder,
  CASTLER_KIND,
  isKing,
  isPawn,
  isPawnlike,
  KING_KIND,
  type Piece,
  type PieceKind,
  type PieceType,
  type Placement,
} from './pieces.ts';
import { leap, peaceful, type Route } from './routes.ts';
import type { Capture, Layers, Lending, Rule, Series, Shadows } from './rule.ts';
import { traitsOf, whyNotTogether, type Traits } from './traits.ts';

export interface Castling {
  readonly player: number;
  readonly name: 'O-O' | 'O-O-O';
  /** The cells that each piece goes through, both ends included. */
  readonly king: readonly number[];
  readonly rook: readonly number[];
  /** The rule or the king's move that forbids it. A position may still give the right, which is then dropped. */
  readonly barredBy?: string | undefined;
}

/** A piece on its starting cell, which has some routes only until it moves. */
export interface Unmoved {
  readonly cell: number;
  readonly piece: Piece;
}

/** All that a board has to say about how its pieces move. */
export interface RuleSet {
  readonly board: Board;
  /** Their names, in order of play. */
  readonly players: readonly string[];
  /** What pieces are made from, and which way is forward for those that need to know. */
  readonly movement: Movement;
  readonly compass?: Compass;
  readonly pieces: readonly PieceType[];
  /** What the board does to any piece's move, its own or a new one. */
  readonly adapt?: (piece: PieceType) => PieceType;
  /** Its lines, if it has more than those of its `movement`. */
  readonly lines?: Lines;
  readonly promotes: (player: number, cell: number) => boolean;
  readonly castlings?: readonly Castling[];
  /** A position keeps their cells among its rights to castle. */
  readonly unmoved?: readonly Unmoved[];
  /** Where the pieces start, for a rule that must know. */
  readonly array?: Placement | undefined;
  /** The rules that are always part of it. */
  readonly hooks?: readonly Rule[];
}

/** A board, its pieces and its rules, with the routes worked out. */
export interface Rules extends Pick<RuleSet, 'board' | 'players' | 'promotes' | 'array'> {
  readonly lines: Lines;
  /** The letters in play, in the order in which a position lists them. */
  readonly kinds: readonly PieceKind[];
  readonly types: Readonly<Record<PieceKind, PieceType>>;
  readonly promotions: readonly PieceKind[];
  readonly castlings: readonly Castling[];
  /** Their routes are here, and not among the `routes` that a piece always has. */
  readonly unmoved: readonly (Unmoved & { readonly routes: readonly Route[] })[];
  readonly hooks: readonly Rule[];
  readonly traits: Traits;
  readonly kings: Rule['kings'];
  readonly series: Series | undefined;
  readonly shadows: Shadows | undefined;
  readonly lending: Lending | undefined;
  readonly layers: Layers | undefined;
  readonly groupOf: Rule['groupOf'];
  readonly umpire: Rule['umpire'];
  readonly regionOf: Rule['regionOf'];
  routes(piece: Piece, from: number): readonly Route[];
  /** The routes that a piece has when it is lent another kind's move. */
  lentRoutes(piece: Piece, kind: PieceKind, from: number): readonly Route[];
  capture(mover: Piece, target: Piece): Capture;
  /** Some pieces never go to some cells, whatever rules are in play. */
  mayStand(piece: Piece, cell: number): boolean;
}

/** The answer of the one rule that gives it. */
const given = <Hook extends keyof Rule>(hooks: readonly Rule[], hook: Hook): Rule[Hook] | undefined =>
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
  const [kings, laps, lending] = [given(hooks, 'kings'), given(hooks, 'laps'), given(hooks, 'lending')];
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
    const own = kind === piece.kind && hasEnPassant(hooks) ? usable : usable.map(unpassable);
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
      barredBy: hooks.find((rule) => forbids(rule, castling))?.name ?? rivalOf(castling, types[KING_KIND]!),
    })),
    unmoved: (ruleSet.unmoved ?? []).map(({ cell, piece }) => ({
      cell,
      piece,
      routes: routesInPlay(piece, cell, true).map(peaceful),
    })),
    hooks,
    traits: traitsOf(hooks, pieces, Boolean(ruleSet.unmoved?.length)),
    kings,
    series: given(hooks, 'series'),
    shadows: given(hooks, 'shadows'),
    lending,
    layers: given(hooks, 'layers'),
    groupOf: given(hooks, 'groupOf'),
    umpire: given(hooks, 'umpire'),
    regionOf: given(hooks, 'regionOf'),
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
const rivalOf = ({ player, king }: Castling, { kind, notation, routes }: PieceType): string | undefined =>
  notation && routes(king[0]!, player).some(({ to, quiet }) => quiet && to === king.at(-1))
    ? `${kind}=${notation}`
    : undefined;

const stoppedAtTheEnd = (pawn: PieceType, promotes: RuleSet['promotes']): PieceType => ({
  ...pawn,
  sided: true,
  routes: (from, player) => (promotes(player, from) ? [] : pawn.routes(from, player)),
});

export const hasEnPassant = (hooks: readonly Rule[]): boolean => hooks.every(({ enPassant }) => enPassant !== false);

function unpassable(route: Route): Route {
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

export const pieceName = ({ types }: Pick<Rules, 'types'>, kind: PieceKind): string => types[kind]!.name;

/** The cells that must be empty for a castling. */
export function castlingGap({ king, rook }: Castling): number[] {
  return [...king, ...rook].filter((cell) => cell !== king[0] && cell !== rook[0]);
}

export const playerBefore = (rules: Rules, player: number): number => (player || rules.players.length) - 1;
