import { deepStrictEqual, ok } from 'node:assert';
import { attempt } from '../../src/base/attempt.ts';
import { minBy } from '../../src/base/collections.ts';
import { range } from '../../src/base/numbers.ts';
import { pickFrom, seeded } from '../../src/base/random.ts';
import { whyNoSolver } from '../../src/lab/requirements.ts';
import { LineFinder, unlessHalted } from '../../src/lab/solver/lines/finder.ts';
import { budgetsOf } from '../../src/lab/solver/lines/line-search.ts';
import { PlanGuide } from '../../src/lab/solver/lines/plan-guide.ts';
import { canPlan, Planner } from '../../src/lab/solver/lines/planner.ts';
import { Plans } from '../../src/lab/solver/lines/plans.ts';
import { ProofGuide } from '../../src/lab/solver/lines/proof-guide.ts';
import { Sketch } from '../../src/lab/solver/lines/sketch.ts';
import { Search } from '../../src/lab/solver/search.ts';
import { makeStipulation, victimOf } from '../../src/lab/solver/stipulation.ts';
import { makePosition, parsePosition } from '../../src/notation/position.ts';
import { CASTLING, EN_PASSANT, NO_CELL, promotionOf } from '../../src/rules/core/codes.ts';
import { Position } from '../../src/rules/position.ts';
import { setupOf } from '../../src/rules/setup.ts';
import { randomPosition } from '../reference/trials.ts';

// Problems are made from the ends of seeded games. Short ones are solved with bounds and without. In those that are too
// long for that, the bounds must allow the moves that were played.

const LONGEST_GAME = 30;
const MOST_PLIES = { mate: 7, stalemate: 5, diagram: 14 };

/** Rare moves are played more often than their share, and a stalemate needs the second player's men to be taken. */
function choose(state, moves, goal, random) {
  const takes = (move) => state.victimOf(move) !== NO_CELL;
  const rare = moves.filter((move) => move & (CASTLING | EN_PASSANT) || promotionOf(move) !== 0);
  const captures = goal === 'diagram' || (goal === 'stalemate' && state.turn === 0) ? moves.filter(takes) : [];
  return pickFrom([rare, captures].find((some) => some.length > 0 && random() < 0.6) ?? moves, random);
}

/** Men crowded round a king who has few flights, so that a mate is never far off. */
function huddled(game, random) {
  const stepsFrom = (cell) => game.routes({ kind: 'K', player: 1 }, cell).flatMap(({ to, quiet }) => (quiet ? to : []));
  const corner = minBy(
    range(4).map(() => pickFrom(game.board.cells, random).index),
    (cell) => stepsFrom(cell).length,
  );
  const near = (steps) => range(steps).reduce((cell) => pickFrom(stepsFrom(cell), random) ?? cell, corner);
  const others = range(3 + Math.floor(random() * 7))
    .map(() => [
      near(2 + Math.floor(random() * 4)),
      { kind: pickFrom([...game.kinds.slice(1), game.kinds.at(-1)], random), player: Number(random() < 0.4) },
    ])
    .filter(([cell, piece]) => game.mayStand(piece, cell));
  const kings = [near(8), corner].map((cell, player) => [cell, { kind: 'K', player }]);
  return Position.from(game, setupOf(new Map([...others, ...kings]), pickFrom([0, 1], random)));
}

/** The steps of a random game that reaches the goal, and the last setup. */
function gameTo(goal, game, random) {
  for (let tries = 0; tries < 40; tries++) {
    const position = attempt(() =>
      random() < 0.8 ? huddled(game, random) : parsePosition(game, randomPosition(game, random)),
    ).value;
    const search = position && new Search(position, Infinity, goal);
    for (const steps = []; search && steps.length < LONGEST_GAME;) {
      const moves = search.legalMoves();
      if (moves.length === 0) break;
      const ending = goal === 'diagram' || steps.length < 2 ? undefined : pickFrom(search.finishers(Infinity), random);
      const move = ending ?? choose(search.state, moves, goal, random);
      steps.push({ setup: search.state.toSetup(1), move, choices: moves.length });
      search.push(move);
      if (ending !== undefined || (goal === 'diagram' && steps.length === MOST_PLIES.diagram))
        return { steps, end: search.state.toSetup(1) };
    }
  }
  return undefined;
}

const describe = (spec, { stipulation, start, diagram }) =>
  [spec, makeStipulation(stipulation), makePosition(start), makePosition(diagram)].join(' | ');

