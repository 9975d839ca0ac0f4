import { describe, expect, test } from 'vitest';
import { boardNotes } from '../../src/app/model/card.ts';
import { range } from '../../src/base/numbers.ts';
import { findGame } from '../../src/games/registry.ts';
import { BOARD_FAMILIES, sizedId } from '../../src/games/sized.ts';
import { centresOf, nameOf } from '../../src/geometry/board.ts';
import { RESTING_SHAPE } from '../../src/geometry/surface.ts';
import { distance } from '../../src/geometry/vector.ts';
import { countShapes, reachOf } from '../../src/lab/reach.ts';
import { perft } from '../../src/rules/perft.ts';
import { symmetriesOf } from '../../src/rules/symmetry.ts';
import { gameOf, positionOf, refusal, targets } from '../support.ts';

const counts = (position, depth) => range(depth).map((less) => perft(position, less + 1));

test.each([
  ['rectangle-8x8', 'flat'],
  ['cylinder-8x8', 'cylinder'],
  ['globe-8x8', 'globe-3'],
  ['stack-4', 'total'],
])('%s plays as %s', (sized, released) => {
  expect(counts(positionOf(sized), 2)).toEqual(counts(positionOf(released), 2));
});

const army = (rank, pawns, kinds) =>
  [...kinds]
    .flatMap((kind, file) => [`${kind}${'abcdefghij'[file]}${rank}`, `P${'abcdefghij'[file]}${pawns}`])
    .join(' ');

test.each([
  ['Gardner’s minichess', 'rectangle-5x5', 5, 'RNBQK', [7, 53, 506, 4775]],
  ['Los Alamos chess', 'rectangle-6x6', 6, 'RNQKNR', [10, 100, 1212, 14332]],
  ['Capablanca chess', 'rectangle-10x8 A=BN C=RN', 8, 'RNABQKBCNR', [28, 784, 25228]],
])('%s has its known counts', (_, spec, ranks, kinds, known) => {
  const position = positionOf(spec, `white: ${army(1, 2, kinds)}; black: ${army(ranks, ranks - 1, kinds)}`);
  expect(counts(position, known.length)).toEqual(known);
});

describe('the Möbius band', () => {
  /** Where steps of one size go on the plane that covers the band. */
  function byUnrolling(files, ranks, from, [across, up], most) {
    const reached = [];
    for (let step = 1; step <= most; step++) {
      const [x, y] = [(from % files) + step * across, Math.floor(from / files) + step * up];
      const laps = Math.floor(x / files);
      const cell = (laps % 2 === 0 ? y : ranks - 1 - y) * files + x - laps * files;
      if (y < 0 || y >= ranks || cell === from) break;
      reached.push(cell);
    }
    return reached;
  }
  const around = (a, b) =>
    [1, -1].flatMap((x) =>
      [1, -1].flatMap((y) => [
        [a * x, b * y],
        [b * x, a * y],
      ]),
    );
  const sorted = (cells) => [...new Set(cells)].toSorted((a, b) => a - b);

  test.each([
    [8, 4],
    [7, 5],
    [3, 6],
    [12, 8],
  ])('of %i by %i moves pieces as its unrolling does', (files, ranks) => {
    const game = gameOf(`mobius-${files}x${ranks} C=C S=NN T=ffN`);
    const ways = {
      R: [around(1, 0), 99],
      B: [around(1, 1), 99],
      K: [[...around(1, 0), ...around(1, 1)], 1],
      N: [around(1, 2), 1],
      C: [around(1, 3), 1],
      S: [around(1, 2), 99],
      T: [
        [
          [1, 2],
          [-1, 2],
        ],
        1,
      ],
    };
    for (const [kind, [steps, most]] of Object.entries(ways))
      for (const from of range(files * ranks))
        expect(
          sorted(reachOf(game, new Map([[from, { kind, player: 0 }]]), from)),
          `${kind}${nameOf(game.board, from)}`,
        ).toEqual(sorted(steps.flatMap((step) => byUnrolling(files, ranks, from, step, most))));
  });

  test('has one rim, and the symmetries of a ring twice as long', () => {
    const game = gameOf('mobius-8x4');
    expect(game.board.graph.oneSided).toBe(true);
    expect(game.board.cells.filter(({ neighbours }) => neighbours.length === 3)).toHaveLength(16);
    expect(symmetriesOf(game)).toHaveLength(32);
  });

  test('meets itself at the seam', () => {
    const surface = gameOf('mobius-8x4').board.surface(RESTING_SHAPE);
    const [last, first] = [surface.pose({ cell: 7, at: [8, 1, 0] }), surface.pose({ cell: 24, at: [0, 3, 0] })];
    expect(distance(last.point, first.point)).toBeLessThan(1e-9);
    expect(distance(last.normal, first.normal)).toBeCloseTo(2, 3);
  });
});

