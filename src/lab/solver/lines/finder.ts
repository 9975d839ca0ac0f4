import { isProofGame, victimOf } from '../stipulation.ts';
import { budgetsOf, LineSearch, type Meter, type LineProblem, type Stage } from './line-search.ts';
import { PlanGuide } from './plan-guide.ts';
import { canPlan, Planner } from './planner.ts';
import { MOST_PLANS, Plans } from './plans.ts';
import { ProofGuide } from './proof-guide.ts';
import { Sketch } from './sketch.ts';

const FIRST_BATCH = 256;
/** With no more first moves than this, it is cheaper to plan after each of them than before. */
const FEW_MOVES = 6;
/** The plain search's first stint of work, and how each grows on the last. */
const FIRST_STINT = 2000;
const STINT_GROWTH = 1.5;
/** The bounded search has this many times as much. */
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

/** The two ways to find a problem's lines, of which either finds them all. */
export class LineFinder {
  readonly #problem: LineProblem;
  readonly #plain: LineSearch;
  #guided: LineSearch | undefined;

  constructor(problem: LineProblem) {
    this.#problem = problem;
    this.#plain = new LineSearch(problem);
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
        credit = BOUNDED_SHARE * (stint *= STINT_GROWTH);
      };
      race(0);
      this.withBounds(stage, race);
    });
  }

  plainly(stage: Stage, spend: Meter): void {
    this.#plain.run(stage, spend);
  }

  hasBounds(moves: number): boolean {
    const { start, stipulation } = this.#problem;
    if (!start.rules.traits.plainPieces) return false;
    return isProofGame(stipulation) || canPlan(start, this.#victim(moves), stipulation.goal);
  }

  withBounds(stage: Stage, meter: Meter): void {
    const { start, stipulation } = this.#problem;
    const spend = (work: number): void => {
      this.#plain.search.tick(work);
      meter(work);
    };
    if (isProofGame(stipulation)) return this.#towardsDiagram(stage, spend);
    const openings = stipulation.series || stage.moves < 3 ? [] : this.#plain.search.standOn(start).legalMoves();
    if (openings.length === 0 || openings.length > FEW_MOVES) return this.#byPlans(stage, spend);

    // Distances cannot see that a first move is all but forced, so the plans are made after it.
    for (const [index, code] of openings.entries()) {
      stage.report(index / openings.length);
      spend(FIRST_STINT);
      const finder = new LineFinder({ ...this.#problem, start: start.play({ code }) });
      const found = (line: readonly number[]): void => stage.found([code, ...line]);
      finder.#byPlans({ ...stage, moves: stage.moves - 0.5, found, report() {} }, spend);
    }
  }

  /** The search that follows a guide, standing at the start. */
  #readyGuided(): LineSearch {
    const guided = (this.#guided ??= new LineSearch(this.#problem));
    guided.search.standOn(this.#problem.start);
    return guided;
  }

  #towardsDiagram(stage: Stage, spend: Meter): void {
    const guided = this.#readyGuided();
    const budgets = budgetsOf(this.#problem, stage.moves);
    guided.run(stage, spend, ProofGuide.of(this.#problem, guided.search.state, budgets, spend));
  }

  /** The plans are played out in batches, so that solutions come early and memory is bounded. */
  #byPlans(stage: Stage, spend: Meter): void {
    const { start, stipulation } = this.#problem;
    const sketch = new Sketch(start, budgetsOf(this.#problem, stage.moves));
    let plans = new Plans(sketch, FIRST_BATCH);
    const playOut = (): void => {
      const guided = this.#readyGuided();
      guided.run({ ...stage, report() {} }, spend, new PlanGuide(guided.search.state, sketch, plans, spend));
    };
    const keep = (): void => {
      plans.add();
      if (plans.count < plans.room) return;
      playOut();
      plans = new Plans(sketch, Math.min(4 * plans.room, MOST_PLANS));
    };
    new Planner(start.rules, sketch, this.#victim(stage.moves), stipulation.goal, spend, keep).run(stage.report);
    if (plans.count > 0) playOut();
  }

  #victim(moves: number): number {
    return victimOf({ ...this.#problem.stipulation, moves }, this.#problem.start.setup.turn);
  }
}
