import { unique } from '../base/collections.ts';
import type { Path } from '../geometry/lines.ts';
import { whyIllegal } from '../rules/illegal.ts';
import { checksOn, kingOf, openRoutes, shortestTo } from '../rules/inspect.ts';
import type { Move, Position } from '../rules/position.ts';
import { pathOf, type Route } from '../rules/routes.ts';
import type { Rules } from '../rules/rules.ts';
import { isSequel, isWaiver } from '../rules/sequel.ts';
import type { Setup } from '../rules/setup.ts';
import { seenBy } from '../rules/synchronous.ts';
import { showcaseAim, type Aim } from './aim.ts';
import { ACCENT, blend, DANGER, INK, LAST_MOVE } from './palette.ts';
import type { Journeys, Mark, Trail } from './picture.ts';
import { arrows, figuresOf, outlineOf, targetMarks, type Layer } from './pieces.ts';
import { refusalInsight, routeInsight, type Insight } from './pointing.ts';

/** A move, or in synchronous play the two, and the position that they were made in. A pass has no move. */
export interface PastTurn {
  readonly before: Position;
  readonly moves: readonly Move[];
}

/** The open routes of the legal moves from a cell. Castling has none. */
function legalRoutes({ rules, setup, moves }: Position, from: number): Route[] {
  return openRoutes(rules, setup.pieces, from, setup.enPassant, setup.castling).filter((route) =>
    moves.some((move) => move.from === from && move.to === route.to),
  );
}

/** A move made on the spot has a path of one cell. */
export function pathOfMove(position: Position, move: Move): Path {
  if (move.castling) return { cells: move.castling.king };
  const route =
    isSequel(move.code) && move.from === move.to ? undefined : shortestTo(legalRoutes(position, move.from), move.to);
  return route ? pathOf(move.from, route) : { cells: [move.from] };
}

/** Whether a move that ends where it began has gone round the board to get there. */
export const isLap = (position: Position, move: Move): boolean =>
  move.from === move.to && pathOfMove(position, move).cells.length > 1;

/** The paths of the pieces that follow a move of themselves, in order. */
function followersOf(position: Position, move: Move): Path[] {
  const followers = position.followersOf(move);
  if (followers.length === 0) return [];
  // Each is traced in the position that it found, so they are taken back from the last.
  const { rules, setup } = position;
  const pieces = new Map(position.play(move).setup.pieces);
  const paths = followers.toReversed().map(({ from, to }) => {
    pieces.set(from, setup.pieces.get(from)!).delete(to);
    const route = shortestTo(openRoutes(rules, pieces, from, [], setup.castling), to);
    return route ? pathOf(from, route) : { cells: [from, to] };
  });
  return paths.toReversed();
}

/** The way that a move's own piece goes, unless it stays where it is. */
function travelOf(position: Position, move: Move): Path[] {
  const path = pathOfMove(isSequel(move.code) ? position : seenBy(position, move.piece.player), move);
  return path.cells.length > 1 ? [path] : [];
}

/** The journeys of one move, or of two made together. */
export function journeysOf(position: Position, ...moves: Move[]): Journeys {
  const figures = figuresOf(position.rules, position.setup.pieces);
  const legs = moves.flatMap((move) => [
    ...[...travelOf(position, move), ...(move.castling ? [{ cells: move.castling.rook }] : [])].map((path) => ({
      path,
    })),
    ...followersOf(position, move).map((path, index) => ({ path, stage: index + 1 })),
  ]);
  return {
    journeys: legs.map((leg) => ({ ...leg, figure: figures.find(({ cell }) => cell === leg.path.cells[0])! })),
    fallen: figures.filter(
      ({ cell }) => moves.some(({ victim }) => cell === victim) && !moves.some(({ from }) => cell === from),
    ),
  };
}

export const lastMoveLayer = (move: Move): Layer => ({
  marks: (isWaiver(move.code) ? [] : [move.from, move.to]).map((cell) => ({ cell, kind: 'last' })),
});

