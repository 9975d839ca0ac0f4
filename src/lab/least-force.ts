import { InputError } from '../base/errors.ts';
import { listed } from '../base/words.ts';
import { KING_KIND, officerKinds, type PieceKind } from '../rules/pieces.ts';
import type { Rules } from '../rules/rules.ts';
import type { TableData } from './tables/table.ts';
import { prospectOf } from './tables/words.ts';

const MOST_OFFICERS = 3;

/** Whether the first player, with the move and no capture, wins nine positions in ten or more. */
export const isWon = (summary: TableData['summary']): boolean => ['always', 'usually'].includes(prospectOf(summary, 0));

/** Whether a table was refused for its size. */
export const isTooLarge = (error: unknown): boolean => error instanceof InputError && error.code === 'too-large';

/** Every force of so many pieces, written as a position lists them. Those listed later are weaker, and come first. */
const forcesOf = (kinds: readonly PieceKind[], size: number): string[] =>
  size === 0
    ? ['']
    : kinds
        .map((kind, index) => forcesOf(kinds.slice(index), size - 1).map((rest) => `${kind}${rest}`))
        .toReversed()
        .flat();

export interface LeastForce {
  /** How many pieces the king needs with him; or, if no force was found, how many were not enough. */
  readonly pieces: number;
  /** Such as `R` and `NN`. */
  readonly forces: readonly string[];
  /** The search ended at the memory limit. */
  readonly tooLarge: boolean;
}

/** The fewest pieces with which a king's ending against a lone king is won. */
export async function leastForce(
  rules: Rules,
  summaryOf: (material: string) => Promise<TableData['summary']>,
): Promise<LeastForce> {
  for (let fewer = 0; fewer < MOST_OFFICERS; fewer++) {
    const forces: string[] = [];
    try {
      for (const force of forcesOf(officerKinds(rules), fewer + 1))
        if (isWon(await summaryOf(`${KING_KIND}${force}v${KING_KIND}`))) forces.push(force);
    } catch (error) {
      if (!isTooLarge(error)) throw error;
      if (forces.length === 0) return { pieces: fewer, forces, tooLarge: true };
    }
    if (forces.length > 0) return { pieces: fewer + 1, forces, tooLarge: false };
  }
  return { pieces: MOST_OFFICERS, forces: [], tooLarge: false };
}

export const describeLeastForce = ({ pieces, forces, tooLarge }: LeastForce): string =>
  forces.length > 0 ? listed(forces, 'or') : `more than ${pieces}${tooLarge ? '; larger tables do not fit' : ''}`;
