export interface TableOptions {
  /** In megabytes. A table that needs more is refused before any work is done. The default is 1,024. */
  readonly memory?: number | undefined;
  readonly onProgress?: ((progress: { readonly table: string; readonly share: number }) => void) | undefined;
}

/** The positions with one side to move. Every placement counts, and `losses` includes `mated`. */
export interface SideInfo {
  readonly legal: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly mated: number;
  /** In moves. */
  readonly longestWin: number;
}

export interface TableInfo {
  readonly material: string;
  readonly white: SideInfo;
  readonly black: SideInfo;
  /** One position, as text, from each set of symmetrical ones. */
  positions(list: 'longest' | 'zugzwangs' | 'mates'): Iterable<string>;
}

export interface ExactResult {
  /** For the side to move. */
  readonly result: 'win' | 'draw' | 'loss';
  /** The winner's moves until mate; null for a draw. */
  readonly mateIn: number | null;
}

export interface ProbeInfo extends ExactResult {
  /** The result of making each move, counted from this position, the best first. */
  readonly moves: readonly (ExactResult & { readonly san: string })[];
}

/** Give `mate` or `helpmate`, as a number of moves. */
export interface Problem {
  readonly mate?: number | undefined;
  /** The side to move begins, and is mated. */
  readonly helpmate?: number | undefined;
  /** When to give up. The default is 60. */
  readonly seconds?: number | undefined;
  readonly onProgress?: ((share: number) => void) | undefined;
}

export interface SolveInfo {
  /** One for each key of a direct mate, or each line of a helpmate, the shortest first. */
  readonly solutions: readonly {
    readonly moves: readonly string[];
    readonly mateIn: number;
    readonly variations: readonly {
      readonly defence: string;
      readonly continuations: readonly { readonly san: string; readonly mateIn: number }[];
      readonly dual: boolean;
    }[];
  }[];
  /** First moves that only one defence defeats. */
  readonly tries: readonly { readonly san: string; readonly refutation: string }[];
  /** Whether every possibility was examined. */
  readonly complete: boolean;
  /** More than one first move solves it. */
  readonly cooked: boolean;
  /** It can be solved in fewer moves. */
  readonly short: boolean;
  readonly duals: number;
}

export interface ClaimInfo {
  readonly claim: string;
  readonly holds: 'yes' | 'no' | 'nearly';
  readonly evidence: string;
}
