import { expect, test } from 'vitest';
import { range } from '../../src/base/numbers.ts';
import { findSolutions, startOf } from '../../src/lab/solver/solutions.ts';
import { parseStipulation } from '../../src/lab/solver/stipulation.ts';
import { CASTLING, EN_PASSANT, EXCHANGE, promotionOf } from '../../src/rules/core/codes.ts';
import { PASS } from '../../src/rules/position.ts';
import { after, gameOf, positionOf } from '../support.ts';
import { agreedLines, lineTrial } from './line-trials.ts';

const problemOf = (position, text) => ({ game: position.rules, position, stipulation: parseStipulation(text) });

test.each([
  'flat',
  'flat G=gQ C=mRcpR',
  'flat kamikaze=on',
  'flat aim=losing',
  'cylinder null-move=on monochrome=on',
  'globe-2 polar-capture=off',
  'globe-3 grid=on K=WN',
  '4-6-10',
  'total total-moves=off',
])('bounds lose no line of seeded problems in %s', (spec) => {
  const game = gameOf(spec);
  const effort = 160 * game.board.cells.length;
  expect(range(6).flatMap((seed) => lineTrial(game, spec, seed, effort)).length).toBeGreaterThan(3);
});

const [castles, passes, exchanges] = [CASTLING, EN_PASSANT, EXCHANGE].map((flag) => (move) => move & flag);

test.each([
  ['castling', castles, 'flat', 'h#2', 'white: Ke1 Rh1 Rb2; black: Kb1 Pd5; turn: black; castling: h1'],
  ['castling by the victim', castles, 'flat', 'h#2', 'white: Kb6 Qe3; black: Ke8 Ra8 Be7; turn: black; castling: a8'],
  ['en passant', passes, 'flat', 'h#2', 'white: Kf8 Bb2 Pe5; black: Kh8 Ph7 Pd7 Pa6; turn: black'],
  ['promotion', promotionOf, 'flat', 'h#2.5', 'white: Kc2 Pd6; black: Ka1 Pa2 Ph2; turn: white'],
  ['an exchange', exchanges, 'flat kamikaze=on', 'h#2', 'white: Kc1 Re1 Ne4 Bd5; black: Kh8 Pg7 Ph7 Be7; turn: black'],
  ['a hurdle', () => true, 'flat G=gQ', 'h#2', 'white: Kf7 Ga1 Nd6; black: Kh8 Ph7 Pb6; turn: black'],
  ['a forced first move', () => true, 'flat', 'h#3', 'white: Kf6 Ra8; black: Kg8 Pa2; turn: black'],
])('bounds lose no mate that needs %s', (_, isRare, spec, text, position) => {
  const start = positionOf(spec, position);
  const lines = agreedLines({ start, diagram: start, stipulation: parseStipulation(text), seconds: Infinity }, spec);
  expect(lines.flat().some(isRare)).toBe(true);
});

test.each([
  ['castling', castles, 'white: Ke1 Rh1; black: Ke8 Ra8; castling: h1 a8', 'O-O O-O-O Rf8 Rxf8'],
  ['en passant', passes, 'white: Ke1 Pe2 Pa2; black: Ke8 Pd4', 'e4 dxe3 Ke2 Kd8'],
  ['a promoted piece that is taken', promotionOf, 'white: Ke1 Pb7; black: Kc7 Ph7', 'b8=N Kxb8 Kd1 h6'],
])('bounds lose no proof game with %s', (_, isRare, position, moves) => {
  const start = positionOf('flat', position);
  const problem = { start, diagram: after(start, moves), stipulation: parseStipulation('dia2'), seconds: Infinity };
  expect(agreedLines(problem, 'flat').flat().some(isRare)).toBe(true);
});

