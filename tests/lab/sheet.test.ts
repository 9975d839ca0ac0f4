import { describe, expect, test } from 'vitest';
import { problemOf } from '../../src/lab/problems/diagram.ts';
import { sheetOf, sheetText } from '../../src/lab/problems/sheet.ts';
import { twinned, twinsOf } from '../../src/lab/problems/twins.ts';
import { playLine, startOf } from '../../src/lab/solver/solutions.ts';
import { solve, standingOf } from '../../src/lab/solver/solve.ts';
import { parseStipulation } from '../../src/lab/solver/stipulation.ts';
import { describeAnalysis } from '../../src/lab/solver/words.ts';
import { loadGame } from '../../src/index.ts';
import { makeSetup, parseSetup } from '../../src/notation/position.ts';
import references from '../fixtures/stipulations.json';
import { after, gameOf, refusal } from '../support.ts';

const MORPHY = 'kbK5/pp6/1P6/8/8/8/8/R7';

function diagramOf(text, stipulation = '#2', spec = 'flat') {
  const game = gameOf(spec);
  return { game, setup: parseSetup(game, text), stipulation: parseStipulation(stipulation) };
}

function sheetFor(...given: Parameters<typeof diagramOf>) {
  const problem = problemOf(diagramOf(...given));
  return { problem, sheet: sheetOf(solve(problem), problem.stipulation) };
}

const written = (...given: Parameters<typeof diagramOf>) => sheetText(sheetFor(...given).sheet);

describe('a solution is written as problemists write it', () => {
  test('a waiting key, with its variations grouped by their mates, the set play and the tries', () => {
    expect(written(MORPHY)).toEqual([
      '1. Ra6! zugzwang',
      '  1… bxa6 2. b7#',
      '  1… Bh2/Bg3/Bf4/Be5/Bd6/Bc7 2. Rxa7#',
      'Set play',
      '  1… Bh2/Bg3/Bf4/Be5/Bd6/Bc7 2. Rxa7#',
      'Tries',
      '  1. Ra5? zugzwang',
      '    1… Bh2/Bg3/Bf4/Be5/Bd6/Bc7 2. Rxa7#',
      '    but 1… a6!',
      '  1. Rxa7+? but 1… Bxa7!',
    ]);
  });

  test.each([
    ['#2', '8/8/2Q5/3B4/1K6/2P5/Nk6/2R5', ['1. Bh1! threat 2. Qg2#', 'Tries', '  1. Rd1? zugzwang, but 1… Kc2!']],
    [
      '#3',
      'white Ke6 Rd1 black Kg8',
      [
        '1. Kf6! threat 2. Rh1 Kf8 3. Rh8# (ideal mirror)',
        '  1… Kh7 2. Rd8 Kh6 3. Rh8# (ideal mirror)',
        '  1… Kh8 2. Kg6/Kf7 etc. (dual)',
      ],
    ],
    ['#2', '1Q6/8/8/8/8/2N5/p1p5/k1K5', ['1. Qb2# (in 1)', '1. Nxa2! threat 2. Qb2#']],
    ['=2', 'white Ka2 Rb7 Na1 black Kc1 Pa4', ['1. Rd7! zugzwang', '  1… a3 2. Rd3=/Rd4=/Rd5=/Rd6=/Rd8= (dual)']],
    ['s#2', 'white Ka1 Qc4 Rb4 Bd4 black Kd1 Ra4 Pa3d2', ['1. Qf1+!', '  1… Kc2 2. Rb2+ axb2#']],
    [
      'h#1',
      'white Kb6 Rh1 black Ka8 turn black',
      ['1. Kb8 Rh8# (ideal mirror)', 'Set play', '  1… Rh8# (ideal mirror)'],
    ],
    ['ser-#5', 'white Ka2 Nb3 Pd4 black Kd1 Rb1 Bd2 Pb2c4', ['1. d5 2. d6 3. d7 4. d8=Q 5. Qxd2#']],
    ['dia1.5', 'rnbqkbnr/ppppp1pp/5p2/7Q/4P3/8/PPPP1PPP/RNB1KBNR', ['1. e4 f6 2. Qh5+']],
  ])('%s %s', (stipulation, position, rows) => {
    expect(written(position, stipulation).slice(0, rows.length)).toEqual(rows);
  });

  test.each(references.filter(({ popeyeSeconds }) => !popeyeSeconds))(
    'each move can be played by its path: $stipulation $position',
    ({ game, stipulation, position }) => {
      const { problem, sheet } = sheetFor(position, stipulation, game);
      const parts = [...sheet.solutions, sheet.setPlay, ...sheet.tries].flat().flatMap((row) => row.parts);
      const moves = parts.filter((part) => part.kind === 'move');
      expect(moves.length).toBeGreaterThan(0);
      for (const { path, text } of moves) {
        const codes = path.map((alternatives) => alternatives.at(-1));
        expect(playLine(startOf(problem), codes).at(-1).san).toBe(text.replace(/^\d+[.…] |=?[!?]?$/g, ''));
      }
    },
  );

  test('play that leaves it is still answered', () => {
    const { position, stipulation } = problemOf(diagramOf(MORPHY));
    expect(standingOf(after(position, 'Ra2'), stipulation, false, 1)).toMatchObject({
      refutations: expect.arrayContaining([expect.objectContaining({ san: 'a6' })]),
    });
    expect(standingOf(after(position, 'Ra2 Bc7'), stipulation, true, 1)).toMatchObject({ attacks: [{ san: 'Rxa7#' }] });
  });
});

