import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../src/base/random.ts';
import { solveMatrix } from '../../src/engine/synchronous/matrix-game.ts';
import { carelessOption, solveStep } from '../../src/engine/synchronous/steps.ts';
import { GAMES, makeGame } from '../../src/games/registry.ts';
import { raidExperiment } from '../../src/lab/raid.ts';
import { Tablebase } from '../../src/lab/tables/tablebase.ts';
import { makePosition, parsePosition } from '../../src/notation/position.ts';
import { parseMove } from '../../src/notation/read-move.ts';
import { perft } from '../../src/rules/perft.ts';
import { choicesOf, describeTogether, optionsAt, seenBy, stillOpen } from '../../src/rules/synchronous.ts';
import { holds, scattered } from '../arbitrary.ts';
import { after, gameOf, longMoves, positionOf, refusal } from '../support.ts';
import { solve } from '../lab/solving.ts';

const FLAT = 'flat turns=synchronous';
const KINGS = 'white: Ka1 $; black: Kh8 $';
const setUp = (white, black) => positionOf(FLAT, KINGS.replace('$', white).replace('$', black));

test.each([
  [
    'a failed single capture lands on an empty cell',
    'Rd1',
    'Nd5',
    'Rxd5 Nf6',
    'white: Ka1 Rd5; black: Kh8 Nf6',
    /A miss/,
  ],
  [
    'a failed mutual capture swaps the two pieces',
    'Rd1',
    'Qd5',
    'Rxd5 Qxd1',
    'white: Ka1 Rd5; black: Kh8 Qd1',
    /A swap/,
  ],
  [
    'a successful mutual capture removes both',
    'Rd1 Pa2',
    'Nf6',
    'Rd5 Nd5',
    'white: Ka1 Pa2; black: Kh8;',
    /A collision on d5/,
  ],
  [
    'a target that stays is captured',
    'Rd1',
    'Nd5',
    'Rxd5 Kg8',
    'white: Ka1 Rd5; black: Kg8;',
    /A capture: White’s rook took a knight/,
  ],
  [
    'a piece taken by its own side is lost though no raider comes',
    'Rd1 Pd2',
    'Qh6',
    'Rxd2 Qh5',
    'white: Ka1 Rd2; black: Kh8 Qh5',
    /its own pawn/,
  ],
  [
    'if the raider does come, all three go',
    'Rd1 Pd2 Pa2',
    'Qh6',
    'Rxd2 Qxd2',
    'white: Ka1 Pa2; black: Kh8;',
    /both gone, with White’s pawn/,
  ],
  [
    'a pawn’s capture is played though its target leaves',
    'Pe7',
    'Nd8',
    'exd8=Q Nc6',
    'white: Ka1 Qd8; black: Kh8 Nc6',
    /A miss/,
  ],
  ['paths that cross do not meet', 'Rd1', 'Rh4', 'Rd7 Rb4', 'white: Ka1 Rd7; black: Kh8 Rb4', /went to d7/],
])('%s', (_, white, black, moves, expected, account) => {
  const start = setUp(white, black);
  expect(makePosition(after(start, moves))).toContain(expected);
  const [first, second] = moves.split(' ').map((move, player) => parseMove(seenBy(start, player), move));
  expect(describeTogether(start, first, second)).toMatch(account);
});

test('a piece that is taken has its own article', () => {
  const start = positionOf('flat turns=synchronous A=QN', 'white: Ka1 Rd1; black: Kh8 Ad7');
  const [first, second] = ['Rxd7', 'Kg8'].map((move, player) => parseMove(seenBy(start, player), move));
  expect(describeTogether(start, first, second)).toContain('took an amazon on d7');
});

test.each([
  ['Rh1', 'Pb5', 'Rxh8 b4', { winner: 0, reason: 'king-captured' }],
  ['Rg1', 'Pb5', 'Rg8 Kg8', { winner: 0, reason: 'king-captured' }],
  ['Rh1', 'Ra8', 'Rxh8 Rxa1', { winner: undefined, reason: 'king-captured' }],
  ['Rd1', 'Nf6', 'Rd5 Nd5', { winner: undefined, reason: 'bare-kings' }],
  ['Rh1', 'Pb5', 'Rxh8 Kg8', undefined],
])('with %s against %s, %s ends in %o', (white, black, moves, outcome) => {
  expect(after(setUp(white, black), moves).outcome).toEqual(outcome);
});

test('there is no check, castling or en passant, and no aiming at one’s own king', () => {
  const position = positionOf(FLAT, 'r3k3/8/8/3pP3/8/8/8/R3K2r w Qq d6');
  expect(longMoves(position).filter((move) => /e1-[cdf]1|e5|a1-e1/.test(move))).toEqual(['e1-d1', 'e1-f1', 'e5-e6']);
  expect([position.isInCheck(), position.setup.castling]).toEqual([false, []]);
  expect(longMoves(positionOf('globe-2 turns=synchronous', 'white: Kh1; black: Ka8 Rb4'))).toContain('h1-d1');
});

