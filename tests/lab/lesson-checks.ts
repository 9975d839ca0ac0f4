import { expect } from 'vitest';
import { courseFor } from '../../src/lab/lessons/course.ts';
import { answerTo, movesOf, resultOf, resumed, startOf } from '../../src/lab/lessons/progress.ts';
import { balanceOf } from '../../src/lab/tactics/exchange.ts';
import { loosePieces } from '../../src/lab/tactics/threats.ts';
import { without } from '../../src/rules/inspect.ts';
import { Position } from '../../src/rules/position.ts';
import { setupOf } from '../../src/rules/setup.ts';
import { gameOf } from '../support.ts';

const courses = new Map();
export const courseOf = (game) => courses.get(game) ?? courses.set(game, courseFor(game, 1)).get(game);
export const lessonOf = (spec, name) => courseOf(gameOf(spec)).find((lesson) => lesson.name === name);
export const namesOf = (spec) => courseOf(gameOf(spec)).map(({ name }) => name);

/** Whether some stars can be visited in so many moves, by trying them all. */
function canVisit(position, stars, moves) {
  if (stars.length === 0 || moves < stars.length) return stars.length === 0;
  return position.moves.some(({ piece, from, to, promotion }) => {
    const left = stars.filter((star) => star !== to);
    if (left.length === 0 || left.length >= moves || promotion) return left.length === 0;
    const pieces = without(position.setup.pieces, from).set(to, piece);
    return canVisit(Position.from(position.rules, setupOf(pieces)), left, moves - 1);
  });
}

/** What the kernel and the exchange counter, which know nothing of lessons, say of a move that is called right. */
const IS_RIGHT = {
  take: (position, move) => move.victim !== undefined && balanceOf(position, move) > 0,
  save: (position, move) => !loosePieces(position.play(move)).some(({ cell }) => cell === move.to),
  exchange: (_, move) => move.exchange,
  give: (position, move) => position.play(move).moves.every(({ victim }) => victim === move.to),
  escape: (position, move) => position.isInCheck() && !position.play(move).isInCheck(0),
  mate(position, move) {
    const { isCheckmate, outcome } = position.play(move);
    // In xiangqi, stalemate wins too.
    return (isCheckmate || outcome?.reason === 'stalemate') && outcome.winner === 0;
  },
};

export function solve(game, lesson) {
  const start = startOf(game, lesson);
  const { position } = start;
  expect(`${lesson.text} ${lesson.ask}`).not.toMatch(/undefined|NaN|\b0 /);
  let progress = start;
  for (let made = 0; made < lesson.fewest; made++) {
    expect(progress.isDone).toBe(false);
    progress = resultOf(progress, answerTo(progress)).progress;
  }
  expect(progress.isDone).toBe(true);
  expect(resumed(start, movesOf(progress)).isDone).toBe(true);
  if (lesson.aim === 'walk') {
    expect(progress.made.map(({ move }) => move.to)).toEqual(expect.arrayContaining([...lesson.stars]));
    return expect(canVisit(position, lesson.stars, lesson.fewest - 1)).toBe(false);
  }

  const results = position.moves.map((move) => ({ move, ...resultOf(start, move) }));
  const [right, wrong] = [true, false].map((side) => results.filter(({ isRight }) => isRight === side));
  expect(right.filter(({ move }) => !IS_RIGHT[lesson.aim](position, move)).map(({ move }) => move)).toEqual([]);
  for (const { reply, progress: shown } of wrong) {
    expect(shown.words).toMatch(/^[A-Z].*\.$/);
    if (reply) expect(reply.position.moves).toContain(reply.move);
  }
  if (lesson.aim === 'mate')
    expect(wrong.filter(({ move }) => IS_RIGHT.mate(position, move)).map(({ move }) => move)).toEqual([]);
  if (lesson.aim !== 'take') return undefined;
  const refuted = wrong.filter(({ move }) => move.victim !== undefined);
  expect(right).toHaveLength(1);
  expect(refuted.length).toBeGreaterThan(0);
  return expect(
    refuted.every(({ move, reply }) => reply.move.victim === move.to && balanceOf(position, move) < 0),
  ).toBe(true);
}

/** A game has a lesson on each piece and each of the usual tasks, and every one can be solved. */
export function solveWholeCourse(spec) {
  const game = gameOf(spec);
  expect(namesOf(spec)).toEqual(expect.arrayContaining([...game.kinds, 'take', 'save', 'escape', 'mate']));
  for (const lesson of courseOf(game)) solve(game, lesson);
}
