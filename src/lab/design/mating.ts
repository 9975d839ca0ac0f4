import { isPawn, KING_KIND, officerKinds, type PieceKind } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';
import { isTooLarge, isWon, leastForce, type LeastForce } from '../least-force.ts';
import { ensureTable } from '../tables/build.ts';
import { materialOf, parseMaterial, type Material } from '../tables/material.ts';
import type { TableData } from '../tables/table.ts';
import { Tablebase } from '../tables/tablebase.ts';
import { totalOf } from '../tables/words.ts';

/** Tables of this size take some seconds each. It covers two pieces and the kings on the ordinary board. */
const MOST_MEGABYTES = 100;

/** How some pieces fare with their king and the move, against a lone king. */
export interface Force {
  readonly kinds: readonly PieceKind[];
  /** They mate from nine positions in ten or more. */
  readonly mates: boolean;
  /** The share of positions that they win, leaving aside those with a capture to make. */
  readonly share: number;
  /** In moves. */
  readonly longest: number;
}

/** What is known so far of the company that a piece needs in order to mate. */
export interface Mating {
  readonly alone?: Force;
  readonly pair?: Force;
  /** The piece with each other kind that cannot mate without it. */
  readonly partners: readonly Force[];
  /** The search ended at a table that would not fit. */
  readonly tooLarge: boolean;
}

const summaryOf = (rules: Rules, material: Material): TableData['summary'] =>
  ensureTable(new Tablebase(rules), material, { megabytes: MOST_MEGABYTES }).summary;

/** The least force that mates a lone king. */
export const matingForceOf = (rules: Rules): Promise<LeastForce> =>
  leastForce(rules, async (material) => summaryOf(rules, parseMaterial(rules, material)));

function forceOf(rules: Rules, kinds: readonly PieceKind[]): Force {
  const pieces = [KING_KIND, ...kinds].map((kind) => ({ kind, player: 0 }));
  const material = materialOf([...pieces, { kind: KING_KIND, player: 1 }]);
  const summary = summaryOf(rules, material);
  const { quiet, longestWin } = summary[0];
  return { kinds, mates: isWon(summary), share: quiet.wins / (totalOf(quiet) || 1), longest: longestWin };
}

/** The rules must have tables. A pawn is tried only alone, since it mates as whatever it becomes. */
export function matingOf(rules: Rules, kind: PieceKind, report: (soFar: Mating) => void = () => {}): Mating {
  let found: Mating = { partners: [], tooLarge: false };
  const learn = (more: Partial<Mating>): void => report((found = { ...found, ...more }));
  try {
    learn({ alone: forceOf(rules, [kind]) });
    if (found.alone!.mates || isPawn({ kind })) return found;
    learn({ pair: forceOf(rules, [kind, kind]) });
    for (const other of officerKinds(rules))
      if (other !== kind && !forceOf(rules, [other]).mates)
        learn({ partners: [...found.partners, forceOf(rules, [kind, other])] });
    return found;
  } catch (error) {
    if (!isTooLarge(error)) throw error;
    return { ...found, tooLarge: true };
  }
}
