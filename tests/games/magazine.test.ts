import { describe, expect, test } from 'vitest';
import { boardNotes } from '../../src/app/model/card.ts';
import { exploreCodec } from '../../src/app/model/exploration.ts';
import { posed } from '../../src/app/model/posed.ts';
import { withShown } from '../../src/app/model/trying.ts';
import { valuesOf } from '../../src/engine/values.ts';
import { designId } from '../../src/games/designs/id.ts';
import { MAGAZINE_GAMES } from '../../src/games/magazine/index.ts';
import { findGame, isUnknown, makeGame } from '../../src/games/registry.ts';
import { makeFen } from '../../src/notation/fen.ts';
import { makePosition, parsePosition, startPosition } from '../../src/notation/position.ts';
import { readQuestion } from '../../src/notation/read-try.ts';
import { veilAt } from '../../src/rules/calls.ts';
import { pieceCode } from '../../src/rules/core/codes.ts';
import { perft } from '../../src/rules/perft.ts';
import { playable } from '../../src/rules/playable.ts';
import { after, gameOf, positionOf, refusal, targets } from '../support.ts';

test.each([
  ['almost', [22, 484, 11895, 290522]],
  ['circular', [20, 400, 8584]],
  ['falconry', [38, 1444]],
  ['glinski', [51, 2586, 137858]],
  ['hexofen', [40, 1599, 68007]],
  ['xiangqi', [44, 1920, 79666]],
])('%s has its known counts', (id, counts) => {
  expect(counts.map((_, depth) => perft(positionOf(id), depth + 1))).toEqual(counts);
});

test('a king’s palace or first move makes no difference to what the other pieces are worth', () => {
  const rookIn = (id) => valuesOf(gameOf(id))[pieceCode({ kind: 'R', player: 0 })];
  expect([rookIn('xiangqi'), rookIn('courier')]).toEqual([rookIn('rectangle-9x10'), rookIn('rectangle-12x8')]);
});

describe.each(MAGAZINE_GAMES)('$id', (definition) => {
  test('its array comes back from its text, and every note of its card can be drawn', () => {
    const game = makeGame(definition);
    const text = makePosition(startPosition(game));
    expect(makePosition(parsePosition(game, text))).toBe(text);
    expect(boardNotes(game)).toHaveLength(definition.card.length);
  });
});

test('they are found by their names, and an id that no game has is unknown, in a design too', () => {
  expect(['Gliński', 'Chinese Chess', 'Circular chess'].map((name) => findGame(name).id)).toEqual([
    'glinski',
    'xiangqi',
    'circular',
  ]);
  const designOn = (board) => designId({ name: 'Mine', board, pieces: {}, options: {} });
  const ids = ['xiangqi', 'cylinder-10x6', designOn('flat'), 'shogi', designOn('shogi')];
  expect(ids.filter(isUnknown)).toEqual(ids.slice(3));
});

describe('Circular', () => {
  test('pawns keep their way round, and promote where the enemy pieces began', () => {
    const position = positionOf('circular', 'white: Ka1 Pb7 Pb10 Pd15; black: Ka5');
    expect(['b7', 'b10', 'd15'].map((cell) => targets(position, cell))).toEqual(['b8', 'b9', 'd13 d14']);
    expect(position.moves.filter(({ promotion }) => promotion)).toHaveLength(8);
  });

  test('a pawn may be given another move', () => {
    expect(targets(positionOf('circular P=WF', 'white: Pa7'), 'a7')).toBe('a6 a8 b6 b7 b8');
  });

  test('there is no en passant, and a rook cannot go right round', () => {
    const position = after(positionOf('circular', 'white: Ka1 Pb2; black: Ka8 Pc4 Rd9'), 'b4');
    expect(targets(position, 'c4')).toBe('c3');
    expect(targets(position, 'd9').split(' ')).toHaveLength(18);
  });
});

