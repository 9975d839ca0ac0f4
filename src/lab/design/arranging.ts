import { attempt } from '../../base/attempt.ts';
import { pickFrom, seeded, type Random } from '../../base/random.ts';
import type { Game } from '../../games/definition.ts';
import { isPawn, type Piece, type PieceKind, type Placement } from '../../rules/pieces.ts';
import { Position } from '../../rules/position.ts';
import { groundOf, mirrorFor } from './army.ts';
import { mirrored } from './mirror.ts';
import { capturingMoves, checkingMoves } from './opening.ts';
import { flankOf, untidinessOf } from './tidiness.ts';

// Simulated annealing over the first player's half. The other armies are its images, so its first moves stand for theirs.

const STEPS_PER_PIECE = 500;
/** Each goes from its first value to its second in the course of a search. Both are in the units of untidiness. */
const HEAT = [4, 0.3] as const;
/** What a check or a capture on the first move costs. It is cheap at first, so that the army can pass through wild arrays. */
const WILD_MOVE = [4, 20] as const;
/** The rest are in wild moves: a start that no game can be played from, and each first move short of enough, as in an army that is walled in. */
const UNPLAYABLE = 100;
const MISSING_MOVE = 0.1;
const ENOUGH_MOVES = 10;
/** How often a change is made on both flanks at once. */
const BOTH_FLANKS = 0.6;
/** At first a piece has a choice of as many cells as there are officers, and these. */
const SPARE_CELLS = 3;

export interface Arrangement {
  readonly start: Position;
  readonly untidiness: number;
}

function startFrom(game: Game, army: Placement): Position | undefined {
  const start = attempt(() => Position.from(game, mirrored(game, army).value!)).value;
  return start?.moves.length && !start.isInCheck() ? start : undefined;
}

function wildnessOf(start: Position | undefined): number {
  if (!start) return UNPLAYABLE;
  const wild = capturingMoves(start).length + (start.rules.traits.checks ? checkingMoves(start).length : 0);
  return wild + MISSING_MOVE * Math.max(0, Math.min(ENOUGH_MOVES, start.setup.pieces.size / 2) - start.moves.length);
}

/** An army near home, with each piece on one of the first few cells that are free. */
function scattered(game: Game, kinds: readonly PieceKind[], random: Random): Placement | undefined {
  const army = new Map<number, Piece>();
  const pieces = kinds.map((kind) => ({ kind, player: 0 }));
  const choice = pieces.filter((piece) => !isPawn(piece)).length + SPARE_CELLS;
  // Those that few cells will have are placed first.
  for (const piece of pieces.toSorted((a, b) => groundOf(game, a.kind).length - groundOf(game, b.kind).length)) {
    const free = groundOf(game, piece.kind).filter((cell) => !army.has(cell));
    if (free.length === 0) return undefined;
    army.set(pickFrom(free.slice(0, choice), random), piece);
  }
  return army;
}

/** The army with the contents of two cells exchanged, and perhaps of their images on the other flank. */
function changed(game: Game, army: Placement, cells: readonly number[], random: Random): Placement | undefined {
  const [from, to, flank] = [pickFrom([...army.keys()], random), pickFrom(cells, random), flankOf(game)];
  const next = new Map(army);
  const exchange = (first: number, second: number): void => {
    for (const [cell, piece] of [[first, next.get(second)] as const, [second, next.get(first)] as const])
      if (piece) next.set(cell, piece);
      else next.delete(cell);
  };
  if (army.get(from)!.kind === army.get(to)?.kind) return undefined;
  exchange(from, to);
  if (flank && random() < BOTH_FLANKS && new Set([from, to, flank[from], flank[to]]).size === 4)
    exchange(flank[from]!, flank[to]!);
  return [...next].every(([cell, piece]) => game.mayStand(piece, cell)) ? next : undefined;
}

/** The quietest and tidiest array that one search finds for an army that fits, unless it finds none that can be played. */
export function arrange(game: Game, kinds: readonly PieceKind[], seed: number): Arrangement | undefined {
  const random = seeded(seed);
  const { half } = mirrorFor(game);
  // On a large board most cells are too far from home to be worth trying often.
  const nearHome = half.slice(0, 3 * kinds.length);
  const steps = STEPS_PER_PIECE * kinds.length;
  const first = scattered(game, kinds, random);
  if (!first) return undefined;
  let now = { army: first, untidiness: 0, wildness: Infinity };
  let [best, least]: [Arrangement | undefined, number] = [undefined, Infinity];
  for (let step = 0; step < steps; step++) {
    const along = ([early, late]: readonly [number, number]): number => early * (late / early) ** (step / steps);
    const army = step === 0 ? now.army : changed(game, now.army, step % 4 === 0 ? half : nearHome, random);
    if (!army) continue;
    // The bar is drawn first, so that many changes are refused on their looks, without a move being generated.
    const bar = now.untidiness + along(WILD_MOVE) * now.wildness - along(HEAT) * Math.log(1 - random());
    const untidiness = untidinessOf(game, army);
    if (untidiness > bar) continue;
    const start = startFrom(game, army);
    const wildness = wildnessOf(start);
    const cost = untidiness + WILD_MOVE[1] * wildness;
    if (start && cost < least) [best, least] = [{ start, untidiness }, cost];
    if (untidiness + along(WILD_MOVE) * wildness <= bar) now = { army, untidiness, wildness };
  }
  return best;
}
