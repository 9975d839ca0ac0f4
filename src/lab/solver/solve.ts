import { moveWith, PASS, type Position } from '../../rules/position.ts';
import { setStipulation } from '../problems/diagram.ts';
import { PlayGrower, stepOf, type Attack, type Leaf, type Play, type Step } from '../problems/play.ts';
import { Contest } from './contest.ts';
import { finishes } from './search.ts';
import {
  findSolutions,
  playLine,
  startOf,
  USUAL_SECONDS,
  type Line,
  type Problem,
  type SearchOptions,
} from './solutions.ts';
import { isProofGame, isResisted, type Stipulation } from './stipulation.ts';

/** Variations are followed no deeper once a move would fork into more than this many. */
const MOST_BRANCHES = 200;
const MOST_SET_LINES = 20;
/** What is only written round a solution may take as long again as the search did, or this long. */
const LEAST_SECONDS_TO_WRITE = 3;

export interface Solution {
  /** A line to the goal. Where the other side resists, it is the key and then the best play on both sides. */
  readonly steps: readonly Step[];
  /** In moves, as a stipulation counts them. */
  readonly length: number;
  /** Where the other side resists: the first move, with the play that follows it. */
  readonly key?: Attack;
}

/** A first move that only one defence defeats. */
export interface Try {
  readonly attack: Attack;
  readonly refutation: Step;
}

export interface Analysis {
  /** The shortest first. */
  readonly solutions: readonly Solution[];
  readonly tries: readonly Try[];
  /** What there would be if the other side began: variations where it resists, and otherwise lines. */
  readonly setPlay?: Play;
  readonly setLines?: { readonly lines: readonly Solution[]; readonly complete: boolean };
  /** Whether every possibility was examined. */
  readonly complete: boolean;
}

export interface SolveOptions extends SearchOptions {
  /** Leaves out the tries and the set play. */
  readonly brief?: boolean | undefined;
}

function solutionOf(start: Position, stipulation: Stipulation, { codes, length }: Line): Solution {
  const steps = playLine(start, codes).map(({ move, san, after }, index) =>
    index === codes.length - 1 && !isProofGame(stipulation)
      ? stepOf(after.previous!, move, true)
      : { code: move.code, san },
  );
  return { steps, length };
}

function setLinesOf({ game, position, stipulation }: Problem, seconds: number): Pick<Analysis, 'setLines'> {
  const shorter = setStipulation(stipulation);
  if (!shorter || position.isInCheck()) return {};
  const passed = position.play({ code: PASS });
  const found = findSolutions({ game, position: passed, stipulation: shorter }, { seconds, most: MOST_SET_LINES });
  return {
    setLines: { lines: found.lines.map((line) => solutionOf(passed, shorter, line)), complete: found.complete },
  };
}

/** The other side never gets a move, so there are neither tries nor set play. */
const isOneMover = ({ play, moves }: Stipulation): boolean => play === 'direct' && moves === 1;

function* triesOf(contest: Contest, { position, stipulation }: Problem, keys: readonly Attack[]): Generator<Try> {
  const { moves } = stipulation;
  if (isOneMover(stipulation) || contest.search.standOn(position).mustFinish()) return;
  for (const move of contest.choices(position)) {
    if (keys.some(({ code }) => code === move.code)) continue;
    const after = position.play(move);
    const [refutation, another] = contest.refutations(after, moves - 1, 2);
    if (refutation && !another)
      yield { attack: { ...stepOf(position, move), length: moves }, refutation: stepOf(after, refutation) };
  }
}

function growAll(grower: PlayGrower, first: readonly Leaf[]): void {
  for (let leaves = first; leaves.length > 0 && leaves.length <= MOST_BRANCHES;)
    leaves = leaves.flatMap((leaf) => grower.grow(leaf, false));
}

interface Clock {
  /** The seconds that the limit leaves, and those of them that may go on writing. */
  readonly left: () => number;
  readonly spare: () => number;
}

function resistedPlay(problem: Problem, found: readonly Solution[], clock: Clock, brief: boolean): Analysis {
  const { position, stipulation } = problem;
  const contest = new Contest(position, stipulation, clock.left());
  const grower = new PlayGrower(contest, stipulation);
  const leafOf = (attack: Attack): Leaf => ({ attack, position: position.play(attack), within: stipulation.moves - 1 });
  const solutions = found.map((solution) => ({
    ...solution,
    key: grower.attackOf(position, { move: moveWith(position, solution.steps[0]!.code), length: solution.length }),
  }));
  const keys = solutions.map(({ key }) => key);

  const [leaves, tries]: [Leaf[], Try[]] = [[], []];
  const complete = finishes(() => {
    for (const key of keys) leaves.push(...grower.grow(leafOf(key), true));
    if (!brief) for (const one of triesOf(contest, problem, keys)) tries.push(one);
  });

  let setPlay: Play | undefined;
  contest.search.allow(clock.spare());
  finishes(() => {
    growAll(grower, leaves);
    if (brief || isOneMover(stipulation)) return;
    const passed = position.play({ code: PASS });
    if (!position.isInCheck()) setPlay = grower.playFrom(passed, stipulation.moves - 1);
    for (const { attack } of tries) grower.grow(leafOf(attack), true);
    if (setPlay) growAll(grower, grower.leavesOf({ ...setPlay, threats: [] }, passed, true));
  });
  return { solutions, tries, ...(setPlay && { setPlay }), complete };
}

/** Finds every solution in the moves stipulated or fewer, and the play that a problemist would print with them. */
export function solve(problem: Problem, options: SolveOptions = {}): Analysis {
  const { stipulation } = problem;
  const { seconds = USUAL_SECONDS, brief = false } = options;
  const began = Date.now();
  const spent = (): number => (Date.now() - began) / 1000;
  const clock: Clock = {
    left: () => seconds - spent(),
    spare: () => Math.min(seconds - spent(), Math.max(spent(), LEAST_SECONDS_TO_WRITE)),
  };

  const { lines, complete } = findSolutions(problem, options);
  const solutions = lines.map((line) => solutionOf(startOf(problem), stipulation, line));
  if (!isResisted(stipulation))
    return { solutions, tries: [], ...(!brief && setLinesOf(problem, clock.spare())), complete };
  const analysis = resistedPlay(problem, solutions, clock, brief);
  return { ...analysis, complete: complete && analysis.complete };
}

/** How resisted play stands some way into a line, where the attacker has `within` moves left. */
export type Standing = { readonly attacks: readonly Attack[] } | { readonly refutations: readonly Step[] };

/** It has no time limit of its own. */
export function standingOf(position: Position, stipulation: Stipulation, attacking: boolean, within: number): Standing {
  const contest = new Contest(position, stipulation);
  const grower = new PlayGrower(contest, stipulation);
  return attacking
    ? { attacks: contest.attacks(position, within).map((attack) => grower.attackOf(position, attack)) }
    : { refutations: contest.refutations(position, within).map((move) => stepOf(position, move)) };
}