describe('on hexagons', () => {
  test('no two cells of a tone touch, and a bishop keeps to its own', () => {
    const { board, lines } = gameOf('glinski');
    const toneOf = (cell) => board.cells[cell].chequer;
    expect(board.cells.filter(({ neighbours, chequer }) => neighbours.map(toneOf).includes(chequer))).toEqual([]);
    expect(lines.bishop.filter(({ cells }) => new Set(cells.map(toneOf)).size > 1)).toEqual([]);
  });

  test('Gliński’s pawn steps twice from a friend’s starting cell, and can be taken in passing', () => {
    const position = after(positionOf('glinski', 'white: Kg1 Pe4; black: Kg10 Nf5 Pe6'), 'exf5 Kg9');
    expect(targets(position, 'f5')).toBe('f6 f7');
    const passed = after(positionOf('glinski', 'white: Kg1 Pf5; black: Kg10 Pe6'), 'f7 exf6');
    expect(makePosition(passed)).toBe('white: Kg1; black: Kg10 Pf6; turn: white; move: 2');
  });

  test('both sides’ pawns can pass f6, and it is the en passant cell of only one', () => {
    const declined = after(positionOf('glinski', 'white: Kg1 Pf5; black: Kg10 Pe6'), 'f7 Kg9');
    expect(makePosition(declined)).toBe('white: Kg1 Pf7; black: Kg9 Pe6; turn: white; clock: 1; move: 2');
    const turn = after(positionOf('glinski turns=marseillais', 'white: Kg1 Pf5; black: Kg10 Pe6'), 'f7 Kg2');
    expect(makePosition(after(turn, 'exf6'))).toContain('white: Kg2; black: Kg10 Pf6');
  });

  test('Hexofen’s pawn promotes on a piece’s cell, and may be stranded on a wing', () => {
    const position = positionOf('hexofen', 'white: Kf1 Pa6 Pb6 Pf9; black: Kl6 Nc8');
    expect(targets(position, 'a6')).toBe('');
    const promoting = position.moves.filter(({ promotion }) => promotion === 'Q');
    expect(promoting.map(({ to }) => position.rules.board.cells[to].name).toSorted()).toEqual(['c8', 'f10']);
  });
});

describe('Modern Courier', () => {
  test('an unmoved fers may leap, but not to capture, and only once', () => {
    const position = positionOf('courier', 'white: Kg1 Fe1; black: Kg8 Ne3 Pa7; unmoved: e1');
    expect(targets(position, 'e1')).toBe('c1 c3 d2 f2 g3');
    expect(targets(after(position, 'Fd2 a6 Fe1 a5'), 'e1')).toBe('d2 f2');
    expect(makeFen(position.rules, position.setup)).toBeUndefined();
  });

  test('a first move is used up in synchronous play too', () => {
    const position = positionOf('courier turns=synchronous', 'white: Kg1 Fe1; black: Kg8; unmoved: e1 g1 g8');
    expect(makePosition(after(position, 'Fd2 Kg7'))).toContain('unmoved: g1;');
  });

  test('an unmoved king takes two steps by any safe and empty way', () => {
    const position = positionOf('courier', 'white: Kg1 Pg2 Ph2; black: Kg8 Rf8; unmoved: g1');
    expect(targets(position, 'g1')).toBe('h1 i1 i2');
    const moved = after(position, 'Ki2');
    expect(makeFen(moved.rules, moved.setup)).toBe('5rk5/12/12/12/12/12/6PPK3/12 b - - 1 1');
    expect(makePosition(positionOf('courier', makeFen(moved.rules, moved.setup)))).toBe(makePosition(moved));
  });
});

describe('Falconry', () => {
  test('a prince steps three ways, twice from home, and takes and is taken in passing', () => {
    const position = positionOf('falconry', 'white: Kf1 Ie2 Pg3; black: Kf10 Pd4 Ih5');
    expect(targets(position, 'e2')).toBe('d3 e3 e4 f3');
    expect(makePosition(after(position, 'Ie4 dxe3 g5 Ixg4'))).toBe(
      'white: Kf1; black: Kf10 Ig4 Pe3; turn: white; move: 3',
    );
    const absorbing = positionOf('falconry absorption=on', 'white: Kf1 Pg3; black: Kf10 Ih5');
    expect(makePosition(after(absorbing, 'g5 Ig4'))).toContain('white: Kf1; black: Kf10 Ig4; gained: Pg4');
  });

  test('the king castles with a rook, and the dolphins stay in their corners', () => {
    const position = positionOf('falconry', 'white: Kf1 Da1 Rb1 Ri1 Dj1; black: Kf10; castling: b1 i1');
    expect(makePosition(after(position, 'O-O'))).toContain('Kh1 Rb1 Rg1 Da1 Dj1');
    expect(makePosition(after(position, 'O-O-O'))).toContain('Kd1 Re1 Ri1 Da1 Dj1');
  });
});

