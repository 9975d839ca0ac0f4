import { describe, expect, test } from 'vitest';
import { hintOf } from '../../src/app/illustrate/hint.ts';
import { pickFrom, seeded } from '../../src/base/random.ts';
import { journeysOf } from '../../src/drawing/play.ts';
import { Engine } from '../../src/engine/engine.ts';
import { nameOf } from '../../src/geometry/board.ts';
import { whyNoProofGames, whyNoSolver, whyNoTables } from '../../src/lab/requirements.ts';
import { readGame } from '../../src/notation/pgn/read.ts';
import { splitGames } from '../../src/notation/pgn/split.ts';
import { makeMoveText, makePgn } from '../../src/notation/pgn/write.ts';
import { parseTurn } from '../../src/notation/plies.ts';
import { makePosition, parsePosition } from '../../src/notation/position.ts';
import { parseMove } from '../../src/notation/read-move.ts';
import { newRecord } from '../../src/notation/record.ts';
import { makeLongMove, makeSan } from '../../src/notation/write-move.ts';
import { compile } from '../../src/rules/core/compile.ts';
import { HashedState } from '../../src/rules/core/hashing.ts';
import { State } from '../../src/rules/core/state.ts';
import { groupsOf } from '../../src/rules/groups.ts';
import { perft } from '../../src/rules/perft.ts';
import { Position } from '../../src/rules/position.ts';
import { after, gameOf, longMoves, positionOf, refusal, targets } from '../support.ts';

// The rules under which a move is more than one piece going by its own routes.

const read = (options, moves) => readGame(splitGames(`[Variant "flat"]\n[Options "${options}"]\n\n${moves}`)[0]);
const why = (position, moves) => refusal(() => after(position, moves)).message;
const army = (position) => makePosition(position).split('; ')[0];

test.each([
  ['alice=on', 3, 9384],
  ['relay=on', 2, 784],
  ['avalanche=on', 2, 160],
])('%s has its published count at depth %i', (option, depth, count) => {
  expect(perft(positionOf(`flat ${option}`), depth)).toBe(count);
});

test('Scottish Modern ends a turn on an attacked cell', () => {
  const start = positionOf('flat turns=scottish-modern');
  expect(['e4 d5', 'e4 d6'].map((moves) => after(start, moves).setup.series)).toEqual([3, 2]);
});

describe('Kazan', () => {
  test('the chain runs from the weakest, and is animated a piece at a time', () => {
    const start = positionOf('flat kazan=on');
    const { journeys } = journeysOf(start, parseMove(start, 'b3'));
    const legs = journeys.map(({ figure, path, stage = 0 }) =>
      [stage, figure.kind, nameOf(start.rules.board, path.cells.at(-1))].join(''),
    );
    expect(legs).toEqual(['0Pb3', '1Bb2', '2Qc1', '3Kd1']);
    expect(makePosition(after(start, 'b3'))).toContain('castling: a8 h8');
  });

  test('the mover chooses between equals, and only among those that leave the king safe', () => {
    const tie = after(positionOf('flat kazan=on', 'white: Kh3 Nd1 Ra1 Rh1; black: Kb8'), 'Nb2');
    expect(longMoves(tie)).toEqual(['a1-d1', 'h1-d1']);
    expect(makePosition(tie)).toContain('made: 1; touched: b2 d1');
    expect(army(after(tie, 'Rhd1'))).toBe('white: Kh3 Ra1 Rd1 Nb2');
    expect(why(tie, 'Kh4')).toContain('White is to choose who follows, as by Rhd1');
    const shielded = positionOf('flat kazan=on', 'white: Kf6 Nd1 Ra1 Rd4; black: Kh8 Bb2');
    expect(longMoves(after(shielded, 'Nf2'))).toEqual(['a1-d1']);
  });

  test('a knight follows before a bishop', () => {
    const position = positionOf('flat kazan=on', 'white: Rd4 Bg1 Nb3; black: Kb8');
    expect(army(after(position, 'Rd5'))).toBe('white: Rd5 Bg1 Nd4');
  });

  test('a follower can block the check that the move uncovers, and can promote', () => {
    expect(targets(positionOf('flat kazan=on', 'white: Ke1 Be4 Ng3; black: Re8'), 'e4')).toContain('b7');
    expect(longMoves(after(positionOf('flat kazan=on', 'white: Ra8 Pa7'), 'Rb8'))).toHaveLength(4);
  });
});

