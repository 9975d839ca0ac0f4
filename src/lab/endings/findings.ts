import { ORDINARY, SURVEYED, type Endings, type Showing, type Showings } from './ending.ts';
import surveyed from './endings.json' with { type: 'json' };

/** One material on the surveyed board, and on the ordinary one. */
export interface Ending {
  readonly material: string;
  readonly here: Showings;
  readonly there: Showings;
}

/** White, with the move and no capture, wins at least this share of an ending that is won, and less than that of one that is not. */
export const WON = 0.9;
export const NOT_WON = 0.7;

const shareWon = ([wins, positions]: Showing): number => wins / positions;

export const longestOf = (showings: Showings): number => Math.max(...showings.map(([, , longest]) => longest));

export interface Findings {
  readonly surveyed: number;
  /** Every ending with a mate to force, the longest first. */
  readonly longest: readonly Ending[];
  readonly wonOnlyHere: readonly Ending[];
  readonly wonOnlyThere: readonly Ending[];
}

const isWonOnly = (on: Showings, notOn: Showings): boolean => shareWon(on[0]) >= WON && shareWon(notOn[0]) < NOT_WON;

function findingsIn(survey: Endings): Findings {
  const endings = Object.entries(survey[SURVEYED]!).map(([material, here]): Ending => ({
    material,
    here,
    there: survey[ORDINARY]![material]!,
  }));
  return {
    surveyed: endings.length,
    longest: endings
      .filter(({ here }) => longestOf(here) > 0)
      .toSorted((a, b) => longestOf(b.here) - longestOf(a.here)),
    wonOnlyHere: endings.filter(({ here, there }) => isWonOnly(here, there)),
    wonOnlyThere: endings.filter(({ here, there }) => isWonOnly(there, here)),
  };
}

/** `npm run endings` makes the file. */
export const FINDINGS: Findings = findingsIn(surveyed as unknown as Endings);