test('behind screens, a courier king’s first move is refused for what is in its way', () => {
  const start = positionOf('courier sight=kriegspiel');
  expect(refusal(() => readQuestion(start.rules, veilAt(start, [], 0), 'Kg3')).message).toContain('is in the way');
});

describe('xiangqi', () => {
  const FEN = 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1';

  test('its FEN is written, and read with either set of letters', () => {
    const start = positionOf('xiangqi');
    expect(makeFen(start.rules, start.setup)).toBe(FEN);
    const other = 'rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r';
    expect(makePosition(positionOf('xiangqi', other))).toBe(makePosition(start));
    expect(makePosition(after(start, 'Hc3 Ec10-e8'))).toBe(makePosition(after(start, 'b1c3 Bce8')));
  });

  test('the generals may not face each other, so a lone piece between them is pinned', () => {
    expect(targets(positionOf('xiangqi', 'white: Ke1; black: Kd10'), 'e1')).toBe('e2 f1');
    expect(targets(positionOf('xiangqi', 'white: Ke1 Ne5; black: Ke10'), 'e5')).toBe('');
    expect(refusal(() => positionOf('xiangqi', 'white: Ke1; black: Ke10')).message).toContain('from the general on e1');
  });

  test('a general is not called a king', () => {
    const said = (text, act) => refusal(() => act(positionOf('xiangqi', text))).message;
    expect(said('white: Ke1; black: Kd10', (position) => after(position, 'Kd1'))).toContain('the general would be');
    expect(said('white: Ke1', playable)).toBe('Black needs a general to play.');
    expect(said('white: Ke1 Kd1', playable)).toContain('two generals');
  });

  test.each([
    ['Ka1', "White's general cannot stand on a1: generals never go there."],
    ['Ke1 Ae3', "White's guard cannot stand on e3: guards never go there."],
    ['Ke1 Be7', "White's elephant cannot stand on e7: elephants never go there."],
    ['Ke1 Pb4', "White's soldier cannot stand on b4: soldiers never go there."],
  ])('%s is refused', (army, message) => {
    expect(refusal(() => positionOf('xiangqi', `white: ${army}; black: Kd10`)).message).toBe(message);
  });

  test('having no move loses, and so does perpetual check', () => {
    expect(positionOf('xiangqi', 'white: Ke1 Pd8 Pf9 Pe9; black: Kd10; turn: black').outcome?.winner).toBe(0);
    const checks = 'Ra10 Kd9 Ra9 Kd10';
    const repeated = after(positionOf('xiangqi', 'white: Ke1 Ra9 Ae2; black: Kd10'), `${checks} ${checks}`);
    expect(repeated.outcome).toMatchObject({ winner: 1, reason: 'repetition' });
  });

  test('a soldier can give perpetual check, and his moves do not restart the count of fifty', () => {
    const checks = 'd9 Ke10 e9 Kd10';
    const repeated = after(positionOf('xiangqi', 'white: Kf1 Pe9 Ra9; black: Kd10'), `${checks} ${checks}`);
    expect([repeated.outcome?.winner, repeated.setup.clock]).toEqual([1, 8]);
  });

  test('where there is no check, generals who face each other are bare, since neither can take', () => {
    expect(positionOf('xiangqi choice=ambiguous', 'white: Ke1; black: Ke10').outcome?.reason).toBe('bare-kings');
  });

  test('Explore shows a confined piece on the nearest point that it can reach', () => {
    const exploration = exploreCodec.read(posed(gameOf('xiangqi')), {});
    const shownOn = (kind, player) =>
      exploration.game.board.cells[withShown(exploration, { kind, player }).active].name;
    expect([shownOn('K', 0), shownOn('A', 1), shownOn('N', 0)]).toEqual(['e3', 'd8', 'e5']);
  });

  test('a soldier goes sideways once over the river, and stays one on the last rank', () => {
    const position = positionOf('xiangqi', 'white: Ke1 Pa5 Pc6 Ph10; black: Kd9');
    expect(['a5', 'c6', 'h10'].map((cell) => targets(position, cell))).toEqual(['a6', 'b6 c7 d6', 'g10 i10']);
  });
});
