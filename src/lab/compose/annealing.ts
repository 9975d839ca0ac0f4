import type { Random } from '../../base/random.ts';
import type { Draft, Drafter } from './drafter.ts';
import type { Examiner, Setting } from './examiner.ts';
import { REJECTED, totalOf, weigh, weighSetting, type Weight } from './weighing.ts';

const STEPS = 2000;
/** At the start and at the end. Faults cost more as a search goes on, so that the play comes first and soundness after. */
const STRICTNESS = [8, 12] as const;
const HEAT = [2.5, 1.8] as const;
/** For this last share of the steps a piece may go for nothing, so that what was sound but for an idle one is not lost. */
const CLEARING = 0.1;
/** One change is not expected to gain more than this, nor to leave a draft poorer than that. */
const GREATEST_GAIN = 4;
const POOREST = 10;

/** A sound problem met on the way, and its score by the quick merits. */
export interface Find {
  readonly setting: Setting;
  readonly score: number;
}

/** A little work, which the examiner's clock may cut short. */
export type Step = () => Find | undefined;

/** Each step changes it by the same factor. */
const between = ([early, late]: readonly [number, number], share: number): number => early * (late / early) ** share;

const findOf = ({ cost, setting }: Weight): Find | undefined => setting && { setting, score: -cost };

/** Simulated annealing, as a step for each change that it tries. `omissionCost` is the cost of leaving out a piece of the material. */
export function* annealed(
  examiner: Examiner,
  drafter: Drafter,
  first: Draft,
  omissionCost: number,
  random: Random,
): Generator<Step> {
  let [current, weight] = [first, REJECTED];
  for (let step = 0; step < STEPS; step++) {
    const draft = step === 0 ? first : drafter.varied(current);
    if (!draft) continue;
    const share = step / STEPS;
    const [strictness, heat] = [between(STRICTNESS, share), between(HEAT, share)];
    const dropped = drafter.missing(draft.end).length - drafter.missing(current.end).length;
    // The chance is drawn first, so that weighing can stop as soon as the draft is sure to be refused.
    const slack = -heat * Math.log(1 - random());
    const bound = totalOf(weight, strictness) + slack - (share < 1 - CLEARING ? omissionCost * dropped : 0);
    const hope = Math.min(weight.cost, POOREST) - GREATEST_GAIN;
    yield () => {
      const next = weigh(examiner, draft, { bound, strictness, hope });
      if (totalOf(next, strictness) <= bound) [current, weight] = [draft, next];
      return findOf(next);
    };
  }
}

/** The step of judging a table's position, whose key is known to work. */
export const judged =
  (examiner: Examiner, setting: Setting | undefined): Step =>
  () =>
    setting && findOf(weighSetting(examiner, setting, 0, { bound: Infinity, strictness: 1 }));
