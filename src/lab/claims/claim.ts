import type { Options } from '../../games/definition.ts';
import type { Table } from '../tables/table.ts';

/** Some material on some board. */
export interface Ending {
  readonly game: string;
  readonly options?: Options;
  readonly material: string;
}

/** What to set up on the board to see a claim for oneself. */
export interface Example {
  readonly game: string;
  readonly position?: string;
  /** What to look at: the first piece's moves or what it misses, the board's lines, its cell as a pole, or its table. */
  readonly aspect: 'commands' | 'misses' | 'lines' | 'pole' | 'table';
}

export interface Finding {
  readonly holds: 'yes' | 'no' | 'nearly';
  readonly evidence: string;
  readonly example: Example;
}

/** Something that the articles say, and how to test it. */
export interface Claim {
  readonly claim: string;
  /** The tables that `check` is given, in order. */
  readonly needs?: readonly Ending[];
  readonly check: (...tables: Table[]) => Finding;
}

export interface CheckedClaim extends Finding {
  readonly claim: string;
}

export const VERDICTS: Readonly<Record<Finding['holds'], string>> = { yes: 'True', no: 'False', nearly: 'Nearly' };

export const yesIf = (...conditions: boolean[]): Finding['holds'] => (conditions.every(Boolean) ? 'yes' : 'no');