test('with an odd number of files, a line ends on the pole', () => {
  expect(targets(positionOf('globe-5x3', 'white: Ra2 Nb2 Ne2'), 'a2')).toBe('X Y a1 a3');
  expect(targets(positionOf('globe-6x3', 'white: Ra2 Nb2 Nf2'), 'a2')).toBe('X Y a1 a3 d1 d2 d3');
  expect(targets(positionOf('globe-5x3', 'white: RX'), 'X').split(' ')).toHaveLength(16);
  expect(targets(positionOf('globe-5x3', 'white: BX'), 'X').split(' ')).toHaveLength(16);
});

test.each([
  ['goldberg-1x0', '12 pentagons', 120],
  ['goldberg-1x1', '12 pentagons and 20 hexagons', 120],
  ['goldberg-2x1', '12 pentagons and 60 hexagons', 60],
  ['goldberg-3x0', '12 pentagons and 80 hexagons', 120],
  ['prism-7x3', '21 squares and 2 heptagons', 28],
])('%s has %s', (id, shapes, symmetries) => {
  const game = gameOf(id);
  expect([countShapes(game.board), game.board.form, symmetriesOf(game).length]).toEqual([shapes, 'ball', symmetries]);
});

const CORNERS = BOARD_FAMILIES.flatMap((family) =>
  ['least', 'usual'].map((size) =>
    sizedId(
      family,
      family.dimensions.map((dimension) => dimension[size]),
    ),
  ),
);

test.each([...CORNERS, 'stack-5'])('%s has cells apart in both views, and a card', (id) => {
  const game = gameOf(id);
  const { board } = game;
  for (const points of [centresOf(board), board.places.map(({ index }) => board.chart.centre(index))])
    expect(new Set(points.map((point) => point.map((part) => part.toFixed(3)).join())).size).toBe(board.places.length);
  expect(boardNotes(game).filter(({ pieces }) => pieces).length).toBeGreaterThan(2);
});

test('five levels have en passant', () => {
  const position = positionOf('stack-5', 'white: Ka1:1 Pe2:1; black: Kh8:1');
  expect(targets(position, 'e2:1')).toContain('e4:4');
  expect(targets(position, 'e2:1')).not.toContain('e4:5');
});

test('a name is read as people write it', () => {
  expect(['Möbius 8×4', 'MOEBIUS-8X4', 'mobius-08x4'].map((name) => findGame(name).id)).toEqual(
    Array(3).fill('mobius-8x4'),
  );
  expect(findGame('goldberg-2-1').id).toBe('goldberg-2x1');
});

test.each([
  ['cylinder-2x8', 'A cylinder has from 3 to 23 files, not 2.'],
  ['stack-6', 'A stack has from 2 to 5 levels, not 6.'],
  ['prism-8', 'A prism is given by its sides and rings, as in prism-10x5.'],
  ['rectangle-23x23', 'Rectangle 23×23 would have 529 cells, and a board has 512 at most.'],
  ['torus-23x22', 'has lines of 506 cells'],
])('%s is refused', (id, message) => {
  expect(refusal(() => gameOf(id)).message).toContain(message);
});
