import { describe, expect, test } from 'vitest';
import { countBits } from '../../src/base/bits.ts';
import { sum } from '../../src/base/numbers.ts';
import { pickFrom, seeded } from '../../src/base/random.ts';
import { Evaluator } from '../../src/engine/evaluation/evaluate.ts';
import { creditTerms } from '../../src/engine/evaluation/features.ts';
import { FITTED } from '../../src/engine/evaluation/fitted.ts';
import { pointsOf, worthOf } from '../../src/engine/evaluation/ledger.ts';
import { Melee } from '../../src/engine/evaluation/melee.ts';
import { PASSERS } from '../../src/engine/evaluation/pawn-structure.ts';
import { Exchange } from '../../src/engine/exchange.ts';
import { KILLERS, MovePicker, NO_MOVE } from '../../src/engine/duel/move-picker.ts';
import { Ordering } from '../../src/engine/ordering.ts';
import { Frame } from '../../src/engine/search.ts';
import { weightsOf } from '../../src/engine/weights.ts';
import { parseMove } from '../../src/notation/read-move.ts';
import { pieceCode } from '../../src/rules/core/codes.ts';
import { compile } from '../../src/rules/core/compile.ts';
import { moveBuffer } from '../../src/rules/core/generator.ts';
import { Kernel } from '../../src/rules/core/kernel.ts';
import { State } from '../../src/rules/core/state.ts';
import { gameOf, positionOf } from '../support.ts';

const DUELS = [
  'flat',
  '4-6-10',
  'globe-3',
  'total',
  'flat kamikaze=on',
  'flat N=gQ R=mRcpR P=mfWcF',
  'globe-2 null-move=on',
  'xiangqi',
];

const stateOf = ({ rules, setup }) => new State(compile(rules)).load(setup);

function evaluatorOf(position) {
  const state = stateOf(position);
  const evaluator = new (position.rules.players.length > 2 ? Melee : Evaluator)(state, position.rules);
  evaluator.stock.recount();
  return Object.assign(evaluator, { state });
}

/** Plays seeded random moves on an evaluator's state, castling and promoting when it can, and yields before each. */
function* wander({ state, stock }, plies) {
  const [kernel, buffer, random] = [new Kernel(state), moveBuffer(state), seeded(16)];
  for (let ply = 0; ply < plies; ply++) {
    const moves = [...buffer.subarray(0, kernel.legalMoves(buffer))];
    if (moves.length === 0) return;
    const special = moves.filter((move) => move >> 20 !== 0);
    const move = pickFrom(special.length > 0 && random() < 0.5 ? special : moves, random);
    yield move;
    stock.countBefore(move, -1);
    state.make(move);
    stock.countAfter(move, 1);
  }
}

describe('the evaluation', () => {
  test.each([...DUELS, 'jester', 'flat aim=losing'])('kept up move by move on %s is what it is afresh', (spec) => {
    const start = positionOf(spec);
    const kept = evaluatorOf(start);
    let ply = 0;
    for (const _ of wander(kept, 150)) {
      const score = kept.scoreFor(0);
      if (++ply % 10 === 0)
        expect(evaluatorOf({ rules: start.rules, setup: kept.state.toSetup(1) }).scoreFor(0)).toBe(score);
    }
    expect(ply).toBeGreaterThan(20);
  });

  test('is the same for either colour', () => {
    const white = positionOf(
      'flat',
      'white: Kg1 Qd2 Rc1 Bg2 Ne5 Pa5 Pd4 Pf2 Pg3; black: Kb8 Qc7 Rh8 Be7 Nd5 Pb7 Pe6 Ph4',
    );
    const black = positionOf(
      'flat',
      'black: Kg8 Qd7 Rc8 Bg7 Ne4 Pa4 Pd5 Pf7 Pg6; white: Kb1 Qc2 Rh1 Be2 Nd4 Pb2 Pe3 Ph5; turn: black',
    );
    expect(evaluatorOf(black).scoreFor(1)).toBe(evaluatorOf(white).scoreFor(0));
    expect(evaluatorOf(white).scoreFor(1)).toBe(0 - evaluatorOf(white).scoreFor(0));
  });

  test('prefers a passed pawn, and a sheltered king', () => {
    const score = (text) => evaluatorOf(positionOf('flat', text)).scoreFor(0);
    expect(score('white: Kg1 Pa5 Ph2; black: Kg8 Pg7 Ph7')).toBeGreaterThan(
      score('white: Kg1 Pg5 Ph2; black: Kg8 Pg7 Ph7'),
    );
    const armies = 'Qd1 Ra1 Rf1 Nc3 Pf2 Pg2 Ph2; black: Kg8 Qd8 Ra8 Rf8 Nc6 Pf7 Pg7 Ph7';
    expect(score(`white: Kg1 ${armies}`)).toBeGreaterThan(score(`white: Ke3 ${armies}`) + 50);
  });

  test('counts a pawn as passed if it can go round the one before it', () => {
    const passers = (spec, text) => {
      const { pawns, stock, words } = evaluatorOf(positionOf(spec, text));
      pawns.find(stock.pawnKey);
      return sum([...pawns.known.subarray(pawns.rowOf(0, PASSERS)).subarray(0, words)].map(countBits));
    };
    expect(passers('flat', 'white: Kh1 Pa5; black: Kh8 Pa7')).toBe(0);
    expect(passers('total', 'white: Kh1:1 Pa5:1; black: Kh8:1 Pa7:1')).toBe(1);
    expect(passers('total', 'white: Kh1:1 Pa5:1; black: Kh8:1 Pb7:3')).toBe(0);
  });

  test('is a guess only if the fine points expected put it outside the window', () => {
    const evaluator = evaluatorOf(positionOf('flat', 'white: Kg1 Qd4 Pf2 Pg2; black: Kg8 Ra8 Nb8 Pf7 Pg7'));
    const score = evaluator.scoreFor(0);
    const { fine } = evaluator;
    const judged = (expected) => [evaluator.scoreOrGuess(0, score - 50, score + 50, expected), evaluator.mapped];
    expect([-50, -49, 49, 50].map((error) => judged(fine + error))).toEqual([
      [score - 50, false],
      [score, true],
      [score, true],
      [score + 50, false],
    ]);
  });

  test.each(['flat', 'jester', 'torus A=QN G=gQ'])(
    'has a fitted weight for every part of every feature of %s',
    (spec) => {
      const lengths = {};
      creditTerms(gameOf(spec), (_, feature, { length }) => (lengths[feature] = [length, length]));
      expect(lengths).toEqual(
        Object.fromEntries(
          Object.entries(FITTED).map(([feature, phases]) => [feature, phases.map(({ length }) => length)]),
        ),
      );
    },
  );

  test('keeps the two halves of a worth apart, whatever their signs', () => {
    const worth = worthOf(-120_000, 35.5) + 3 * worthOf(2, -40);
    expect([1, 0, 0.5].map((phase) => pointsOf(worth, phase))).toEqual([-119_994, -84.5, -60_039.25]);
  });
});

