import { describe, expect, test } from 'vitest';
import { loadGame } from '../../src/games/registry.ts';
import { PIECE_KINDS } from '../../src/rules/pieces.ts';
import { gameOf, longMoves, positionOf, refusal, targets } from '../support.ts';

const ADDED = PIECE_KINDS.filter((kind) => !'KQRBNP'.includes(kind));

describe('a piece in Betza’s notation', () => {
  test.each([
    ['4-6-10 G=D', 'X', 'a2 b2 c2 d2 e2 f2 g2 h2 i2 j2'],
    ['4-6-10 G=A', 'k3', 'c1 j5 m3 s3'],
    ['4-6-10 G=C', 'X', 'b4 d4 f4 h4 j4 k3 l3 m3 n3 o3 p3 q3 r3 s3 t3'],
    ['flat G=fN', 'd4', 'c6 e6'],
    ['flat G=fsN', 'd4', 'b5 f5'],
    ['flat G=fhN', 'd4', 'b5 c6 e6 f5'],
    ['flat G=hrN', 'd4', 'b5 c2 e6 f3'],
    ['flat G=hlN', 'd4', 'b3 c6 e2 f5'],
    ['globe-3 G=brF3', 'b1', 'X e2 f1'],
    ['globe-2 G=D', 'h1', 'b1 d1 f1 h3'],
  ])('in %s goes from %s to %s', (spec, cell, expected) => {
    expect(targets(positionOf(spec, `white: G${cell}`), cell)).toBe(expected);
  });

  test('goes level with s, also to the opposite meridian', () => {
    expect(targets(positionOf('3-4-4-4 G=sB', 'white: Gh4'), 'h4')).toContain('d4');
  });

  test('enters no pole if it is a pawn', () => {
    expect(targets(positionOf('globe-3 P=W', 'white: Pa1'), 'a1')).toBe('a2 b1 h1');
  });

  test.each(['4-6-10', '5-6-6', '3-4-5-4', 'globe-2', 'globe-3', 'cylinder', 'flat', 'torus', 'total', 'jester'])(
    'is the board’s own as N, R, B or Q on %s',
    (id) => {
      const [own, written] = [id, `${id} N=N R=R B=B Q=Q`].map((spec) => {
        const game = gameOf(spec);
        const { board } = game;
        const keyOf = ({ to, via, quiet, captures, attacks }) => [to, quiet, captures, attacks, via].join();
        // A prime stride meets every file, rank and level of the stack.
        const cells = board.cells.filter(({ index }) => board.cells.length <= 100 || index % 11 === 0);
        return ['N', 'R', 'B', 'Q'].flatMap((kind) =>
          cells.map(({ index }) =>
            [...new Set(game.routes({ kind, player: 0 }, index).map(keyOf))].toSorted().join(' '),
          ),
        );
      });
      expect(written).toEqual(own);
    },
  );

  test('may be one of 24 kinds, each with its own move and its promotion', () => {
    const spec = ['flat', ...ADDED.map((kind, index) => `${kind}=${index % 2 === 0 ? 'W' : 'F'}`)].join(' ');
    expect(gameOf(spec).kinds).toHaveLength(24);
    expect(longMoves(positionOf(spec, 'white: Pa7'))).toHaveLength(22);
    expect(ADDED.map((kind) => targets(positionOf(spec, `white: ${kind}a1`), 'a1'))).toEqual(
      ADDED.map((_, index) => (index % 2 === 0 ? 'a2 b1' : 'b2')),
    );
  });
});

test.each([
  ['flat G=', 'at character 1 of its move: there is no move'],
  ['flat G=WxQ', 'at character 2 of its move: "x" is no modifier'],
  ['flat G=Qm', 'at character 3 of its move: "m" needs a capital letter after it'],
  ['flat G=WE', 'at character 2 of its move: "E" is no step or leap'],
  ['flat G=3', 'at character 1 of its move: "3" is no step or leap'],
  ['flat G=L', 'at character 1 of its move: programs disagree on L. Write C for the camel'],
  ['flat G=RJ', 'at character 2 of its move: programs disagree on J. Write Z for the zebra'],
  ['flat G=NpgR', 'at character 2 of its move: a move cannot hop by both p and g'],
  ['flat G=pW', 'at character 1 of its move: pW has no cell between its ends to hop over'],
  ['flat G=pnD', 'at character 1 of its move: pnD cannot both hop and be blocked'],
  [`flat G=${'W'.repeat(101)}`, 'at character 101 of its move: a move has 100 characters at most'],
  ['flat X=Q', 'X is the name of a pole'],
  ['flat Y=R', 'Y is the name of a pole'],
  ['flat G=Q G=R', 'The piece G is given two different moves'],
  ...['C', 'Z', 'NN', 'nN'].map((move) => [`jester G=${move}`, `${move} has no meaning on this board`]),
  ['torus G=iW', 'iW is for a starting cell, and this board has no array'],
  ['torus P=fW', 'There can be no piece P'],
  ['flat aim=losing choice=unambiguous', 'each has its own way of winning'],
  ['flat aim=losing turns=italian', 'turns=italian cannot be combined with aim=losing: aim=losing has no check'],
  ['flat choice=unambiguous must-check=on', 'choice=unambiguous has no check'],
  ['flat turns=synchronous kamikaze=on', 'kamikaze=on is for moves made in turn'],
  ['flat stalemate=fewer', 'stalemate=fewer means nothing without aim=losing'],
  ['4-6-10 grid=on', 'its blocks need eight files and eight ranks of squares'],
  ['jester turns=progressive', 'turns=progressive is for two players'],
])('%s is refused', (spec, words) => {
  expect(refusal(() => gameOf(spec))).toEqual({ code: 'bad-option', message: expect.stringContaining(words) });
});

test.each([
  ['one piece', 'torus', { G: 'pQ'.repeat(50) }, /"G=.*would not fit in memory\. A digit/],
  [
    'pieces that each fit alone',
    'total',
    Object.fromEntries(ADDED.map((kind) => [kind, 'pQ'])),
    /with those of the pieces before it/,
  ],
])('the routes of %s are refused on loading, before any is made', (_, id, pieces, words) => {
  expect(refusal(() => loadGame(id, pieces))).toEqual({ code: 'too-large', message: expect.stringMatching(words) });
});

test('a pawn may stand nowhere on a board that has none', () => {
  const game = loadGame('cube');
  expect(game.board.cells.filter(({ index }) => game.mayStand({ kind: 'P', player: 0 }, index))).toEqual([]);
});
