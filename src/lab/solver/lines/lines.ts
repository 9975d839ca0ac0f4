import { victimOf } from '../stipulation.ts';
import { budgetsOf, LineSearch, type Meter, type Quest, type Stage } from './line-search.ts';
import { canPlan, Planner } from './planner.ts';
import { MOST_PLANS, PlanGuide, Plans } from './plans.ts';
import { ProofGuide } from './proof-guide.ts';
import { Sketch } from './sketch.ts';

const FIRST_BATCH = 256;
/** The plain search's first stint of work. Each is half as long again as the last, and the bounded search has this many times as much. */
const FIRST_STINT = 2000;
const BOUNDED_SHARE = 8;

/** Thrown to break off a search. */
class Halt extends Error {}

/** Runs some work, and says whether it ended without being halted by its own signal. */
export function unlessHalted(work: (halt: () => never) => void): boolean {
  let signal: Halt | undefined;
  try {
    work(() => {
      throw (signal = new Halt());
    });
    return true;
  } catch (error) {
    if (error === signal) return false;
    throw error;
  }
}

/** The two ways to find a quest's lines, of which either finds them all. */
export class LineFinder {
  readonly #quest: Quest;
  readonly #plain: LineSearch;
  #guided: LineSearch | undefined;

  constructor(quest: Quest) {
    this.#quest = quest;
    this.#plain = new LineSearch(quest);
  }

  /**
   * Bounds are far quicker as a rule, but not where the pieces are shut in or have many moves to spare. So the plain search
   * takes a short turn now and then, and whichever ends first has found everything.
   */
  find(stage: Stage): void {
    if (!this.hasBounds(stage.moves)) return this.plainly(stage, () => {});
    let [stint, credit] = [FIRST_STINT, 0];
    unlessHalted((settle) => {
      const race = (work: number): void => {
        if ((credit -= work) > 0) return;
        let left = stint;
        if (unlessHalted((pause) => this.plainly(stage, (spent) => (left -= spent) < 0 && pause()))) settle();
        credit = BOUNDED_SHARE * (stint *= 1.5);
      };
      race(0);
      this.withBounds(stage, race);
    });
  }

  plainly(stage: Stage, spend: Meter): void {
    this.#plain.run(stage, spend);
  }

  hasBounds(moves: number): boolean {
    const { start, stipulation } = this.#quest;
    return stipulation.goal === 'diagram' || canPlan(start, this.#victim(moves), stipulation.goal);
  }

  withBounds(stage: Stage, meter: Meter): void {
    const { start, stipulation } = this.#quest;
    const guided = (this.#guided ??= new LineSearch(this.#quest));
    const { state } = guided.search.standOn(start);
    const budgets = budgetsOf(this.#quest, stage.moves);
    const spend = (work: number): void => {
      this.#plain.search.tick(work);
      meter(work);
    };
    if (stipulation.goal === 'diagram')
      return guided.run(stage, spend, ProofGuide.of(this.#quest, state, budgets, spend));

    // The plans are played out in batches, so that solutions come early and memory is bounded.
    const sketch = new Sketch(start, budgets);
    let plans = new Plans(sketch, FIRST_BATCH);
    const playOut = (): void =>
      guided.run({ ...stage, report: () => {} }, spend, new PlanGuide(state, sketch, plans, spend));
    new Planner(start.rules, sketch, this.#victim(stage.moves), stipulation.goal, spend, () => {
      plans.add();
      if (plans.count < plans.room) return;
      playOut();
      plans = new Plans(sketch, Math.min(4 * plans.room, MOST_PLANS));
    }).run(stage.report);
    if (plans.count > 0) playOut();
  }

  #victim(moves: number): number {
    return victimOf({ ...this.#quest.stipulation, moves }, this.#quest.start.setup.turn);
  }
}