/** A move, with the route that it took. */
export const travelLayer = (position: Position, move: Move, colour: string = ACCENT): Layer => ({
  ...lastMoveLayer(move),
  trails: arrows([pathOfMove(position, move)], colour),
});

/** With more moves than this in a turn, their routes are only dotted in. */
const MOST_ROUTES_IN_FULL = 5;
const TRACK = blend(LAST_MOVE, INK, 0.3);

/** The cells and the routes of the moves just made. */
export function recentLayer(recent: readonly PastTurn[]): Layer {
  const paths = recent.flatMap(({ before, moves }) =>
    moves.flatMap((move) => [...travelOf(before, move), ...followersOf(before, move)]),
  );
  const weight = paths.length > MOST_ROUTES_IN_FULL ? 'faint' : 'plain';
  return {
    marks: recent.flatMap(({ moves }) => moves.flatMap((move) => lastMoveLayer(move).marks!)),
    trails: paths.map((path): Trail => ({ ...path, colour: TRACK, weight })),
  };
}

/** Every king in check, and every route by which he is. */
export function checkLayer({ rules, setup: { pieces } }: Pick<Position, 'rules' | 'setup'>): Layer {
  const checks = rules.traits.simultaneous ? [] : rules.players.flatMap((_, player) => checksOn(rules, pieces, player));
  return {
    marks: unique(checks.map(({ route }) => route.to)).map((cell): Mark => ({ cell, kind: 'check' })),
    trails: arrows(
      checks.map(({ from, route }) => pathOf(from, route)),
      DANGER,
    ),
  };
}

export function selectionLayer(position: Position, from: number): Layer {
  const { board } = position.rules;
  const moves = position.moves.filter((move) => move.from === from);
  const passing = moves.filter(({ victim, to }) => victim !== undefined && victim !== to).map(({ to }) => to);
  return {
    marks: [
      { cell: from, kind: 'selected' },
      ...targetMarks(
        board,
        position.setup.pieces,
        from,
        moves.flatMap((move) =>
          passing.includes(move.to) || (move.to === from && !isLap(position, move)) ? [] : move.to,
        ),
      ),
      ...passing.map((cell): Mark => ({ cell, kind: 'capture' })),
    ],
    trails: outlineOf(board, from, legalRoutes(position, from)).map((path): Trail => ({
      ...path,
      colour: ACCENT,
      weight: 'faint',
    })),
  };
}

/** The route of a legal move to the cell pointed at, or what forbids the move. */
export function moveInsight(position: Position, from: number, to: number): Insight | undefined {
  const { rules, moves } = position;
  const move = moves.find((candidate) => candidate.from === from && candidate.to === to);
  if (move?.castling) return { trails: arrows([{ cells: move.castling.king }], ACCENT), note: 'Castling' };
  if (move && to === from && !isLap(position, move)) return undefined;
  if (move)
    return routeInsight(
      rules,
      from,
      legalRoutes(position, from).filter((route) => route.to === to),
    );
  const refusal = to === from || to >= rules.board.cells.length ? undefined : whyIllegal(position, from, to);
  return refusal?.by !== undefined && refusal.by !== to ? refusalInsight(refusal) : undefined;
}

/** The cells to keep in sight after a move: a king in check, then where the piece went; before any move, the kings and then the rest. */
export function cellsOfNote(after: Position, move: Move | undefined): number[] {
  const kings = after.rules.players.flatMap((_, player) =>
    after.isInCheck(player) ? kingOf(after.setup.pieces, player)! : [],
  );
  return [...kings, ...(move ? [move.to] : [...kingsOf(after.rules, after.setup), ...after.setup.pieces.keys()])];
}

/** The last player's first, as the one most often being mated. */
const kingsOf = (rules: Rules, { pieces }: Setup): number[] =>
  rules.players.flatMap((_, player) => kingOf(pieces, player) ?? []).toReversed();

export const aimAtKings = (rules: Rules, setup: Setup): Aim =>
  showcaseAim(rules.board, kingsOf(rules, setup)[0] ?? rules.board.cells.length >> 1);
