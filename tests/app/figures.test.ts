import { describe, expect, test } from 'vitest';
import { wildMovesLayer } from '../../src/app/illustrate/opening.ts';
import { compose, figureOf } from '../../src/drawing/pieces.ts';
import { homeOf } from '../../src/drawing/home.ts';
import { glyphOf, modelOf } from '../../src/drawing/glyphs.ts';
import { FIGURE_HEIGHTS, figureGeometry } from '../../src/app/scene/figure-geometry.ts';
import { layOut } from '../../src/app/scene/layout.ts';
import { leaning, standings } from '../../src/app/scene/stance.ts';
import { tileFinishes } from '../../src/app/scene/tile-finish.ts';
import { cellNamed, nameOf, restingShapeOf } from '../../src/geometry/board.ts';
import { cross, distance, dot, flatten, normalise } from '../../src/geometry/vector.ts';
import { startPosition } from '../../src/notation/position.ts';
import { READY_MADE } from '../../src/rules/betza/ready-made.ts';
import { gameOf } from '../support.ts';

const figureFor = (moves) => figureOf(gameOf(`flat T=${moves}`), { kind: 'T', player: 0 });

function displayOf(id, pose = {}) {
  const game = gameOf(id);
  const layout = layOut(game.board, { ...restingShapeOf(game.board), ...pose });
  return { game, layout, picture: compose(game, startPosition(game).setup.pieces) };
}

describe('figures', () => {
  test.each(Object.entries(READY_MADE))('%s is a %s, which stands on its cell at its stated height', (moves, name) => {
    expect(modelOf(figureFor(moves))).toBe(name);
    const geometry = figureGeometry(name);
    geometry.computeBoundingBox();
    const { min, max } = geometry.boundingBox;
    expect(min.y).toBeCloseTo(0, 2);
    expect(Math.abs(max.y - FIGURE_HEIGHTS[name])).toBeLessThan(0.1);
    expect(Math.max(-min.x, max.x, -min.z, max.z)).toBeLessThan(0.6);
    expect(geometry.getAttribute('normal').array.every(Number.isFinite)).toBe(true);
  });

  test('no two ready-made pieces share a glyph, and any other piece is lettered', () => {
    const glyphs = Object.keys(READY_MADE).map((moves) => glyphOf(figureFor(moves)).parts.join());
    expect(new Set(glyphs).size).toBe(glyphs.length);
    expect(modelOf(figureFor('DA'))).toBe('lettered');
  });
});

describe('a Möbius band', () => {
  const { game, layout, picture } = displayOf('mobius-15x6');
  const kingOf = (side) =>
    standings(layout, picture).filter(({ figure }) => figure.kind === 'K' && figure.side === side);

  test('shows a piece on both faces, foot to foot', () => {
    expect(standings(layout, picture)).toHaveLength(2 * picture.figures.length);
    const [front, back] = kingOf('white');
    expect(dot(front.normal, back.normal)).toBeCloseTo(-1);
    expect(distance(front.point, back.point)).toBeCloseTo(layout.thickness);
  });

  test.each([0, 1])('is first seen by player %i with the king upright', (player) => {
    const home = homeOf(game, player);
    const up = normalise(flatten(home.up, home.from));
    const gaze = { toward: home.from, up, right: cross(up, home.from) };
    const king = kingOf(game.players[player]).find(({ normal }) => dot(normal, home.from) > 0);
    expect(dot(leaning(king, FIGURE_HEIGHTS.king, gaze).axis, up)).toBeGreaterThan(0.5);
  });
});

describe.each([2, 3, 4, 5])('a stack of %i', (levels) => {
  const column = Array.from({ length: levels }, (_, level) => `d4:${level + 1}`);
  const pointsOf = ({ layout }) => column.map((name) => layout.centres[cellNamed(layout.board, name)].point);

  test('has room for a king between its levels', () => {
    const display = displayOf(`stack-${levels}`);
    const heights = pointsOf(display).map(([, y]) => y);
    const [king] = standings(display.layout, display.picture).filter(({ figure }) => figure.kind === 'K');
    for (const [level, height] of heights.slice(1).entries())
      expect(height - heights[level]).toBeGreaterThan(king.size * FIGURE_HEIGHTS.king);
  });

  test('gives each level its own part of a square, from above', () => {
    const places = pointsOf(displayOf(`stack-${levels}`, { nesting: 1 })).map(([x, , z]) => [x, 0, z]);
    const gaps = places.flatMap((place, index) => places.slice(0, index).map((other) => distance(place, other)));
    expect(Math.min(...gaps)).toBeGreaterThan(0.25);
    expect(Math.max(...gaps)).toBeLessThan(1);
  });
});

test('over a dark page, glass is light enough to show a black piece', () => {
  const { picture } = displayOf('total');
  const finishes = tileFinishes(picture, 0, { isDimmed: () => false, inPlay: 1, frosted: false, dark: true });
  const greens = ['d4:2', 'e4:2']
    .map((name) => finishes[cellNamed(picture.board, name)])
    .map(({ tile, opacity }) => opacity * Number.parseInt(tile.slice(3, 5), 16));
  expect(Math.min(...greens)).toBeGreaterThan(110);
});

test('an array’s first checks and captures are drawn, unless there are none or too many', () => {
  const game = gameOf('4-6-10');
  const ends = wildMovesLayer(startPosition(game)).trails.map(({ cells }) => nameOf(game.board, cells.at(-1)));
  expect(ends.toSorted().join(' ')).toBe('b4 f4 f4 j4 m3 n3 q3 r3');
  expect(wildMovesLayer(startPosition(gameOf('flat')))).toBeUndefined();
  expect(wildMovesLayer(startPosition(gameOf('5-6-6')))).toBeUndefined();
});