/** Counts help play's solutions of every length, remembering nothing. */
function countLines(position, plies, isGoal, series) {
  if (plies === 0) return 0;
  return position.moves.reduce((count, move) => {
    const next = position.play(move);
    if (!series) return count + Number(plies % 2 === 1 && isGoal(next)) + countLines(next, plies - 1, isGoal);
    if (isGoal(next)) return count + 1;
    return next.isInCheck(next.setup.turn)
      ? count
      : count + countLines(next.play({ code: PASS }), plies - 1, isGoal, true);
  }, 0);
}

const isMate = ({ outcome }) => outcome?.reason === 'checkmate';

test.each([
  ['ser-#5', 5, 'white: Kf8 Ph3 Pa4; black: Kh8 Ph7 Pa5 Pg5', true],
  ['h#2.5', 5, 'white: Kf8 Pg6; black: Kh8 Ph6 Pa7', false],
])('positions that are remembered hide no solution of %s in %s plies: %s', (text, plies, pieces, series) => {
  const position = positionOf('flat', pieces);
  const { lines } = findSolutions(problemOf(position, text));
  expect(lines.length).toBeGreaterThan(0);
  expect(lines.length).toBe(countLines(position, plies, isMate, series));
});

test('a proof game may end in the array', () => {
  expect(findSolutions(problemOf(positionOf('flat'), 'dia2')).lines).toHaveLength(16);
});

test.each([
  // Three of the four orders would need a move that a bishop could make too.
  ['flat choice=unambiguous', 'd3 d6 e4 e5', 1],
  // Once d4 and e5 are both played, the capture is compulsory.
  ['flat aim=losing', 'd4 d6 a3 e5', 2],
])('a proof game in %s keeps to the rule: %s', (spec, moves, count) => {
  expect(findSolutions(problemOf(after(positionOf(spec), moves), 'dia2')).lines).toHaveLength(count);
});

test('a proof game has its shorter solutions first', () => {
  const problem = problemOf(after(positionOf('flat'), 'e4 e6 Bb5 Ke7 Bxd7 c6 Be8 Kxe8'), 'dia4');
  const { lines } = findSolutions(problem);
  const reached = ({ codes }) => codes.reduce((now, code) => now.play({ code }), startOf(problem)).setup.pieces;
  expect(lines.map(({ length }) => length)).toEqual([3, 3, 3, 3, 4]);
  for (const line of lines) expect(reached(line)).toEqual(problem.position.setup.pieces);
});

test('a diagram with more men than the array has no proof game', () => {
  const position = positionOf(
    'flat',
    'white: Ke1 Qa3 Qb3 Qc3 Qd3 Qe3 Qf3 Qg3 Qh3 Qa1 Pa2 Pb2 Pc2 Pd2 Pe2 Pf2 Pg2 Ph2; black: Kb8; turn: black',
  );
  expect(findSolutions(problemOf(position, 'dia40'))).toEqual({ lines: [], complete: true });
});

test('a long problem whose pieces are shut in is soon settled', () => {
  const walls = 'white: Ka1 Pa4 Pc4 Pe4 Pg4 Pb3 Pd3 Pf3 Ph3; black: Ka8 Pa5 Pc5 Pe5 Pg5 Pb4 Pd4 Pf4 Ph4; turn: black';
  expect(findSolutions(problemOf(positionOf('flat', walls), 'h#15'))).toEqual({ lines: [], complete: true });
});

test('a search reports its progress in order, and stops at its limits', () => {
  const problem = problemOf(positionOf('flat', 'white: Kg4 Pf2; black: Ke8 Ng8 Pb3; turn: black'), 'h#6');
  const shares = [];
  expect(findSolutions(problem, { onProgress: (share) => shares.push(share) }).complete).toBe(true);
  expect(shares.length).toBeGreaterThan(10);
  expect([0, ...shares, 1]).toEqual([0, ...shares, 1].toSorted((a, b) => a - b));
  expect(findSolutions(problem, { most: 7 })).toMatchObject({ lines: { length: 7 }, complete: false });
  expect(findSolutions(problem, { seconds: -1 })).toEqual({ lines: [], complete: false });
});