test.each([
  [undefined, '8 solutions: cooked, unless they are all meant; 3 duals'],
  [8, '8 solutions, as intended: sound'],
  [9, '8 solutions: 9 were intended'],
  [2, '8 solutions: cooked; 2 were intended; 3 duals'],
])('the fool’s mates, with %s intended', (intended, verdict) => {
  const problem = problemOf(diagramOf('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR', 'h#2'));
  expect(describeAnalysis(solve(problem, { brief: true }), problem.stipulation, intended)[0]).toBe(verdict);
});

describe('a twin', () => {
  const BASE = 'white: Ka1 Rb2; black: Kh7 Nc6';

  test.each([
    ['move b2 c3', 'Rb2→c3', 'white: Ka1 Rc3; black: Kh7 Nc6; turn: white'],
    ['MOV b2->c6', 'Rb2→c6', 'white: Ka1 Rc6; black: Kh7; turn: white'],
    ['exchange b2 c6', 'Rb2↔Nc6', 'white: Ka1 Rc6; black: Kh7 Nb2; turn: white'],
    ['remove b2c6', 'without Rb2 and Nc6', 'white: Ka1; black: Kh7; turn: white'],
    ['add black Pe5d5', 'with black Pe5 and Pd5', 'white: Ka1 Rb2; black: Kh7 Nc6 Pd5 Pe5; turn: white'],
    ['change b2 S', 'knight for Rb2', 'white: Ka1 Nb2; black: Kh7 Nc6; turn: white'],
    ['substitute S B', 'bishop for each knight', 'white: Ka1 Rb2; black: Kh7 Bc6; turn: white'],
    ['rotate 90', 'turned 90° to the left', 'white: Kh1 Rg2; black: Kb8 Nc3; turn: white'],
    ['rotate 270', 'turned 270° to the left', 'white: Ka8 Rb7; black: Kg1 Nf6; turn: white'],
    ['mirror a1<-->h8', 'mirrored a1↔h8', 'white: Kh8 Rg7; black: Kb1 Nc6; turn: white'],
    ['mirror a8<-->h1', 'mirrored a8↔h1', 'white: Ka1 Rb2; black: Kg8 Nf3; turn: white'],
    ['shift a1 a2', 'shifted a1→a2', 'white: Ka2 Rb3; black: Kh8 Nc7; turn: white'],
    ['polish', 'colours exchanged', 'white: Kh7 Nc6; black: Ka1 Rb2; turn: white'],
    ['stip h#2', 'h#2', 'white: Ka1 Rb2; black: Kh7 Nc6; turn: black'],
    ['duplex stip h#2', 'Black begins, h#2', 'white: Ka1 Rb2; black: Kh7 Nc6; turn: white'],
    ['board total', 'Total Chess', 'white: Ka1:1 Rb2:1; black: Kh7:1 Nc6:1; turn: white'],
    ['option grid=on', 'Grid: on', 'white: Ka1 Rb2; black: Kh7 Nc6; turn: white'],
    [
      'piece G=gQ change b2 G',
      'G is a grasshopper, grasshopper for Rb2',
      'white: Ka1 Gb2; black: Kh7 Nc6; turn: white',
    ],
    ['move a1 e1 move b2 h1', 'Ka1→e1, Rb2→h1', 'white: Ke1 Rh1; black: Kh7 Nc6; turn: white; castling: h1'],
  ])('%s', (text, label, position) => {
    const twin = twinned(diagramOf(BASE), text);
    expect([twin.label, makeSetup(twin.diagram.game, twin.diagram.setup)]).toEqual([label, position]);
  });

  test.each([
    ['', /needs a change/],
    ['swap a1 b2', /no change called "swap"/],
    ['move b2', /as in "move a1 b2"/],
    ['move d4 d5', /no piece on d4/],
    ['shift a1 b1', /h7 would leave the board/],
    ['mirror a1 b2', /No mirror/],
    ['board 4-6-10', /has no cell [ch][67]/],
    ['option grid=maybe', /off or on/],
  ])('"%s" is refused', (text, message) => {
    expect(refusal(() => twinned(diagramOf(BASE), text)).message).toMatch(message);
  });

  test.each(['duplex', 'polishtype', 'board flat'])('"%s" is refused with three players', (text) => {
    const diagram = diagramOf('yellow: Ki1; red: Kc7; blue: Ko7; turn: blue', '#1', 'jester');
    expect(refusal(() => twinned(diagram, text)).message).toBe('Twins are for two players, and this game has 3.');
  });

  test('does not give back a right to castle that the diagram has lost', () => {
    const twin = twinned(diagramOf('white: Ke1 Ra1 Rh1; black: Kc7; castling: a1'), 'move c7 c8');
    expect(makeSetup(twin.diagram.game, twin.diagram.setup)).toMatch(/castling: a1$/);
  });

  test('that cannot be made leaves the others, and a zero position is not among them', () => {
    const twins = twinsOf(diagramOf(BASE), ['zero move b2 c3', 'remove d4', 'move b2 h2']);
    expect(twins.map(({ letter, number, problem }) => [letter, number, problem.fault])).toEqual([
      ['a', 1, undefined],
      ['b', 2, 'There is no piece on d4.'],
      ['c', 3, expect.stringContaining('in check')],
    ]);
  });

  test('on another board or under another rule is solved there', () => {
    const position = loadGame('flat').position('white: Ka3 Rh4 Rh6; black: Kb5 Pc5 Pc6');
    const info = position.solve({ stipulation: '#2', twins: ['board cylinder option null-move=on'] });
    expect(info.twins).toMatchObject([
      {
        game: 'cylinder',
        options: { 'null-move': 'on' },
        solutions: [{ moves: ['Rh4', 'Ka5', 'R4h5#'], zugzwang: true }],
      },
    ]);
    expect(info.solutions.map(({ moves }) => moves[0])).not.toContain('Rh4');
  });
});
