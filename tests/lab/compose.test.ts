import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { sum } from '../../src/base/numbers.ts';
import { splitOptions } from '../../src/games/pieces.ts';
import { loadGame } from '../../src/index.ts';
import { appraise } from '../../src/lab/compose/appraisal.ts';
import { compose } from '../../src/lab/compose/compose.ts';
import { HelpedExaminer } from '../../src/lab/compose/helped.ts';
import { MateInOneExaminer } from '../../src/lab/compose/mate-in-one.ts';
import { weigh } from '../../src/lab/compose/weighing.ts';
import { describeLack, writeLines } from '../../src/lab/compose/words.ts';
import { MateSearch } from '../../src/lab/solver/mate-search.ts';
import { findSolutions } from '../../src/lab/solver/solutions.ts';
import { parseStipulation } from '../../src/lab/solver/stipulation.ts';
import { makeMaterial, materialOf } from '../../src/lab/tables/material.ts';
import { briefOf } from '../../src/library/compose.ts';
import { parsePlies } from '../../src/notation/plies.ts';
import { parsePosition } from '../../src/notation/position.ts';
import { makeSan } from '../../src/notation/write-move.ts';
import { without } from '../../src/rules/inspect.ts';
import { moveWith, Position } from '../../src/rules/position.ts';
import { gameOf, positionOf, refusal } from '../support.ts';

/** The work, and never the clock, ends a search. */
const seconds = 120;

/** The first problems to be reported. */
const firstOf = (game, material, options) =>
  game.compose(material, { seconds, ...options, onProgress: ({ problems }) => problems.length === 0 });

// These know nothing of the solver.
const mates = (position) => position.moves.filter((move) => position.play(move).isCheckmate);
const isLost = (position) =>
  position.isCheckmate ||
  (position.moves.length > 0 && position.moves.every((move) => mates(position.play(move)).length > 0));
const keysOf = (position) => position.moves.filter((move) => isLost(position.play(move)));

