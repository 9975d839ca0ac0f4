import { groupBy } from '../../base/collections.ts';
import { counted } from '../../base/words.ts';
import type { Position } from '../../rules/position.ts';
import { playerName } from '../../rules/validate.ts';
import type { Analysis, Stipulation } from './solve.ts';

/** "White mates in 2" */
export function describeStipulation(
  { rules, setup }: Pick<Position, 'rules' | 'setup'>,
  { kind, moves }: Stipulation,
): string {
  const [mover, other] = [playerName(rules, setup.turn), playerName(rules, 1 - setup.turn)];
  return kind === 'mate' ? `${mover} mates in ${moves}` : `${mover} begins, and helps ${other} to mate in ${moves}`;
}

export interface Flaws {
  /** More than one first move solves it. */
  readonly cooked: boolean;
  /** It can be solved in fewer moves. */
  readonly short: boolean;
  /** Defences to a key that can be met in more than one way; or first moves of a helpmate that go on in more than one. */
  readonly duals: number;
}

export function flawsOf({ solutions }: Analysis, { kind, moves }: Stipulation): Flaws {
  const byKey = [...groupBy(solutions, (solution) => solution.moves[0]).values()];
  return {
    cooked: byKey.length > 1,
    short: solutions.some(({ mateIn }) => mateIn < moves),
    duals:
      kind === 'mate'
        ? solutions.flatMap(({ variations }) => variations).filter(({ dual }) => dual).length
        : byKey.filter((lines) => lines.length > 1).length,
  };
}

/** What was found, and then whether that is the whole story. */
export function describeAnalysis(
  analysis: Analysis,
  stipulation: Stipulation,
): [finding: string, completeness: string] {
  const { solutions, complete } = analysis;
  const { cooked, short, duals } = flawsOf(analysis, stipulation);
  const faults = [
    cooked && (stipulation.kind === 'mate' ? 'cooked' : 'cooked, unless they are all meant'),
    short && `a shorter mate, in ${solutions[0]!.mateIn}`,
    duals > 0 && counted(duals, 'dual'),
  ].filter(Boolean);
  const found = counted(solutions.length, stipulation.kind === 'mate' ? 'key' : 'solution');
  return [
    solutions.length === 0
      ? `No solution${complete ? '' : ' found'}`
      : `${found}: ${faults.join('; ') || (complete ? 'sound' : 'so far')}`,
    complete ? 'The search was complete.' : 'The search was cut short, so there may be more.',
  ];
}