test.each([
  [FLAT, 'white: Qd4 Pa2', 'Q', 8],
  [FLAT, 'white: Pa2', 'P', 1],
  [FLAT, 'white: Nd4', 'N', 8],
  ['globe-3 turns=synchronous', 'white: QX', 'Q', 24],
  ['total turns=synchronous', 'white: Rd4:2', 'R', 6],
  ['4-6-10 turns=synchronous', 'white: RX', 'R', 10],
])('in %s with %s, the %s has %i directions', (spec, text, kind, count) => {
  expect(optionsAt(stillOpen(choicesOf(positionOf(spec, text), 0), [[kind]], 0), 2)).toHaveLength(count);
});

test('what needs alternate turns, or cannot go with synchronous ones, says so', () => {
  const start = positionOf(FLAT);
  for (const action of [() => perft(start, 1), () => new Tablebase(start.rules), () => solve(start, { mate: 1 })])
    expect(refusal(action)).toEqual({ code: 'unsupported', message: expect.stringContaining('synchronous') });
  for (const spec of ['jester turns=synchronous', 'cylinder turns=synchronous null-move=on'])
    expect(refusal(() => gameOf(spec)).code).toBe('bad-option');
});

describe.each(GAMES.filter((definition) => makeGame(definition).players.length === 2))('$id', (definition) => {
  const game = makeGame(definition, { turns: 'synchronous' });

  test('any two choices resolve to one valid position, whoever is processed first', () => {
    holds(40, scattered(game, { most: 24 }), fc.nat(), fc.nat(), fc.boolean(), (given, first, second, meet) => {
      const sides = [0, 1].map((player) => seenBy(given, player));
      const white = sides[0].moves[first % sides[0].moves.length];
      const meeting = sides[1].moves.filter(({ to }) => meet && (to === white?.to || to === white?.from));
      const black = meeting[second % meeting.length] ?? sides[1].moves[second % sides[1].moves.length];
      fc.pre(white !== undefined && black !== undefined);

      const end = sides[0].play(white).play(black);
      expect(makePosition(sides[1].play(black).play(white))).toBe(makePosition(end));
      expect(parsePosition(game, makePosition(end)).setup.pieces).toEqual(end.setup.pieces);

      // Counted by the rules, so that two pieces on one cell would show as one too few.
      const stayers = new Set(
        [white.to, black.to].filter(
          (cell) => given.setup.pieces.has(cell) && cell !== white.from && cell !== black.from,
        ),
      );
      expect(end.setup.pieces.size).toBe(given.setup.pieces.size - stayers.size - (white.to === black.to ? 2 : 0));
      expect(new Set(choicesOf(given, 0).map(({ move }) => move.code)).size).toBe(sides[0].moves.length);
    });
  });
});

describe('the computer', () => {
  test('solves a lopsided rock, paper, scissors', () => {
    const { value, mixes } = solveMatrix(
      [
        [0, -1, 2],
        [1, 0, -1],
        [-2, 1, 0],
      ],
      600,
    );
    expect(value).toBeCloseTo(0, 3);
    expect(mixes[0]).toEqual([0.25, 0.5, 0.25].map((share) => expect.closeTo(share, 2)));
  });

  test('saves its king, and mixes its play where one trick would be punished', () => {
    const share = ({ options, mixes }, player, option) => mixes[player][options[player].indexOf(option)];
    expect(share(solveStep(setUp('Rh1', 'Pb5'), [], 1), 1, 'K')).toBeGreaterThan(0.9);
    // The rook attacks a knight and the knight a bishop. Only one can flee, and neither can avenge the other.
    const step = solveStep(positionOf(FLAT, 'white: Kb1 Rh1 Na4 Pa2 Pb2; black: Kf8 Nh5 Bb6 Pf7 Pg7'), [], 1);
    for (const kind of ['R', 'N']) expect(share(step, 0, kind)).toBeGreaterThan(0.25);
  });

  test('never takes its own piece out of carelessness', () => {
    const position = setUp('Rb1 Nb2', 'Pb5');
    const steps = [
      ['R', 'P'],
      ['b1', 'b5'],
    ];
    const taken = Array.from({ length: 40 }, (_, seed) => carelessOption(position, steps, 0, seeded(seed)));
    expect(optionsAt(stillOpen(choicesOf(position, 0), steps, 0), 2).join()).toContain('b2');
    expect(taken.join()).not.toContain('b2');
  });

  test('raids under every condition, the same way for the same seed', () => {
    const run = () => raidExperiment(gameOf('5-6-6'), { games: 2, nodes: 200 });
    expect(run().map(({ condition, games }) => `${condition} ${games}`)).toEqual([
      'synchronous 2',
      'alternate 2',
      'short-range 2',
      'blind 2',
    ]);
    expect(run()).toEqual(run());
  });
});