describe('two-movers', () => {
  const options = { stipulation: '#2', count: 2, seed: 3, seconds, exact: true };
  const isVaried = ({ lines, key }) => lines.length > 1 && !/[x+#]/.test(key.san);
  const onProgress = ({ problems }) => problems.filter(isVaried).length < 2;
  let composed;
  const problems = () => (composed ??= loadGame('4-6-10').compose('KBNNvK', { ...options, onProgress }));

  test('are sound, quiet and varied, and need every piece', () => {
    expect(problems()).toHaveLength(2);
    for (const { position: text, key, lines } of problems()) {
      const position = positionOf('4-6-10', text);
      const { rules, setup } = position;
      const keys = keysOf(position);
      expect(keys.map((move) => makeSan(position, move))).toEqual([key.san]);
      expect(key.san).not.toMatch(/[x+#]/);
      expect(makeMaterial(materialOf(setup.pieces.values()))).toBe('KBNNvK');
      expect(new Set(lines.map((line) => line[2])).size).toBeGreaterThan(1);
      for (const [cell, { kind }] of setup.pieces) {
        if (kind === 'K') continue;
        const rest = Position.from(rules, { ...setup, pieces: without(setup.pieces, cell) });
        expect(keysOf(rest).map(({ code }) => code)).not.toEqual([keys[0].code]);
      }
    }
  });

  test('come the best first, with reasons that add up to the score', () => {
    expect(problems()[0].score).toBeGreaterThanOrEqual(problems()[1].score);
    for (const { score, reasons } of problems())
      expect(sum(reasons.map((reason) => Number(/\((.*)\)$/.exec(reason)[1].replace('−', '-'))))).toBe(score);
  });
});

test('progress only grows, and the last report is the result', () => {
  const reports = [];
  const onProgress = (report) => reports.push(report);
  const problems = loadGame('flat').compose('KRvK', { stipulation: '#2', count: 1, seconds, onProgress });
  expect([problems.length, reports.at(-1)]).toEqual([1, { problems, share: 1 }]);
  const shares = reports.map(({ share }) => share);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test('a seed gives the same problems, and another gives others', () => {
  const seededBy = (seed) => loadGame('flat').compose('KRvK', { stipulation: '#1', count: 1, seed, seconds });
  const first = seededBy(1);
  expect(seededBy(1)).toEqual(first);
  expect(seededBy(2)).not.toEqual(first);
});

test.each([
  ['flat', 'KRvK', '#5'],
  ['flat', 'KRvKR', 'h#1.5'],
  ['flat', 'KQvK', '=2'],
  ['cylinder', 'KRvKP', 'ser-h#3'],
  ['flat', 'KQvKR', 'r#1'],
  ['flat G=gQ', 'KQGvK', '#1'],
  ['flat alice=on', 'KRvKR', 'h#1'],
])('%s %s %s has one solution, of the full length', (spec, material, stipulation) => {
  const game = gameOf(spec);
  const { rules, pieces } = splitOptions(game.options);
  const [{ position: text, key, lines }] = firstOf(loadGame(game.definition.id, rules, pieces), material, {
    stipulation,
  });
  const problem = { game, position: parsePosition(game, text), stipulation: parseStipulation(stipulation) };
  const solutions = findSolutions(problem);
  expect(solutions).toMatchObject({ complete: true, lines: [{ length: problem.stipulation.moves }] });
  const first = makeSan(problem.position, moveWith(problem.position, solutions.lines[0].codes[0]));
  expect([key.san, lines[0][0]]).toEqual([first, first]);
});

test('three players get a mate in one, and a side left out has its king', () => {
  const [{ position: text, key }] = firstOf(loadGame('jester'), 'KQRvKN', { stipulation: '#1' });
  const position = positionOf('jester', text);
  expect(text).toMatch(/blue: K\w+;/);
  expect(mates(position).map((move) => makeSan(position, move))).toEqual([key.san]);
});

test('pieces are added only if that is allowed, and a table that has no such problem says so at once', () => {
  expect(loadGame('flat').compose('KNvK', { stipulation: '#2', seconds })).toEqual([]);
  const [{ position }] = firstOf(loadGame('flat'), 'KNvK', { stipulation: '#1', add: 2, exact: true });
  expect([4, 5]).toContain(positionOf('flat', position).setup.pieces.size);
});

test('a move that is by none of a piece’s routes is appraised like any other', () => {
  const game = gameOf('flat alice=ms');
  const { setup } = positionOf('flat alice=ms', 'white: Kc1 Ra1; black: Kh8');
  const onTheSpot = Position.from(game, setup).moves.find(({ from, to }) => from === to);
  const examiner = new MateInOneExaminer(game, 1);
  const setting = { diagram: setup.pieces, line: [onTheSpot.code], end: setup.pieces };
  expect(appraise(examiner, setting, []).lines).toEqual([[makeSan(Position.from(game, setup), onTheSpot)]]);
});

test('a draft is judged by where its moves really end, such as on a second board', () => {
  const start = positionOf('flat alice=on', 'white: Kc5 Rg1 Pa3; black: Ka7 Rb7; turn: black');
  const steps = parsePlies(start, 'Ka6 Ra1#').map(({ move }) => move.code);
  // With every piece on one board, the pawn would be in the rook's way.
  const end = positionOf('flat', 'white: Kc5 Ra1 Pa3; black: Ka6 Rb7').setup.pieces;
  const examiner = new HelpedExaminer(start.rules, parseStipulation('h#1'), new MateSearch(start, Infinity));
  const { cost, faults } = weigh(examiner, { end, steps }, { bound: Infinity, strictness: 1, hope: 0 });
  expect([cost < Infinity, faults]).toEqual([true, 0]);
});

test('a force too strong to be sound is used in part, and the reasons say so', () => {
  const [{ reasons }] = firstOf(loadGame('4-6-10'), 'KQQQRvK', { stipulation: '#1' });
  expect(reasons.join()).toMatch(/It does without a white (queen|rook)/);
});

test.each([
  ['4-6-10', 'KQvK', /^No sound problem was found. The force is too strong .* are cooked or solved too soon/],
  ['flat', 'KBvK', /^No sound problem was found. The table of these pieces has no more/],
])('%s %s says why it has no two-mover', (id, material, cause) => {
  // The survey is not to be cut short.
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const game = gameOf(id);
  const brief = briefOf(game, material, { stipulation: '#2', seconds });
  expect(describeLack(compose(game, brief), brief)).toMatch(cause);
});

test.each([
  [1, /found. The time ran out after 120 seconds/],
  [0.5, /found. The search was stopped/],
])('a search that ends at %s of its work with nothing says why', (share, cause) => {
  const brief = briefOf(gameOf('flat'), 'KQvK', { stipulation: 'h#9', seconds });
  expect(describeLack({ problems: [], share }, brief)).toMatch(cause);
});

test.each([
  ['#2', 'Ra6 bxa6 b7#', ['1. Ra6!', '  1… bxa6 2. b7#']],
  ['h#1.5', 'Rb7+ Kc8 Nd6#', ['1… Rb7+ 2. Kc8 Nd6#']],
  ['ser-h#2', 'Kb8 Ka8 Rh8#', ['1. Kb8 2. Ka8 Rh8#']],
])('the moves of %s are numbered as in a written solution', (text, line, written) => {
  expect(writeLines({ lines: [line.split(' ')] }, parseStipulation(text))).toEqual(written);
});

test.each([
  ['flat', 'KQvK', { stipulation: 'dia4' }, /Proof games are not composed/],
  ['flat', 'KQvR', { stipulation: '#2' }, /Black needs a king/],
  ['flat', 'KKQvK', { stipulation: '#2' }, /one king at most/],
  ['flat', 'KQvKvK', { stipulation: '#2' }, /Material is/],
  ['flat', 'KQvK', { stipulation: '#2', add: 14 }, /16 pieces at most, not 17/],
  ['flat', 'KQvK', { stipulation: '#2', count: 0 }, /from 1 to 100/],
  ['flat', 'KQvK', { stipulation: '#2', seconds: 0 }, /above 0 seconds/],
  ['flat', 'KQvK', { stipulation: '#2', exact: 'yes' }, /true or false/],
  ['flat', 'KQvK', {}, /"stipulation" must be a string/],
  ['jester', 'KQvKvK', { stipulation: '#2' }, /only problem is a mate in one/],
])('%s %s %j is refused', (id, material, options, message) => {
  expect(refusal(() => loadGame(id).compose(material, options)).message).toMatch(message);
});

describe('a table that is asked', () => {
  const game = loadGame('flat');
  const table = () => game.table('KRvK');
  const keysIn = (text) => {
    const { mateIn, moves } = game.position(text).probe();
    return {
      mateIn,
      sans: moves.filter((move) => move.result === 'win' && move.mateIn === mateIn).map(({ san }) => san),
    };
  };

  test('gives just the positions that probing each would', () => {
    const all = [...table().positions({ mate: 2 })].map((text) => ({ text, ...keysIn(text) }));
    expect(all.every(({ mateIn }) => mateIn === 2)).toBe(true);
    const [longest] = table().positions({});
    expect(keysIn(longest).mateIn).toBe(table().white.longestWin);
    for (const { keys, key, holds } of [
      { keys: 1, holds: ({ sans }) => sans.length === 1 },
      { keys: 2, key: 'quiet', holds: ({ sans }) => sans.length === 2 && !/[x+#]/.test(sans.join()) },
      { key: 'quiet', holds: ({ sans }) => !/[x+#]/.test(sans.join()) },
    ]) {
      const expected = all.filter(holds).map(({ text }) => text);
      expect(expected.length).toBeGreaterThan(0);
      expect([...table().positions({ mate: 2, keys, key })]).toEqual(expected);
    }
  });

  test('finds that every mate in one is a check', () => {
    const [all, checks, quiet] = [undefined, 'check', 'quiet'].map((key) => [...table().positions({ mate: 1, key })]);
    expect([checks, quiet]).toEqual([all, []]);
  });

  test('refuses what means nothing', () => {
    expect(refusal(() => [...table().positions({ key: 'loud' })]).message).toMatch(/kinds of key are quiet/);
    expect(refusal(() => [...table().positions({ mate: 0 })]).message).toMatch(/whole number from 1/);
  });
});
