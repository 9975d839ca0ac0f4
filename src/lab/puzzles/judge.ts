import { groupBy, minBy } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import type { Ply } from '../../notation/plies.ts';
import { makeSan } from '../../notation/write-move.ts';
import type { Position } from '../../rules/position.ts';
import { playerName } from '../../rules/rules.ts';
import { mateVerdict } from '../lessons/verdicts.ts';
import { Contest } from '../solver/contest.ts';
import { longestDefences } from '../solver/defences.ts';
import { finishes } from '../solver/search.ts';
import { findSolutions, playLine, startOf, USUAL_SECONDS, type Problem } from '../solver/solutions.ts';
import { genreOf, isDirectMate, isMateInOne, isResisted } from '../solver/stipulation.ts';
import { hasSmallTable, TableSearch } from '../solver/table-search.ts';
import { ensureTable } from '../tables/build.ts';
import { materialOf } from '../tables/material.ts';
import { tablebaseOf } from '../tables/tablebase.ts';

/** What a solver's last move comes to. It is plain data, so a worker can send it. */
export interface Judgement {
  readonly result: 'right' | 'wrong' | 'solved';
  /** Of a move that is wrong, or that ends the puzzle. */
  readonly words: string;
  /** The codes of the other side's replies: the refutation, the move that is compelled, or one defence for each variation. */
  readonly replies: readonly number[];
}

/** A shorter mate is found by search before a table could be built. */
const LONG_ENOUGH_FOR_TABLES = 4;
const MOST_SOLUTIONS = 10_000;

const tooHard = (): InputError =>
  new InputError(
    'too-large',
    `This problem is too hard to judge in ${USUAL_SECONDS} seconds. The solver can go on for longer.`,
  );

/** Asks a question about resisted play. Throws an `InputError` if that takes too long. */
function ask<T>({ game, position, stipulation }: Problem, question: (contest: Contest) => T): T {
  const material = materialOf(position.setup.pieces.values());
  const isLong = isDirectMate(stipulation) && stipulation.moves >= LONG_ENOUGH_FOR_TABLES;
  const tablebase =
    isLong && position.setup.castling.length === 0 && hasSmallTable(game, material) ? tablebaseOf(game) : undefined;
  if (tablebase) ensureTable(tablebase, material);
  const contest = new Contest(position, stipulation, Infinity, tablebase && new TableSearch(position, tablebase));
  contest.search.allow(USUAL_SECONDS);
  const answers: T[] = [];
  if (!finishes(() => answers.push(question(contest)))) throw tooHard();
  return answers[0]!;
}

let lastSolved: { key: string; lines: readonly (readonly number[])[]; complete: boolean } | undefined;

/** The whole lines that begin with some moves. Every move of a puzzle asks, so the last problem's are kept. */
function linesFrom(problem: Problem, codes: readonly number[]): (readonly number[])[] {
  const { game, position, stipulation } = problem;
  const key = JSON.stringify([
    game.definition.id,
    game.options,
    position.setup,
    [...position.setup.pieces],
    stipulation,
  ]);
  if (lastSolved?.key !== key) {
    const { lines, complete } = findSolutions(problem, { most: MOST_SOLUTIONS });
    // The board hands the move to the other side only when a series is complete.
    const isPlayable = (length: number): boolean =>
      !stipulation.series || stipulation.play === 'direct' || length === stipulation.moves;
    lastSolved = { key, lines: lines.flatMap((line) => (isPlayable(line.length) ? [line.codes] : [])), complete };
  }
  const lines = lastSolved.lines.filter((line) => codes.every((code, ply) => line[ply] === code));
  if (lines.length === 0 && !lastSolved.complete) throw tooHard();
  return lines;
}

function judgeLine(problem: Problem, codes: readonly number[], { san }: Ply): Judgement {
  const lines = linesFrom(problem, codes);
  if (lines.length === 0) return { result: 'wrong', words: `After ${san} it cannot be done in time.`, replies: [] };
  return lines.some(({ length }) => length === codes.length)
    ? { result: 'solved', words: 'Solved.', replies: [] }
    : { result: 'right', words: '', replies: [] };
}

function judgeMate({ move, after }: Ply): Judgement {
  const { isRight, words, reply } = mateVerdict(after.previous!, move);
  const escape = reply?.move ?? minBy(after.moves, ({ victim }) => Number(victim === undefined));
  return { result: isRight ? 'solved' : 'wrong', words, replies: escape && !isRight ? [escape.code] : [] };
}

/** Of the defences that hold out longest, one for each answer that is the only one. The most particular comes first. */
function defencesOf({ search }: Contest, position: Position, within: number): number[] {
  const longest = longestDefences(search.standOn(position), within);
  const exact = longest.filter(({ answers }) => answers.length === 1);
  const groups = [...groupBy(exact, ({ answers }) => answers[0]).values()];
  return groups.length > 0
    ? groups.toSorted((a, b) => a.length - b.length).map(([first]) => first!.defence)
    : [minBy(longest, ({ answers }) => answers.length)!.defence];
}

function judgeAttack({ game, stipulation }: Problem, contest: Contest, ply: Ply, left: number): Judgement {
  const { after, san } = ply;
  const { goal, play } = stipulation;
  const defender = playerName(game, after.setup.turn);
  const needed = contest.lostIn(after, left);
  if (needed === 0) {
    if (isDirectMate(stipulation)) return judgeMate(ply);
    const replies = contest.choices(after).map(({ code }) => code);
    const words = play === 'direct' ? `Stalemate: ${defender} has no move.` : `Solved: ${defender} has to ${goal}.`;
    return { result: 'solved', words, replies: replies.slice(0, 1) };
  }
  if (needed !== undefined) return { result: 'right', words: '', replies: defencesOf(contest, after, needed) };

  const [refutation] = contest.refutations(after, left, 1);
  if (!refutation) {
    const ending = after.isCheckmate ? `mates ${defender}` : after.moves.length === 0 ? 'is stalemate' : 'draws';
    return { result: 'wrong', words: `${san} ${ending}, which is not what is asked.`, replies: [] };
  }
  const rest = left === 0 ? `there is no ${goal}` : `there is no ${genreOf(stipulation)} in ${left}`;
  return {
    result: 'wrong',
    words: `${san}? ${defender} answers ${makeSan(after, refutation)}, and ${rest}.`,
    replies: [refutation.code],
  };
}

/** Judges the last of some moves, which is the solver's. Any move that fulfils the stipulation is right, a cook too. */
export function judge(problem: Problem, codes: readonly number[]): Judgement {
  const { stipulation } = problem;
  const last = playLine(startOf(problem), codes).at(-1)!;
  if (!isResisted(stipulation)) return judgeLine(problem, codes, last);
  const left = stipulation.moves - Math.ceil(codes.length / 2);
  if (isDirectMate(stipulation) && left === 0) return judgeMate(last);
  return ask(problem, (contest) => judgeAttack(problem, contest, last, left));
}

/** The code of a right move to follow some, if there is one. */
export function answerTo(problem: Problem, codes: readonly number[]): number | undefined {
  const { position, stipulation } = problem;
  if (!isResisted(stipulation)) return linesFrom(problem, codes)[0]?.[codes.length];
  if (isMateInOne(stipulation)) return position.moves.find((move) => mateVerdict(position, move).isRight)?.code;
  const reached = playLine(position, codes).at(-1)?.after ?? position;
  return ask(problem, (contest) => contest.attacks(reached, stipulation.moves - codes.length / 2)[0]?.move.code);
}
