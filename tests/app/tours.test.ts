import { describe, expect, test } from 'vitest';
import { layersOf } from '../../src/app/illustrate/exploring.ts';
import { readAddress, writeAddress } from '../../src/app/model/address.ts';
import { learningOf } from '../../src/app/model/learning.ts';
import { explorationOf, solves, touringAt, TOURS } from '../../src/app/model/touring.ts';
import { withFacts } from '../../src/app/modes/tour/facts.ts';
import { parsePosition } from '../../src/notation/position.ts';
import { parseMove } from '../../src/notation/read-move.ts';

describe.each(TOURS)('$title', (tour) => {
  test.each(tour.steps)('$title', (step) => {
    const exploration = explorationOf(step);
    const { game, active } = exploration;
    expect(readAddress(writeAddress(touringAt(tour, step))).step).toBe(step);
    expect(withFacts(step.text, exploration)).not.toMatch(/[{}]|undefined/);
    expect(layersOf(exploration).flatMap(({ marks = [], trails = [] }) => [...marks, ...trails])).not.toEqual([]);

    if (step.task) expect(game.board.find(step.task.answer).sides).not.toBe(game.board.cells[active].sides);
    if (step.puzzle) {
      const position = parsePosition(game, step.params.position);
      const answer = parseMove(position, step.puzzle.answer);
      const after = position.play(answer);
      expect(solves(position, step.puzzle, answer)).toBe(true);
      expect(position.moves.some((move) => !solves(position, step.puzzle, move))).toBe(true);
      expect(after.isCheckmate).toBe(/mates? in one/i.test(step.puzzle.ask));
      expect(answer.victim !== undefined).toBe(/take/i.test(step.puzzle.ask));
      if (/give check/i.test(step.puzzle.ask)) expect(after.isInCheck()).toBe(true);
    }
  });
});

test('the figures in a step are computed from its board', () => {
  const said = (tour, index) => withFacts(TOURS[tour].steps[index].text, explorationOf(TOURS[tour].steps[index]));
  expect(said(0, 1)).toMatch(/12 pentagons and 20 hexagons.* longer than 4 cells/);
  expect(said(0, 5)).toContain('62 cells, 25 face you and 12 are edge-on');
  expect(said(3, 2)).toContain('6 first moves');
});

test('a lesson has an address, which keeps its game’s rules and pieces', () => {
  const address = '#/tour/flat?v=1&options=grid%3Don&pieces=G%3DgQ&lesson=G&set=3&moves=a1-c3+c3-e5';
  expect(readAddress(address)).toMatchObject({ lesson: 'G', set: 3, moves: 'a1-c3 c3-e5' });
  expect(writeAddress(readAddress(address))).toBe(address);
  expect(writeAddress(learningOf(readAddress('#/explore/total').game))).toBe('#/tour/total?v=1&lesson=first');
  expect(() => readAddress('#/tour/flat?lesson=R&set=0')).toThrow('"set"');
  expect(readAddress('#/tour/4-6-10').tour).toBe(TOURS[0]);
});
