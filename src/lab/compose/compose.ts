import { uniqueBy } from '../../base/collections.ts';
import { clamp } from '../../base/numbers.ts';
import { seeded } from '../../base/random.ts';
import type { Game } from '../../games/definition.ts';
import { makeSetup } from '../../notation/position.ts';
import { Position } from '../../rules/position.ts';
import { setupOf } from '../../rules/setup.ts';
import { Contest } from '../solver/contest.ts';
import { MateSearch } from '../solver/mate-search.ts';
import { finishes } from '../solver/search.ts';
import { isMateInOne, isResisted, type Play } from '../solver/stipulation.ts';
import { TableSearch } from '../solver/table-search.ts';
import { ensureTable } from '../tables/build.ts';
import { tablebaseOf, type Tablebase } from '../tables/tablebase.ts';
import type { Find } from './annealing.ts';
import { appraise, type Composition } from './appraisal.ts';
import { checkBrief, leftOut, type Brief } from './brief.ts';
import { OPPONENT, type Examiner } from './examiner.ts';
import { settingsIn, tableFor } from './from-tables.ts';
import { HelpedExaminer } from './helped.ts';
import { MateInOneExaminer } from './mate-in-one.ts';
import { Portfolio } from './portfolio.ts';
import { ResistedExaminer } from './resisted.ts';
import { readings, searches, type Round } from './rounds.ts';
import { surveyOf, type Survey } from './survey.ts';

/** The usual work, for each problem wanted. */
const ROUNDS = 8;
/** How many times as long it goes on, by the class of the poorest problem that it would show. */
const PATIENCE = [1, 2, 16, 16];
/** So many of a round's best finds get the full appraisal. */
const FINALISTS = 8;
/** A position that takes longer to judge is passed over, so that a caller can always stop soon. */
const LONGEST_STEP_SECONDS = 2;
const REPORT_MILLISECONDS = 100;
/** With nothing to show after this long, it looks into why. */
const SURVEY_MILLISECONDS = 3000;

export interface Composing {
  /** The best so far, the best first. */
  readonly problems: readonly Composition[];
  /** Of the usual work or of the time, from 0 to 1. */
  readonly share: number;
  /** Made when problems are slow to come, or too few at the end. */
  readonly survey?: Survey | undefined;
  /** They came from a table, and all of it has been read. */
  readonly isExhausted?: boolean;
}

/** How the position after the author's last move is judged. */
const LAST_PLAY: Readonly<Record<Play, Play>> = {
  direct: 'direct',
  help: 'direct',
  self: 'self',
  helpself: 'self',
  reflex: 'reflex',
};

function examinerFor(game: Game, { stipulation, seed }: Brief, tablebase: Tablebase | undefined): Examiner {
  if (isMateInOne(stipulation)) return new MateInOneExaminer(game, OPPONENT + (seed % (game.players.length - 1)));
  const empty = Position.from(game, setupOf(new Map()));
  const aim = { ...stipulation, play: LAST_PLAY[stipulation.play] };
  const search = tablebase ? new TableSearch(empty, tablebase) : new MateSearch(empty, Infinity, aim);
  return isResisted(stipulation)
    ? new ResistedExaminer(game, stipulation, new Contest(empty, aim, Infinity, search))
    : new HelpedExaminer(game, stipulation, search);
}

function workOn(game: Game, brief: Brief): { examiner: Examiner; portfolio: Portfolio; rounds: Iterable<Round> } {
  const [random, material] = [seeded(brief.seed), tableFor(game, brief)];
  const tablebase = material && tablebaseOf(game);
  const examiner = examinerFor(game, brief, tablebase);
  const portfolio = new Portfolio(game, examiner.victim);
  const settings =
    tablebase && settingsIn(tablebase, ensureTable(tablebase, material), brief.stipulation.moves, random);
  const isWhole = settings && material.length === brief.material.length + brief.add;
  const rounds = isWhole ? readings(examiner, settings) : searches(brief, examiner, portfolio, random, settings);
  return { examiner, portfolio, rounds };
}

/** The best of a round that use all the material, and the best that do not. */
function finalistsOf(game: Game, { material, exact }: Brief, finds: readonly Find[]): Find[] {
  const ranked = uniqueBy(
    finds.toSorted((a, b) => b.score - a.score),
    ({ setting }) => makeSetup(game, setupOf(setting.diagram)),
  );
  const isWhole = ({ setting }: Find): boolean => leftOut(material, setting.diagram.values()).length === 0;
  const [whole, partial] = [ranked.filter(isWhole), exact ? [] : ranked.filter((find) => !isWhole(find))];
  return [...whole.slice(0, FINALISTS), ...partial.slice(0, FINALISTS)];
}

/**
 * Composes, with a report every so often and a last one at the end. To cancel it, stop asking. The same brief gives the
 * same problems, unless the time cuts it short.
 */
export function* composing(game: Game, brief: Brief): Generator<Composing> {
  checkBrief(game, brief);
  const { count, seconds } = brief;
  const began = Date.now();
  const { examiner, portfolio, rounds } = workOn(game, brief);
  const timeShare = (): number => (Date.now() - began) / (1000 * seconds);
  const inTime = (work: () => void): void => {
    examiner.allow(LONGEST_STEP_SECONDS);
    finishes(work);
  };
  // It has an examiner and chances of its own, so that when it is made has no bearing on the problems.
  const surveyed = (): Survey => surveyOf(brief, examinerFor(game, brief, undefined), seeded(brief.seed));
  let [done, share, reported] = [0, 0, began];
  let survey: Survey | undefined;

  for (const steps of rounds) {
    const finds: Find[] = [];
    for (const step of steps) {
      inTime(() => {
        const find = step();
        if (find) finds.push(find);
      });
      if (timeShare() >= 1) break;
      if (Date.now() - reported < REPORT_MILLISECONDS) continue;
      reported = Date.now();
      const problems = portfolio.best(count);
      if (problems.length === 0 && reported - began > SURVEY_MILLISECONDS) survey ??= surveyed();
      yield { problems, share: Math.min(Math.max(share, timeShare()), 1), survey };
    }
    const finalists = finalistsOf(game, brief, finds);
    for (const [place, { setting }] of finalists.entries())
      if (place === 0 || timeShare() < 1)
        inTime(() => portfolio.offer(appraise(examiner, setting, brief.material), setting));

    const [effort, poorest] = [++done / (ROUNDS * count), portfolio.poorestClass(count)];
    if (poorest !== undefined) share = clamp(effort / PATIENCE[poorest]!, share, 1);
    if (share === 1 || timeShare() >= 1) break;
  }
  const [problems, isExhausted] = [portfolio.best(count), share < 1 && timeShare() < 1];
  if (problems.length < count) survey ??= surveyed();
  yield { problems, share: 1, survey, isExhausted };
}

/** The last report. `onProgress` may return false to make its own the last. */
export function compose(game: Game, brief: Brief, onProgress?: (progress: Composing) => unknown): Composing {
  let last: Composing = { problems: [], share: 0 };
  for (last of composing(game, brief)) if (onProgress?.(last) === false) break;
  return last;
}