describe('Avalanche', () => {
  test('a push is due if any pawn can go, and one that checks the pusher loses', () => {
    const start = positionOf('flat avalanche=on', 'white: Ke1 Ra1; black: Kh8 Pd3');
    expect(why(start, 'Ra2 Kh7')).toBe('"Kh7" is illegal: White is to push an enemy pawn, as by d2.');
    expect(after(start, 'Ra2 d2').outcome).toMatchObject({ winner: 1 });
    expect(after(start, 'Kd2').setup.turn).toBe(1);
  });

  test('the owner picks a promotion', () => {
    const pushing = after(positionOf('flat avalanche=on', 'white: Kh3 Ra8; black: Kh6 Pb2 Pc7'), 'Ra7');
    expect([...groupsOf(pushing).values()].map(({ length }) => length)).toEqual([4, 1]);
  });
});

describe('Ambition', () => {
  test('a shift goes one step, and neither checks its maker nor makes an impossible pawn', () => {
    const moved = after(positionOf('flat ambition=on', 'white: Ka1 Nb8; black: Kh8 Ba7 Nd5'), 'Ka2');
    expect(moved.moves.map((move) => makeSan(moved, move)).toSorted()).toEqual(['--', 'a7=N', 'b8=B', 'd5=P']);
  });

  test('doing without one keeps the rights to castle and to take en passant, and is not written', () => {
    const { record, end, faults } = read('ambition=on', '1 e4 a6 2 e5 d5 3 exd6 (d6=N)');
    expect([faults, makeMoveText(record)]).toEqual([[], 'e4 a6 e5 d5 exd6/d6=N+']);
    expect(makePosition(end)).toContain('castling: a1 a8 h1 h8');
  });

  test('a turn that is still open stays so, and a repetition counts whole turns', () => {
    expect(['e4', 'e4/--'].map((moves) => read('ambition=on', moves).end.setup.turn)).toEqual([0, 1]);
    expect(read('ambition=on', 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8/--').end.outcome?.reason).toBe('repetition');
  });
});

describe('Alice', () => {
  const start = positionOf('flat alice=on', 'white: Ke1 Ra1 Bc3; black: Ke8 Re5 Pa4; beyond: a4 c3');

  test('a piece on the other board bars its cell, but not the way', () => {
    const free = positionOf('flat alice=on', 'white: Ra1; black: Pa4 Pa6; beyond: a4');
    expect(targets(free, 'a1')).toMatch(/^a2 a3 a5 a6 b1/);
    expect(why(free, 'Ra4')).toContain('the pawn on a4 has that cell on the other board');
  });

  test('a check is blocked only from the other board', () => {
    const blocking = positionOf('flat alice=on', 'white: Ke1 Ra2 Rh3; black: Ke8 Re5; beyond: h3');
    expect([targets(blocking, 'a2'), targets(blocking, 'h3')]).toEqual(['', 'e3']);
  });

  test('a king may not step along a check, though he would leave its board', () => {
    expect(why(start, 'Ke2')).toContain('the king would be in check from the rook on e5');
  });

  test('a rook that has changed boards cannot castle', () => {
    const { message } = refusal(() => positionOf('flat alice=on', 'white: Ke1 Rh1; beyond: h1; castling: h1'));
    expect(message).toBe('There can be no castling with h1: the rook on h1 has changed boards.');
  });

  test('the classic mate in three', () => {
    expect(after(positionOf('flat alice=on'), 'e4 d5 Be2 dxe4 Bb5').isCheckmate).toBe(true);
  });
});

test('under Absorption gains pass on, and belong to the position', () => {
  const start = positionOf('flat absorption=on', 'white: Ka1; black: Kh8 Na2; gained: Pa2');
  const end = after(start, 'Kxa2');
  expect(makePosition(end)).toBe('white: Ka2; black: Kh8; gained: Na2 Pa2; turn: black');
  expect(targets(after(end, 'Kh7'), 'a2')).toBe('a1 a3 a4 b1 b2 b3 b4 c1 c3');
  expect(makePosition(Position.from(gameOf('flat'), end.setup))).not.toContain('gained');
  expect(refusal(() => positionOf('flat absorption=on', 'gained: Nb2')).message).toContain(
    'b2, where there is no piece',
  );
});

test('a king that has gained a move is not a bare king', () => {
  expect(positionOf('flat absorption=on', 'white: Ka1; black: Kh7; gained: Qa1').outcome).toBeUndefined();
});

test('under Knight Relay a cell alone is a pawn’s own step, and a knight is out of the fight', () => {
  const start = positionOf('flat relay=on');
  expect(['e4', 'd2-e4'].map((text) => makeSan(start, parseMove(start, text)))).toEqual(['e4', 'd2-e4']);
  const knights = positionOf('flat relay=on', 'white: Ka1 Ra3; black: Kh8 Nb3');
  expect([knights.isInCheck(), why(knights, 'Rxb3')]).toEqual([
    false,
    expect.stringContaining('a knight is never captured'),
  ]);
});

test.each(['flat', '4-6-10', 'globe-2'])('on %s the monkey has one reply, until it cannot copy', (board) => {
  const start = positionOf(`${board} monkey=on`);
  const quiet = start.moves.find(({ piece, victim }) => piece.kind === 'P' && victim === undefined);
  expect(start.play(quiet).moves.map(({ piece }) => piece.kind)).toEqual(['P']);
});

test('the monkey says what it must do, and is free when it cannot', () => {
  const start = positionOf('flat monkey=on');
  expect(why(start, 'e4 d5')).toContain('Black must mirror White’s move, from e7 to e5');
  expect(after(start, 'e4 e5 Qh5 Qh4 Qxh4').moves.length).toBeGreaterThan(1);
});

test.each([
  ['kazan=on avalanche=on', 'each has its own kind of turn'],
  ['ambition=on turns=progressive', 'each has its own kind of turn'],
  ['relay=on absorption=on', 'each has its own way of lending moves'],
  ['kazan=on alice=on', 'each has its own test of a safe king'],
  ['monkey=on turns=marseillais', 'turns=marseillais changes what it depends on'],
  ['alice=on sight=kriegspiel', 'an umpire has no call for what alice=on does'],
])('%s is refused', (options, reason) => {
  expect(refusal(() => gameOf(`flat ${options}`)).message).toContain(reason);
});

test('tables and proof games refuse these rules, and the solver takes those whose turn is one move', () => {
  const alice = gameOf('flat alice=on');
  expect([whyNoTables(alice), whyNoProofGames(alice)]).toEqual([
    expect.stringContaining('alice=on'),
    expect.stringContaining('alice=on'),
  ]);
  expect([whyNoSolver(alice), whyNoSolver(gameOf('flat kazan=on'))]).toEqual([
    undefined,
    expect.stringContaining('kazan=on'),
  ]);
});

test.each([
  ['alice=on', 'beyond: a1'],
  ['absorption=on', 'gained: Na1'],
  ['monkey=on', 'touched: b1 a1'],
])('under %s, "%s" changes a position’s hash', (option, part) => {
  const [plain, changed] = ['', part].map((more) => {
    const { rules, setup } = positionOf(`flat ${option}`, `white: Ra1; turn: black; ${more}`);
    return new HashedState(new State(compile(rules)).load(setup)).low;
  });
  expect(changed).not.toBe(plain);
});

test('a whole turn is read with strokes, and no further', () => {
  const start = positionOf('flat avalanche=on');
  expect(parseTurn(start, 'e4/f6').map(({ san }) => san)).toEqual(['e4', 'f6']);
  expect(refusal(() => parseTurn(start, 'e4/f6/e5')).message).toBe('"e5" is illegal: the turn is over after f6.');
});

test('brackets that tell of a move are checked, and a variation is still one', () => {
  expect(read('kazan=on', '1 b3 (Bb2, Qc1, Kd1) d5 (1... e5)').faults).toEqual([]);
  const { faults, warnings } = read('kazan=on', '1 b3 (Bb2, Kc1) d5');
  expect([faults, JSON.stringify(warnings)]).toEqual([[], expect.stringContaining('is not what came of b3')]);
});

test.each([
  '4-6-10 kazan=on absorption=on',
  'flat avalanche=on',
  '5-6-6 ambition=on',
  'globe-3 alice=ms',
  'cylinder relay=on turns=scottish-modern',
  'flat monkey=on kamikaze=on',
])('a game of %s survives its texts, its undoing and the computer', (spec) => {
  const [random, start] = [seeded(19), positionOf(spec)];
  const hashed = new HashedState(new State(compile(start.rules)).load(start.setup));
  const line = [];
  let position = start;
  while (line.length < 14 && !position.outcome) {
    const captures = position.moves.filter(({ victim }) => victim !== undefined);
    const move = pickFrom(captures.length > 0 ? captures : position.moves, random);
    for (const text of [makeSan(position, move), makeLongMove(position.rules.board, move)])
      expect(parseMove(position, text)).toBe(move);
    line.push({ move: { code: move.code, san: makeSan(position, move) } });
    expect(hintOf(position, [move.code]).words).not.toContain('undefined');
    journeysOf(position, move);
    position = position.play(move);
    hashed.make(move.code);
    expect(makePosition(parsePosition(position.rules, makePosition(position)))).toBe(makePosition(position));
  }
  const pgn = makePgn({ ...newRecord(start.rules, start), line });
  expect(makePosition(readGame(splitGames(pgn)[0]).end)).toBe(makePosition(position));
  for (const { move } of line.toReversed()) hashed.unmake(move.code);
  expect(hashed.state.toSetup(1).pieces).toEqual(start.setup.pieces);
  expect(start.moves).toContain(new Engine(start.rules).think(start, { nodes: 100 }).move);
});
