import type { MoveInfo, UsualPromotion } from './move-type.ts';

export interface BestOptions {
  /** In milliseconds. With neither this nor `nodes`, it is 1,000. */
  readonly time?: number | undefined;
  /**
   * How many positions to look at, though every move is looked at once. In synchronous play, how many pairs of moves.
   * With this and no `time`, the same seed always gives the same answer.
   */
  readonly nodes?: number | undefined;
  readonly seed?: number | undefined;
  /** From 1 to 5, which is full strength and the default. */
  readonly level?: number | undefined;
}

export interface BestInfo<Promotion extends string = UsualPromotion> {
  readonly move: MoveInfo<Promotion>;
  /** In hundredths of a pawn, for the side to move. */
  readonly score: number;
  /** In moves. It is negative if the side to move is mated. */
  readonly mateIn?: number;
  readonly depth: number;
  readonly nodes: number;
  /** The best line in SAN, starting with `move`. */
  readonly line: readonly string[];
}

export interface PlaytestOptions {
  readonly games: number;
  readonly seed?: number | undefined;
  /** How many positions the engine looks at for each move. The default is 5,000. */
  readonly nodes?: number | undefined;
  readonly onProgress?: ((soFar: PlaytestInfo) => void) | undefined;
}

/** A share from 0 to 1, with the ends of its 95% confidence interval. */
interface Share {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export interface PlaytestInfo {
  readonly games: number;
  /** The games won by each player, and `draw`. */
  readonly results: Readonly<Record<string, number>>;
  readonly shares: Readonly<Record<string, Share>>;
  /** The share of the points won by the game's first player, such as White, whoever is to move. All share a draw. */
  readonly score: Share;
  /** Lengths are in moves by each player. */
  readonly medianLength: number;
  readonly lengths: readonly number[];
  /** Games stopped for length, which are among the draws. */
  readonly unfinished: number;
  /** A mate that can be forced from the start, if a deeper search finds one. */
  readonly forcedWin: { readonly winner: string; readonly mateIn: number; readonly moves: readonly string[] } | null;
}