test.each(DUELS)(
  'the stages give every loose move once on %s, and hide no check, whatever is remembered or has refuted others',
  (spec) => {
    const start = positionOf(spec);
    const evaluator = evaluatorOf(start);
    const { state } = evaluator;
    const [kernel, buffer] = [new Kernel(state), moveBuffer(state)];
    const lists = new Frame(state);
    const ordering = new Ordering(state, weightsOf(start.rules));
    const picker = new MovePicker(kernel, evaluator, ordering, lists);
    const played = [];
    for (const move of wander(evaluator, 120)) {
      const picked = [];
      ordering.history.reward(played.length % 3 ? (played.at(-2) ?? move) : move, buffer, 0, 1, 0);
      // Every other time it is a move of an earlier position, as after a clash of hashes.
      picker.begin(played.length % 2 ? move : (played.at(-4) ?? 0), 0);
      const hiddenChecks = [];
      for (let next = picker.next(); next !== NO_MOVE; next = picker.next()) {
        picked.push(next);
        if (picker.stage >= KILLERS && !picker.checking && kernel.givesCheck(next)) hiddenChecks.push(next);
      }
      expect(hiddenChecks).toEqual([]);
      expect(Int32Array.from(picked).toSorted().join()).toBe(
        buffer.slice(0, kernel.looseMoves(state.turn, buffer)).toSorted().join(),
      );
      played.push(move);
    }
  },
);

test('the first stages give the promotions of a piece that is no pawn', () => {
  const position = positionOf('falconry', 'white: Ka1 Ic9; black: Kj5');
  const evaluator = evaluatorOf(position);
  const { state } = evaluator;
  const lists = new Frame(state);
  const picker = new MovePicker(new Kernel(state), evaluator, new Ordering(state, weightsOf(position.rules)), lists);
  picker.begin(0, 0);
  const first = picker.nextSound();
  expect(position.moves.find(({ code }) => code === first)?.promotion).toBeDefined();
});

test.each([
  ['a loose pawn', 'flat', 'white: Kh1 Rd1; black: Kh8 Pd5', 'Rxd5', 'P', ''],
  ['a guarded pawn', 'flat', 'white: Kh1 Rd1; black: Kh8 Pd5 Pe6', 'Rxd5', 'P', 'R'],
  ['a rook behind a rook', 'flat', 'white: Kh1 Rd1 Rd2; black: Kh8 Pd5 Rd8', 'Rxd5', 'P', ''],
  ['the cheapest captor first', 'flat', 'white: Kh1 Rd1 Rd2; black: Kh8 Pd5 Qd8 Nf6', 'Rxd5', 'P', 'R'],
  ['a king who may not retake', 'flat', 'white: Kh1 Qd1 Bb3; black: Kd6 Pd5', 'Qxd5', 'P', ''],
  ['a guard round the back', 'cylinder', 'white: Kh1 Rb1; black: Kh8 Pb5 Pc5 Rg5', 'Rxb5', 'P', 'R'],
  ['a cannon behind its hurdle', 'flat C=mRcpR', 'white: Kh1 Rd1; black: Kh8 Pd5 Pd7 Cd8', 'Rxd5', 'P', 'R'],
  ['a kamikaze', 'flat kamikaze=on', 'white: Kh1 Nc3; black: Kh8 Rd5 Pe6', 'Nxd5', 'R', 'N'],
])('an exchange reckons with %s', (_, spec, text, san, won, lost) => {
  const position = positionOf(spec, text);
  const { values } = weightsOf(position.rules);
  const valueOf = (kind) => (kind ? values[pieceCode({ kind, player: 0 })] : 0);
  const [exchange, { code }] = [new Exchange(stateOf(position), values), parseMove(position, san)];
  expect([0, 1].map((more) => exchange.wins(code, valueOf(won) - valueOf(lost) + more))).toEqual([true, false]);
});
