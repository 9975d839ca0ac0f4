import { InputError } from '../base/errors.ts';
import { listed } from '../base/words.ts';
import type { TableData } from './tables/table.ts';
import { prospectOf } from './tables/words.ts';

/** Every force of one, two and three officers, the weaker first. */
const TIERS = [1, 2, 3].map((size) => {
  const forcesFrom = (kinds: string, left: number): string[] =>
    left === 0
      ? ['']
      : Array.from(kinds).flatMap((kind, index) =>
          forcesFrom(kinds.slice(0, index + 1), left - 1).map((rest) => `${kind}${rest}`),
        );
  return forcesFrom('NBRQ', size);
});

export interface LeastForce {
  /** How many pieces the king needs with him; or, if no force was found, how many were not enough. */
  readonly pieces: number;
  /** Such as `R` and `NN`. */
  readonly forces: readonly string[];
  /** The search ended at the memory limit. */
  readonly tooLarge: boolean;
}

/** The fewest pieces that, with their king and the move, mate a lone king from nine positions in ten or more. */
export async function leastForce(summaryOf: (material: string) => Promise<TableData['summary']>): Promise<LeastForce> {
  for (const [fewer, tier] of TIERS.entries()) {
    const forces: string[] = [];
    try {
      for (const force of tier)
        if (['always', 'usually'].includes(prospectOf(await summaryOf(`K${force}vK`), 0))) forces.push(force);
    } catch (error) {
      if (!(error instanceof InputError) || error.code !== 'too-large') throw error;
      if (forces.length === 0) return { pieces: fewer, forces, tooLarge: true };
    }
    if (forces.length > 0) return { pieces: fewer + 1, forces, tooLarge: false };
  }
  return { pieces: TIERS.length, forces: [], tooLarge: false };
}

export const describeLeastForce = ({ pieces, forces, tooLarge }: LeastForce): string =>
  forces.length > 0 ? listed(forces, 'or') : `more than ${pieces}${tooLarge ? '; larger tables do not fit' : ''}`;
