import { groupBy, oncePer, unique } from '../base/collections.ts';
import { mean, range, sum } from '../base/numbers.ts';
import { PIECE, pieceCode } from '../rules/core/codes.ts';
import { isKing, isPawn, KING_KIND, PAWN_KIND, type Piece, type PieceKind } from '../rules/pieces.ts';
import type { Rules } from '../rules/rules.ts';
import { chanceOf, plainKing, valuesOf, type RoutesFrom, type Use } from './values.ts';

/** What the engine believes about a board, all of it worked out from the routes. Arrays by piece and cell are indexed `piece * size + cell`. */
export interface Weights {
  /** By piece. */
  readonly values: Int32Array;
  /** A piece's value with its placement, with full armies and with none. */
  readonly early: Int32Array;
  readonly late: Int32Array;
  /** By piece: how many cells it reaches on a crowded board, and what each more is worth, in sixteenths. */
  readonly usualReach: Int32Array;
  readonly reachWorth: Int32Array;
  /** What a pawn gains when no enemy pawn can stop it. */
  readonly passed: Int32Array;
  /** At `player * size + cell`: how many moves a pawn needs to promote, up to 8. */
  readonly toGo: Uint8Array;
  /** At `(player * size + pawn) * size + other`: whether a pawn on `other` is in the way, or would attack the way. */
  readonly ahead: Uint8Array;
  /** At `from * size + to`: a king's steps between two cells. */
  readonly steps: Uint8Array;
  /** How far a cell is from the middle of things, from 0 to 100. */
  readonly remoteness: Int32Array;
  /** The cells that a king reaches from each. */
  readonly around: readonly Int32Array[];
}

export const IN_THE_WAY = 1;
export const GUARDS_THE_WAY = 2;

const UNREACHED = 255;

/** The chance of getting from each cell to each other, to move there or to capture. */
function chancesOf(rules: Rules, routesFrom: RoutesFrom, use: Use): Map<number, number>[] {
  return rules.board.cells.map(({ index: from }) => {
    const usable = routesFrom(from).filter((route) => route[use] && route.to !== from);
    return new Map(
      [...groupBy(usable, ({ to }) => to)].map(([to, routes]) => [
        to,
        1 - routes.reduce((all, route) => all * (1 - chanceOf(route)), 1),
      ]),
    );
  });
}

const pieceChances = (rules: Rules, piece: Piece, use: Use): Map<number, number>[] =>
  chancesOf(rules, (from) => rules.routes(piece, from), use);

const reachesOf = (chances: readonly Map<number, number>[]): number[] =>
  chances.map((targets) => sum([...targets.values()]));

/** Moves from each of some cells to every other, by breadth-first search. */
function distancesFrom(starts: readonly number[], links: readonly Iterable<number>[]): Map<number, number> {
  const distances = new Map(starts.map((cell) => [cell, 0]));
  for (const [cell, distance] of distances)
    for (const next of links[cell] ?? []) if (!distances.has(next)) distances.set(next, distance + 1);
  return distances;
}

function weighPawns(rules: Rules, player: number, weights: Weights): void {
  const { cells, places } = rules.board;
  const size = places.length;
  const targets = (owner: number, kind: Use): number[][] =>
    cells.map(({ index }) =>
      rules
        .routes({ kind: PAWN_KIND, player: owner }, index)
        .flatMap((route) => (route[kind] && route.enPassant === undefined ? route.to : [])),
    );
  const advances = targets(player, 'quiet');
  const threats = targets((player + 1) % rules.players.length, 'captures');
  const pawn = { kind: PAWN_KIND, player };
  const code = pieceCode(pawn);
  const value = valuesOf(rules)[code]!;

  for (const { index: cell } of cells) {
    const way = distancesFrom([cell], advances);
    const left = Math.min(8, ...[...way].filter(([to]) => rules.promotes(player, to)).map(([, distance]) => distance));
    weights.toGo[player * size + cell] = left;
    const nearness = 0.58 ** Math.max(left - 1, 0);
    const middle = (50 - weights.remoteness[cell]!) / 5;
    weights.early[code * size + cell] = 0.8 * value + 45 * nearness + (left < 6 ? middle + 6 : 0);
    weights.late[code * size + cell] = 1.1 * value + 70 * nearness;
    weights.passed[code * size + cell] = 8 + 110 * nearness;

    way.delete(cell);
    for (const { index: other } of cells) {
      const guards = threats[other]!.some((to) => way.has(to));
      weights.ahead[(player * size + cell) * size + other] =
        (way.has(other) ? IN_THE_WAY : 0) | (guards ? GUARDS_THE_WAY : 0);
    }
  }
  weights.values[code] = value;
}

