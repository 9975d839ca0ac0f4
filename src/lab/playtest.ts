import { InputError } from '../base/errors.ts';
import { seeded, seedFrom, type Random } from '../base/random.ts';
import { capitalised, counted } from '../base/words.ts';
import { Engine } from '../engine/engine.ts';
import { FULL_STRENGTH } from '../engine/levels.ts';
import { LONGEST_PLAN } from '../engine/series/beam.ts';
import { playMixed, shortlister } from '../engine/synchronous.ts';
import { sansOf } from '../notation/plies.ts';
import { playable } from '../rules/playable.ts';
import type { Move, Position } from '../rules/position.ts';
import { describeShare, medianOf, shareOf, type Estimate } from './statistics.ts';

export const MOST_GAMES = 100_000;
export const USUAL_NODES = 5000;
/** A game this long is stopped, and counted as a draw. */
const MOST_ROUNDS = 200;
/** For this many rounds the engine picks among the moves that are nearly as good, so that games differ. */
const VARIED_ROUNDS = 5;
const VARIETY = 60;
/** Two copies of one engine would otherwise agree to repeat moves in any level position. */
export const CONTEMPT = 80;
/** How much harder than a move of a game the array is searched for a forced win. */
const ARRAY_EFFORT = 100;

/** Chooses the next move, or in synchronous play the next two. */
export type Mover = (position: Position) => readonly Move[];

export interface Played {
  readonly end: Position;
  readonly rounds: number;
}

export function playOut(start: Position, mover: Mover, mostRounds: number = MOST_ROUNDS): Played {
  let end = start;
  while (!end.outcome && end.setup.round - start.setup.round < mostRounds)
    for (const move of mover(end)) end = end.play(move);
  return { end, rounds: end.setup.round - start.setup.round + Number(end.setup.turn > 0 || end.setup.made > 0) };
}

export interface Playtest {
  readonly games: number;
  /** Games won by each player, and `draw`. */
  readonly results: Readonly<Record<string, number>>;
  readonly shares: Readonly<Record<string, Estimate>>;
  /** The share of the points won by the game's first player, such as White, whoever is to move. All share a draw. */
  readonly score: Estimate;
  /** Lengths are in moves by each player. */
  readonly medianLength: number;
  readonly lengths: readonly number[];
  /** Games stopped for length, which are among the draws. */
  readonly unfinished: number;
  /** A mate that can be forced from the start, if a deeper search finds one. */
  readonly forcedWin: { readonly winner: string; readonly mateIn: number; readonly moves: readonly string[] } | null;
}

export interface PlaytestOptions {
  readonly games: number;
  readonly seed?: number | undefined;
  /** How many positions the engine looks at for each move. */
  readonly nodes?: number | undefined;
  readonly onProgress?: ((soFar: Playtest) => void) | undefined;
}

/** Unless it is given a limit, it weighs every pair of moves. */
const synchronousMover =
  (pairs: number | undefined, random: Random): Mover =>
  (position) =>
    playMixed(position, random, pairs === undefined ? undefined : shortlister(position)(pairs));

function engineMover(start: Position, nodes: number, random: Random): Mover {
  const engine = new Engine(start.rules);
  return (position) => {
    const { round, series, made } = position.setup;
    const level = { ...FULL_STRENGTH, blur: round - start.setup.round < VARIED_ROUNDS ? VARIETY : 0 };
    // A turn is planned all at once, so it has the nodes of all its moves.
    const moves = Math.min((start.rules.series?.length(series) ?? 1) - made, LONGEST_PLAN);
    return [engine.think(position, { nodes: moves * nodes, contempt: CONTEMPT, seed: seedFrom(random), level }).move];
  };
}

function forcedWinFrom(start: Position, nodes: number): Playtest['forcedWin'] {
  const { rules, setup } = start;
  // With three players the search supposes that one stands idle, so its mates are not proofs.
  const { mateIn, line } = new Engine(rules).think(start, { nodes });
  if (mateIn === undefined || (rules.players.length > 2 && mateIn !== 1)) return null;

  return {
    winner: rules.players[mateIn > 0 ? setup.turn : 1 - setup.turn]!,
    mateIn: Math.abs(mateIn),
    moves: sansOf(start, line),
  };
}

/** One game, without its positions. */
export interface GameResult {
  readonly winner: number | undefined;
  readonly rounds: number;
  readonly finished: boolean;
}

export const resultOf = ({ end: { outcome }, rounds }: Played): GameResult => ({
  winner: outcome?.winner,
  rounds,
  finished: outcome !== undefined,
});

export function tallyGames(players: readonly string[], games: readonly GameResult[]): Omit<Playtest, 'forcedWin'> {
  const counts = [...players, 'draw'].map(
    (name, player) => [name, games.filter(({ winner }) => (winner ?? players.length) === player).length] as const,
  );
  const lengths = games.map(({ rounds }) => rounds);
  return {
    games: games.length,
    results: Object.fromEntries(counts),
    shares: Object.fromEntries(counts.map(([name, count]) => [name, shareOf(count, games.length)])),
    score: shareOf(counts[0]![1] + counts.at(-1)![1] / players.length, games.length),
    medianLength: medianOf(lengths),
    lengths,
    unfinished: games.filter(({ finished }) => !finished).length,
  };
}

export function checkGameCount(games: number): void {
  if (!Number.isInteger(games) || games < 1 || games > MOST_GAMES)
    throw new InputError(
      'bad-argument',
      `A playtest has from 1 to ${MOST_GAMES.toLocaleString('en')} games, not ${games}.`,
    );
}

/** The engine plays itself. The same options always give the same games. */
export function playtest(given: Position, options: PlaytestOptions): Playtest {
  const { games, seed = 1, nodes = USUAL_NODES, onProgress } = options;
  checkGameCount(games);
  const start = playable(given);
  if (start.outcome) throw new InputError('invalid-position', 'The game is already over in this position.');
  const random = seeded(seed);
  const forcedWin = start.rules.traits.simultaneous ? null : forcedWinFrom(start, ARRAY_EFFORT * nodes);
  const results: GameResult[] = [];
  const soFar = (): Playtest => ({ ...tallyGames(start.rules.players, results), forcedWin });
  while (results.length < games) {
    const mover = start.rules.traits.simultaneous
      ? synchronousMover(options.nodes, random)
      : engineMover(start, nodes, random);
    results.push(resultOf(playOut(start, mover)));
    onProgress?.(soFar());
  }
  return soFar();
}

/** The findings other than the results themselves, a sentence each. */
export function describePlaytest(
  players: readonly string[],
  { score, lengths, medianLength, unfinished, forcedWin }: Playtest,
): string[] {
  const sorted = lengths.toSorted((a, b) => a - b);
  const span =
    sorted[0] === sorted.at(-1)
      ? `Every game lasts ${counted(medianLength, 'move')}.`
      : `Games last from ${sorted[0]} to ${sorted.at(-1)} moves, with a median of ${medianLength}.`;
  return [
    `${capitalised(players[0]!)} scores ${describeShare(score)}, where ${Math.round(100 / players.length)}% is fair.`,
    `${span}${unfinished > 0 ? ` ${counted(unfinished, 'game')} reached the limit, which counts as a draw.` : ''}`,
    forcedWin
      ? `There is a forced win for ${capitalised(forcedWin.winner)}, in ${forcedWin.mateIn}: ${forcedWin.moves.join(' ')}.`
      : 'No quick forced win was found.',
  ];
}
