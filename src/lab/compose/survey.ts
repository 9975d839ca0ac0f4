import type { Random } from '../../base/random.ts';
import { finishes } from '../solver/search.ts';
import type { Brief } from './brief.ts';
import { Drafter } from './drafter.ts';
import type { Examiner, Yield } from './examiner.ts';

const MOST_DRAWN = 1000;
const MOST_SURVEYED = 100;
const SECONDS = 0.5;

/** How many diagrams drawn by chance came to each yield. */
export type Survey = Readonly<Record<Yield, number>>;

/** Solves some diagrams of the material alone, to learn whether it suits the stipulation on this board. */
export function surveyOf(brief: Brief, examiner: Examiner, random: Random): Survey {
  const drafter = new Drafter({ ...brief, add: 0 }, examiner, random);
  const survey = { none: 0, one: 0, excess: 0 };
  examiner.allow(SECONDS);
  finishes(() => {
    for (let [drawn, surveyed] = [0, 0]; drawn < MOST_DRAWN && surveyed < MOST_SURVEYED; drawn++) {
      const diagram = drafter.scattered(brief.material);
      if (!diagram || !examiner.lineOf(diagram, [])) continue;
      const found = examiner.yieldOf(diagram);
      if (!found) return;
      survey[found]++;
      surveyed++;
    }
  });
  return survey;
}
