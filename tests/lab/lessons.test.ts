import { describe, expect, test } from 'vitest';
import { loadGame } from '../../src/games/registry.ts';
import { courseFor } from '../../src/lab/lessons/course.ts';
import { answerTo, movesOf, resultOf, resumed, startOf } from '../../src/lab/lessons/progress.ts';
import { importMesh } from '../../src/notation/mesh-file.ts';
import { antiprism, ring } from '../meshes.ts';
import { gameOf } from '../support.ts';
import { courseOf, lessonOf, namesOf, solve, solveWholeCourse } from './lesson-checks.ts';

describe('every lesson can be solved, in the fewest moves that it says', () => {
  // One of each kind of board. The slow tests have them all.
  test.each(['4-6-10', 'globe-3', 'total', 'jester', 'flat G=gQ'])('%s', solveWholeCourse);

  test.each([
    ['flat aim=losing', 'give'],
    ['cylinder turns=synchronous', ''],
    ['flat turns=italian', 'escape mate'],
    ['flat kamikaze=on', 'escape mate'],
    ['flat grid=on', 'take save escape mate'],
  ])('%s has only those that are true of it', (spec, tasks) => {
    const game = gameOf(spec);
    expect(namesOf(spec).join(' ')).toBe(`R B N Q K P ${tasks}`.trim());
    for (const lesson of courseOf(game)) solve(game, lesson);
  });

  test.each([antiprism(6), ring(8, 4)])('an imported mesh, %#', (text) => {
    const game = loadGame(importMesh('a.off', text));
    expect(courseOf(game).map(({ name }) => name)).toEqual(expect.arrayContaining(['R', 'K', 'mate']));
    for (const lesson of courseOf(game)) solve(game, lesson);
  });
});

test('a course shows what is strange about its board', () => {
  expect(lessonOf('globe-3', 'R').text).toContain('over a pole');
  expect(lessonOf('4-6-10', 'R').text).toContain('round the back');
  expect(lessonOf('total', 'B').text).toMatch(/flat and then (up|down)/);
  expect(lessonOf('total', 'shadows')).toMatchObject({ text: expect.stringContaining('shadows'), fewest: 2 });
  expect(lessonOf('jester', 'J').text).toContain('never captures');
  expect(lessonOf('jester', 'exchange').title).toBe('Taking a jester');
  expect(lessonOf('flat G=gQ', 'G').text).toContain('each by a hop');
});

test('the seed alone decides the positions', () => {
  const game = gameOf('flat');
  expect(courseFor(game, 1)).toEqual(courseOf(game));
  expect(courseFor(game, 2)).not.toEqual(courseOf(game));
});

test('a pawn that passes a star is told so, and moves that do not fit are dropped', () => {
  const start = startOf(gameOf('total'), lessonOf('total', 'P'));
  const astray = start.position.moves.map((move) => resultOf(start, move)).find(({ isRight }) => !isRight);
  expect(astray.progress.words).toMatch(/^The pawn can no longer visit /);
  expect(resumed(start, movesOf(astray.progress))).toBe(start);
  const first = resultOf(start, answerTo(start)).progress;
  expect(resumed(start, `${movesOf(first)} nonsense`).stars).toEqual(first.stars);
});
