import { groupBy } from '../../base/collections.ts';
import { sum } from '../../base/numbers.ts';
import { counted } from '../../base/words.ts';
import { printedDuals } from '../problems/play.ts';
import type { Analysis } from './solve.ts';
import { isProofGame, isResisted, type Stipulation } from './stipulation.ts';

export interface Flaws {
  /** More first moves solve it than were intended. */
  readonly cooked: boolean;
  /** It can be solved in fewer moves. */
  readonly short: boolean;
  /** Defences to a key that can be met in more than one way; or first moves of a line that go on in more than were meant. */
  readonly duals: number;
}

export function flawsOf({ solutions }: Analysis, stipulation: Stipulation, intended: number = 1): Flaws {
  const byKey = [...groupBy(solutions, ({ steps }) => steps[0]?.code).values()];
  const forks = solutions.length > intended ? byKey.filter((lines) => lines.length > 1) : [];
  const defences = solutions.flatMap(({ key }) => key?.play?.defences ?? []);
  return {
    cooked: byKey.length > intended,
    short: solutions.some(({ length }) => length < stipulation.moves),
    duals: (isResisted(stipulation) ? defences.filter(({ dual }) => dual) : forks).length,
  };
}

/** What was found, and then whether that is the whole story. Only the duals that a problemist would print are counted. */
export function describeAnalysis(
  analysis: Analysis,
  stipulation: Stipulation,
  intended?: number,
): [finding: string, completeness: string] {
  const { solutions, complete } = analysis;
  const resisted = isResisted(stipulation);
  const flaws = flawsOf(analysis, stipulation, intended);
  const duals = resisted ? sum(solutions.map(({ key }) => printedDuals(key?.play))) : flaws.duals;
  const meant = intended ?? 1;
  const faults = [
    flaws.cooked && (resisted || intended ? 'cooked' : 'cooked, unless they are all meant'),
    meant > 1 && solutions.length !== meant && (complete || solutions.length > meant) && `${meant} were intended`,
    flaws.short && `a shorter ${isProofGame(stipulation) ? 'game' : stipulation.goal}, in ${solutions[0]!.length}`,
    duals > 0 && counted(duals, 'dual'),
  ].filter(Boolean);
  const found = counted(solutions.length, resisted ? 'key' : 'solution');
  const asMeant = meant > 1 && solutions.length === meant ? ', as intended' : '';
  return [
    solutions.length === 0
      ? `No solution${complete ? '' : ' found'}`
      : `${found}${asMeant}: ${faults.join('; ') || (complete ? 'sound' : 'so far')}`,
    complete ? 'The search was complete.' : 'The search was cut short, so there may be more.',
  ];
}
