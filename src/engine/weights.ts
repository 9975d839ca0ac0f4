import { groupBy, oncePer } from '../base/collections.ts';
import { mean, range, sum } from '../base/numbers.ts';
import { PIECE, pieceCode } from '../rules/core/codes.ts';
import type { Piece, PieceKind } from '../rules/pieces.ts';
import type { Rules } from '../rules/rules.ts';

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

const PAWN_VALUE = 100;
/** What a piece that moved like a king would be worth. With it, the ordinary board gives the textbook values. */
const KINGLIKE_VALUE = 410;
/** The share of cells taken to be occupied. */
const CROWDING = 0.3;
const UNREACHED = 255;

/** The chance of getting from each cell to each other on a crowded board. */
function chancesOf(rules: Rules, piece: Piece): Map<number, number>[] {
  return rules.board.cells.map(({ index: from }) => {
    const usable = rules.routes(piece, from).filter(({ quiet, to }) => quiet && to !== from);
    const shut = (via: readonly number[]): number => 1 - (1 - CROWDING) ** via.length;
    return new Map(
      [...groupBy(usable, ({ to }) => to)].map(([to, routes]) => [
        to,
        1 - routes.reduce((all, { via }) => all * shut(via), 1),
      ]),
    );
  });
}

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
  const targets = (owner: number, kind: 'quiet' | 'captures'): number[][] =>
    cells.map(({ index }) =>
      rules
        .routes({ kind: 'P', player: owner }, index)
        .flatMap((route) => (route[kind] && route.enPassant === undefined ? route.to : [])),
    );
  const advances = targets(player, 'quiet');
  const threats = targets((player + 1) % rules.players.length, 'captures');
  const code = pieceCode({ kind: 'P', player });

  for (const { index: cell } of cells) {
    const way = distancesFrom([cell], advances);
    const left = Math.min(8, ...[...way].filter(([to]) => rules.promotes(player, to)).map(([, distance]) => distance));
    const nearness = 0.58 ** Math.max(left - 1, 0);
    const middle = (50 - weights.remoteness[cell]!) / 5;
    weights.early[code * size + cell] = 0.8 * PAWN_VALUE + 45 * nearness + (left < 6 ? middle + 6 : 0);
    weights.late[code * size + cell] = 1.1 * PAWN_VALUE + 70 * nearness;
    weights.passed[code * size + cell] = 8 + 110 * nearness;

    way.delete(cell);
    for (const { index: other } of cells) {
      const guards = threats[other]!.some((to) => way.has(to));
      weights.ahead[(player * size + cell) * size + other] =
        (way.has(other) ? IN_THE_WAY : 0) | (guards ? GUARDS_THE_WAY : 0);
    }
  }
  weights.values[code] = PAWN_VALUE;
}

function weighOfficer(rules: Rules, kind: PieceKind, kingReach: number, weights: Weights): void {
  const size = rules.board.places.length;
  const chances = chancesOf(rules, { kind, player: 0 });
  const reaches = chances.map((targets) => sum([...targets.values()]));
  const usual = mean(reaches) || 1;
  // A cell is as good as the cells that it leads to, and not only their number.
  const outlooks = chances.map((targets) =>
    sum([...targets].map(([to, chance]) => chance * Math.sqrt(reaches[to]! / usual))),
  );
  const captures = rules.board.cells.some(({ index }) =>
    rules.routes({ kind, player: 0 }, index).some((route) => route.captures),
  );
  const value = Math.max(1.2 * PAWN_VALUE, KINGLIKE_VALUE * (usual / kingReach) ** 1.16 * (captures ? 1 : 0.2));

  for (const player of rules.players.keys()) {
    const code = pieceCode({ kind, player });
    weights.values[code] = value;
    weights.usualReach[code] = usual;
    weights.reachWorth[code] = (16 * Math.min(value, 500) * 0.075) / usual;
    outlooks.forEach((outlook, cell) => {
      const placement = Math.min(value, 400) * 0.13 * (outlook / (mean(outlooks) || 1) - 1);
      weights.early[code * size + cell] = weights.late[code * size + cell] = value + placement;
    });
  }
}

/** A king keeps behind his pawns while the armies are large, and then makes for the middle. */
function weighKing(rules: Rules, player: number, weights: Weights): void {
  const { cells, places } = rules.board;
  const goals = cells.filter(({ index }) => rules.promotes(player, index)).map(({ index }) => index);
  const fromGoal = distancesFrom(goals, weights.around);
  const home = Math.max(0, ...fromGoal.values());
  const at = pieceCode({ kind: 'K', player }) * places.length;
  for (const { index: cell } of cells) {
    const castled = rules.castlings.some((castling) => castling.player === player && castling.king.at(-1) === cell);
    weights.early[at + cell] = -28 * Math.min(home - (fromGoal.get(cell) ?? home), 3) + (castled ? 30 : 0);
    weights.late[at + cell] =
      0.6 * (50 - weights.remoteness[cell]!) + 2 * Math.min(home - (fromGoal.get(cell) ?? home), 3);
  }
}

export const weightsOf: (rules: Rules) => Weights = oncePer((rules) => {
  const size = rules.board.places.length;
  const around = chancesOf(rules, { kind: 'K', player: 0 }).map((targets) => Int32Array.from(targets.keys()));
  const steps = new Uint8Array(size * size).fill(UNREACHED);
  const spreads = around.map((_, from) => {
    const distances = distancesFrom([from], around);
    for (const [to, distance] of distances) steps[from * size + to] = distance;
    return mean([...distances.values()]) / Math.sqrt(around[from]!.length || 1) ** 0.5;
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
    ahead: new Uint8Array(rules.players.length * size * size),
    remoteness: Int32Array.from(spreads, (spread) =>
      most - least < 1e-6 ? 50 : (100 * (spread - least)) / (most - least),
    ),
    steps,
    around,
  };

  const kingReach = mean(chancesOf(rules, { kind: 'K', player: 0 }).map((targets) => sum([...targets.values()])));
  for (const kind of rules.kinds) if (kind !== 'K' && kind !== 'P') weighOfficer(rules, kind, kingReach, weights);
  for (const player of range(rules.players.length)) {
    weighKing(rules, player, weights);
    if (rules.kinds.includes('P')) weighPawns(rules, player, weights);
  }
  return weights;
});
