import type { MoveInfo, UsualPromotion } from './move-type.ts';

export interface ComposeOptions<Promotion extends string = UsualPromotion> {
  /** In Popeye's notation, such as `#2` or `h#3`. */
  readonly stipulation: string;
  /** How many problems are wanted. The default is 5. */
  readonly count?: number | undefined;
  /** How many pieces of its own choice it may add. The default is none. */
  readonly add?: number | undefined;
  /** Every piece must be used. Otherwise problems that leave some out make up the number. */
  readonly exact?: boolean | undefined;
  /** The default is 1. */
  readonly seed?: number | undefined;
  /** When to stop at the latest. The default is 50. */
  readonly seconds?: number | undefined;
  /** Hears of the best so far. If it returns `false`, they are the result. */
  readonly onProgress?:
    | ((progress: { readonly problems: readonly CompositionInfo<Promotion>[]; readonly share: number }) => unknown)
    | undefined;
}

/** A problem that has one solution, none shorter, and no idle piece. */
export interface CompositionInfo<Promotion extends string = UsualPromotion> {
  readonly position: string;
  /** The first move of the solution. */
  readonly key: MoveInfo<Promotion>;
  readonly score: number;
  /** Each with its points, which add up to the score. */
  readonly reasons: readonly string[];
  /** In SAN, one for each variation, each from the key. */
  readonly lines: readonly (readonly string[])[];
}
