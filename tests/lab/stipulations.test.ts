import { expect, test } from 'vitest';
import { overlookedBeginner } from '../../src/lab/problems/diagram.ts';
import { findSolutions, playLine, startOf } from '../../src/lab/solver/solutions.ts';
import {
  describeStipulation,
  makeStipulation,
  parseStipulation,
  usualBeginner,
} from '../../src/lab/solver/stipulation.ts';
import problems from '../fixtures/stipulations.json';
import { gameOf, positionOf, refusal } from '../support.ts';

function problemOf(spec, text, stipulation) {
  const position = positionOf(spec, text);
  return { game: position.rules, position, stipulation: parseStipulation(stipulation) };
}

test.each(problems)('$game $stipulation: $position', ({ game, stipulation, position, solutions }) => {
  const problem = problemOf(game, position, stipulation);
  const { lines, complete } = findSolutions(problem);
  expect([lines.length, complete]).toEqual([solutions, true]);
  for (const { codes } of lines) {
    const { setup, outcome } = playLine(startOf(problem), codes).at(-1).after;
    if (stipulation.startsWith('dia')) expect(setup.pieces).toEqual(problem.position.setup.pieces);
    else expect(outcome.reason).toBe(stipulation.includes('=') ? 'stalemate' : 'checkmate');
  }
});

test.each([
  ['#3', 0, 'White mates in 3'],
  ['=2', 0, 'White stalemates in 2'],
  ['s#2', 0, 'White forces Black to mate in 2'],
  ['r#2', 0, 'White forces Black to mate in 2, and either side must mate if it can'],
  ['h#3', 1, 'Black begins, and helps White to mate in 3'],
  ['h#2.5', 0, 'White begins, and Black helps White to mate in 2.5'],
  ['hs=2', 0, 'White begins, and Black helps until White can force Black to stalemate, in 2'],
  ['hs#2.5', 1, 'Black begins, and helps until White can force Black to mate, in 2.5'],
  ['ser-#5', 0, 'White mates in a series of 5'],
  ['ser-h#6', 1, 'Black makes a series of 6, and then White mates'],
  ['dia4.0', 0, 'Reach this position from the array in 4.0 moves'],
])('%s is read, written and described', (text, turn, words) => {
  const stipulation = parseStipulation(text);
  expect([makeStipulation(stipulation), usualBeginner(stipulation)]).toEqual([text, turn]);
  expect(describeStipulation({ rules: gameOf('flat'), setup: { turn } }, stipulation)).toBe(words);
});

test.each([
  [' H # 2,5 ', 'h#2.5'],
  ['h‡2½', 'h#2.5'],
  ['Ser–H=12', 'ser-h=12'],
  ['dia4', 'dia4.0'],
])('%s is %s', (typed, text) => {
  expect(makeStipulation(parseStipulation(typed))).toBe(text);
});

test.each([
  ['', /not a stipulation/],
  ['h+2', /"h\+2" is not a stipulation/],
  ['#0', /from 1 to 20 moves, not 0/],
  ['h#21', /from 0.5 to 20/],
  ['#2.5', /whole number of moves/],
  ['h#2.3', /whole number of half moves/],
  ['ser-h#2.5', /whole number of moves/],
  ['ser-hs#3', /not helpself/],
  ['ser-dia3', /move in turn/],
])('the stipulation "%s" is refused', (text, message) => {
  expect(refusal(() => parseStipulation(text)).message).toMatch(message);
});

test.each([
  ['jester', undefined, 'h#2', /two players/],
  ['flat aim=losing', undefined, 's#2', /aim=losing has no check/],
  ['flat turns=progressive', undefined, 'dia2', /not for turns=progressive/],
  ['flat', 'white: Qb1; black: Kh8', 's#2', /White has no king/],
  ['torus', 'white: Ka1; black: Ke5', 'dia2', /no array/],
])('%s %s %s is refused', (game, text, stipulation, message) => {
  expect(refusal(() => findSolutions(problemOf(game, text, stipulation))).message).toMatch(message);
});

test.each([
  ['h#2', 1],
  ['h#2.5', undefined],
  ['#2', undefined],
  ['dia2.5', undefined],
])('with White to move in %s, the player whom custom would have begin instead is %s', (text, player) => {
  expect(overlookedBeginner({ setup: positionOf('flat').setup, stipulation: parseStipulation(text) })).toBe(player);
});