/** Runs a search, and says whether it ended within some work. */
const within = (effort, search) => unlessHalted((halt) => search((work) => (effort -= work) < 0 && halt()));

function linesOf(moves, effort, search) {
  const lines = new Set();
  const stage = { moves, shortest: false, found: (line) => lines.add(line.join()), report() {} };
  return within(effort, (spend) => search(stage, spend)) ? [...lines].toSorted() : undefined;
}

/** Throws if the two searches differ. Otherwise it gives the lines, unless either needs too much work. */
export function agreedLines(problem, spec, effort = Infinity) {
  const { moves } = problem.stipulation;
  const finder = new LineFinder(problem);
  const plain = finder.hasBounds(moves) && linesOf(moves, effort, (stage, spend) => finder.plainly(stage, spend));
  const bounded = plain && linesOf(moves, 3 * effort, (stage, spend) => finder.withBounds(stage, spend));
  if (!bounded) return undefined;
  const name = describe(spec, problem);
  deepStrictEqual({ name, lines: bounded }, { name, lines: plain });
  return plain.map((line) => line.split(',').map(Number));
}

const follows = (guide, state, line) =>
  line.every((move) => {
    if (!guide.enter(move)) return false;
    state.make(move);
    return !guide.isHopeless();
  });

/** Throws if the bounds rule a solution out. Otherwise it says whether they were worked out within some work. */
function allows(problem, spec, line, effort) {
  const { start, stipulation } = problem;
  const budgets = budgetsOf(problem, stipulation.moves);
  const victim = victimOf(stipulation, start.setup.turn);
  const { state } = new Search(start, Infinity, stipulation.goal);
  let allowed = false;
  const ended = within(effort, (spend) => {
    if (stipulation.goal === 'diagram') {
      const guide = ProofGuide.of(problem, state, budgets, spend);
      allowed = !guide || follows(guide, state, line);
      return;
    }
    const sketch = new Sketch(start, budgets);
    const end = line.reduce((now, code) => now.play({ code }), start).setup.pieces;
    unlessHalted((halt) =>
      new Planner(start.rules, sketch, victim, stipulation.goal, spend, () => {
        if (!sketch.men.every(({ fixed, post }) => !fixed || !post || end.has(sketch.distances.cells[post]))) return;
        const plans = new Plans(sketch, 1);
        plans.add();
        if ((allowed = follows(new PlanGuide(state.load(start.setup), sketch, plans, spend), state, line))) halt();
      }).run(() => {}),
    );
  });
  ok(allowed || !ended, `${describe(spec, problem)} | ${line.join()}`);
  return allowed;
}

/** Puts the bounds to the problems of one seeded game, and names each kind of check that had a solution to keep. */
export function lineTrial(game, spec, seed, effort) {
  const random = seeded(seed);
  const goal = whyNoSolver(game) ? 'diagram' : ['mate', 'diagram', 'mate', 'stalemate', 'mate'][seed % 5];
  const { steps, end } = gameTo(goal, game, random) ?? {};
  const problemOf = (plies, stipulation) => {
    const start = Position.from(game, steps.at(-plies).setup);
    const diagram = goal === 'diagram' ? Position.from(game, end) : start;
    return { start, diagram, stipulation: { play: 'help', goal, series: false, ...stipulation }, seconds: Infinity };
  };
  if (!steps || (goal !== 'diagram' && !canPlan(problemOf(1).start, end.turn, goal))) return [];

  const checks = [];
  let [plies, positions] = [1, 1];
  while (plies < steps.length && (positions *= steps.at(-plies - 1).choices) < effort / 20) plies++;
  if (agreedLines(problemOf(plies, { moves: plies / 2 }), spec, effort)) checks.push(`short ${goal}`);

  const long = Math.min(steps.length, plies + 1 + Math.floor(random() * 3), MOST_PLIES[goal]);
  const line = steps.slice(goal === 'diagram' ? -2 * long : -long).map(({ move }) => move);
  if (allows(problemOf(line.length, { moves: line.length / 2 }), spec, line, 3 * effort)) checks.push(`long ${goal}`);

  const [from, other] = pickFrom(
    [
      [1, { play: 'direct', series: true, moves: plies }],
      [2, { series: true, moves: plies }],
      [2, { play: 'self', series: true, moves: plies }],
      [2, { play: 'reflex', series: true, moves: plies }],
      [2, { play: 'helpself', moves: Math.ceil(plies / 2) }],
    ],
    random,
  );
  if (goal !== 'diagram' && agreedLines(problemOf(from, other), spec, effort)?.length > 0) checks.push('other play');
  return checks;
}