/** Weighs a kind of piece for some players, for all of whom it moves alike. */
function weighOfficer(rules: Rules, kind: PieceKind, owners: number[], weights: Weights): void {
  const size = rules.board.places.length;
  const piece = { kind, player: owners[0]! };
  const chances = pieceChances(rules, piece, 'quiet');
  const reaches = reachesOf(chances);
  const usual = mean(reaches) || 1;
  // A cell is as good as the cells that it leads to, and not only their number.
  const outlooks = chances.map((targets) =>
    sum([...targets].map(([to, chance]) => chance * Math.sqrt(reaches[to]! / usual))),
  );
  const value = valuesOf(rules)[pieceCode(piece)]!;

  for (const player of owners) {
    const code = pieceCode({ kind, player });
    weights.values[code] = value;
    weights.usualReach[code] = usual;
    weights.reachWorth[code] = (16 * Math.min(value, 500) * 0.075) / Math.max(usual, 1);
    outlooks.forEach((outlook, cell) => {
      const placement = Math.min(value, 400) * 0.13 * (outlook / (mean(outlooks) || 1) - 1);
      weights.early[code * size + cell] = weights.late[code * size + cell] = value + placement;
    });
  }
}

/** A king keeps behind his pawns while the armies are large, and then makes for the middle. */
function weighKing(rules: Rules, player: number, neighbours: readonly number[][], weights: Weights): void {
  const { cells, places } = rules.board;
  const goals = cells.filter(({ index }) => rules.promotes(player, index)).map(({ index }) => index);
  const fromGoal = distancesFrom(goals, neighbours);
  const home = Math.max(0, ...fromGoal.values());
  const at = pieceCode({ kind: KING_KIND, player }) * places.length;
  for (const { index: cell } of cells) {
    const castled = rules.castlings.some((castling) => castling.player === player && castling.king.at(-1) === cell);
    weights.early[at + cell] = -28 * Math.min(home - (fromGoal.get(cell) ?? home), 3) + (castled ? 30 : 0);
    weights.late[at + cell] =
      0.6 * (50 - weights.remoteness[cell]!) + 2 * Math.min(home - (fromGoal.get(cell) ?? home), 3);
  }
}

export const weightsOf: (rules: Rules) => Weights = oncePer((rules) => {
  const size = rules.board.places.length;
  const players = range(rules.players.length);
  const kingSteps = chancesOf(rules, plainKing(rules), 'quiet');
  const neighbours = kingSteps.map((targets) => [...targets.keys()]);
  const flights = players.map((player) => pieceChances(rules, { kind: KING_KIND, player }, 'quiet'));
  const around = neighbours.map((_, from) => Int32Array.from(unique(flights.flatMap((own) => [...own[from]!.keys()]))));
  const steps = new Uint8Array(size * size).fill(UNREACHED);
  const spreads = neighbours.map((_, from) => {
    const distances = distancesFrom([from], neighbours);
    for (const [to, distance] of distances) steps[from * size + to] = distance;
    return mean([...distances.values()]) / Math.sqrt(neighbours[from]!.length || 1) ** 0.5;
  });
  const [least, most] = [Math.min(...spreads), Math.max(...spreads)];

  const byPiece = (): Int32Array => new Int32Array(PIECE + 1);
  const byPieceAndCell = (): Int32Array => new Int32Array((PIECE + 1) * size);
  const weights: Weights = {
    values: byPiece(),
    usualReach: byPiece(),
    reachWorth: byPiece(),
    early: byPieceAndCell(),
    late: byPieceAndCell(),
    passed: byPieceAndCell(),
    toGo: new Uint8Array(players.length * size),
    ahead: new Uint8Array(rules.players.length * size * size),
    remoteness: Int32Array.from(spreads, (spread) =>
      most - least < 1e-6 ? 50 : (100 * (spread - least)) / (most - least),
    ),
    steps,
    around,
  };

  for (const type of Object.values(rules.types)) {
    if (isPawn(type)) for (const player of players) weighPawns(rules, player, weights);
    else if (isKing(type) && rules.kings !== 'common')
      for (const player of players) weighKing(rules, player, neighbours, weights);
    else
      for (const owners of type.sided ? players.map((player) => [player]) : [players])
        weighOfficer(rules, type.kind, owners, weights);
  }
  return weights;
});
