import { describe, expect, test } from 'vitest';
import { parsePublicAddress } from '../../src/base/site.ts';
import { surroundOf } from '../../src/drawing/diagram/diagram.ts';
import { layOut } from '../../src/drawing/diagram/layout.ts';
import { fontWarning, wrapped } from '../../src/drawing/diagram/lettering.ts';
import { sizeAt } from '../../src/drawing/diagram/sizes.ts';
import { hatchingsOf } from '../../src/drawing/hatching.ts';
import { markupOf } from '../../src/drawing/markup.ts';
import { GUESSED } from '../../src/drawing/palette.ts';
import { compose } from '../../src/drawing/pieces.ts';
import { widthOf } from '../../src/drawing/typeface.ts';
import * as registry from '../../src/games/registry.ts';
import { extentOf } from '../../src/geometry/plane.ts';
import { loadGame } from '../../src/index.ts';
import { piecesFrom, viewingOf } from '../../src/library/diagrams.ts';
import { elementsOf, expectPrintable, valuesOf } from './checks.ts';

const platesOf = (id, options) => {
  const game = registry.loadGame(id);
  return layOut(game, viewingOf(game, { view: 'solid', ...options }), []).plates.map(({ plate }) => plate);
};

test.each([
  ['4-6-10', 'solid'],
  ['4-6-10', 'net'],
  ['total', 'solid'],
  ['jester', 'map'],
  ['xiangqi', 'map'],
])('the %s board’s %s can be printed', (id, view) => expectPrintable(loadGame(id), view));

test('a ruled board has no line under its cells but round its rim, since one would show between them', () => {
  const [, outline] = /<path d="([^"]*)" fill="none"/.exec(loadGame('xiangqi').diagram());
  expect(outline.match(/M/g)).toHaveLength(2 * (9 + 10));
});

describe('a solid', () => {
  test('with nothing on it, 4-6-10 shows the cover’s 13 squares, 8 hexagons and 4 decagons on each side', () => {
    const sides = platesOf('4-6-10').map(({ faces, sheet }) => faces.map(({ cell }) => sheet.board.cells[cell]));
    for (const cells of sides)
      expect([4, 6, 10].map((count) => cells.filter((cell) => cell.sides === count).length)).toEqual([13, 8, 4]);
    expect(new Set(sides.flat()).size).toBe(50);
  });

  test.each(['f2', '33,-21', '200,80,45'])('seen from %s, every cell has a place for a piece', (from) => {
    const [front, back] = platesOf('4-6-10', { from }).map(({ sheet }) => sheet.stands);
    expect(front.filter((stands, cell) => stands.length + back[cell].length === 0)).toEqual([]);
  });

  test('a torus seen from its side hides the wall of its hole, though that faces the viewer', () => {
    const [{ sheet }] = platesOf('torus', { from: '0,0', back: false });
    const ranks = sheet.board.cells.filter(({ index }) => sheet.stands[index].length > 0).map(({ rank }) => rank);
    expect(new Set(ranks)).toEqual(new Set([3, 4, 5, 6]));
  });

  test.each([undefined, '45,10', '0,90'])('no level of a stack lies over another, seen from %s', (from) => {
    const [{ faces, sheet }] = platesOf('total', { from });
    const extents = [1, 2, 3, 4].map((level) =>
      extentOf(
        faces.filter(({ cell }) => sheet.board.cells[cell].level === level).flatMap(({ loops }) => loops.flat()),
      ),
    );
    for (const level of [1, 2, 3]) expect(extents[level].high).toBeLessThan(extents[level - 1].low);
  });
});

describe('the print style', () => {
  test.each(['4-6-10', '3-4-5-4', '5-6-6', 'globe-3', 'glinski'])('%s has a hatching for each kind of cell', (id) => {
    const { board } = registry.loadGame(id);
    const kinds = new Set(board.cells.map(({ chequer, sides }) => chequer ?? sides));
    expect(new Set(hatchingsOf(board)).size).toBe(kinds.size);
  });

  test('each of a rook’s five circles has its own dashes', () => {
    const svg = loadGame('4-6-10').diagram({ position: 'white: Re2', routes: 'e2', style: 'print' });
    expect(valuesOf(svg, 'data-trail')).toHaveLength(5);
    // The first is unbroken.
    expect(new Set(valuesOf(svg, 'stroke-dasharray')).size).toBe(4);
  });

  test('a guess at a hidden piece is dotted, and is in the key', () => {
    const game = registry.loadGame('flat');
    const picture = compose(game, piecesFrom(game, 'black: Ke8'));
    const figures = picture.figures.map((figure) => ({ ...figure, side: GUESSED }));
    const [{ sign, text }] = surroundOf(game, { ...picture, figures }, { style: 'print' }).key;
    expect([text, valuesOf(markupOf(sign), 'stroke-dasharray').length]).toEqual(['a guess', 1]);
  });

  test('the regions of a torus are outlined in the round', () => {
    const svg = loadGame('torus', { grid: 'on' }).diagram({
      view: 'solid',
      style: 'print',
      back: false,
      names: false,
      position: '',
    });
    expect(valuesOf(svg, 'stroke-width')).toContain('6.5');
  });

  test.each([
    ['flat', 'white: Ka1 Rb1 Pc2; black: Kh8', ['(3 + 1)']],
    ['jester', undefined, ['18', '18', '18']],
  ])('the pieces of %s are counted', (id, position, count) => {
    const game = registry.loadGame(id);
    const surround = surroundOf(game, compose(game, piecesFrom(game, position)), { style: 'print' });
    expect(surround.count.map(({ text }) => text)).toEqual(count);
  });
});

describe('words', () => {
  test('stay text, whatever they hold', () => {
    const text = '</title><script>alert("&")</script>\u0000\uD800 象棋';
    const svg = loadGame('flat').position().diagram({ caption: text, stipulation: text });
    expect(elementsOf(svg)).toEqual(new Set(['svg', 'title', 'desc', 'rect', 'g', 'path', 'text']));
    expect(svg).toContain('<title>&lt;/title&gt;&lt;script&gt;alert(&quot;&amp;&quot;)&lt;/script&gt;');
    expect(svg).not.toMatch(/[\p{Cc}\p{Cs}]/u);
    expect([fontWarning(text), fontWarning('Šašek\nи Λάμπρος')]).toEqual([expect.stringContaining('font'), undefined]);
  });

  test('are wrapped to their width, with none lost', () => {
    const text = `A caption with ${'W'.repeat(40)} in the middle of it`;
    const lines = wrapped(text, 12);
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(12);
    expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  });
});

test.each([
  ['flat', { view: 'net' }, /flat already/],
  ['torus', { view: 'net' }, /Only a convex/],
  ['flat', { view: 'cube' }, /map, solid or net, not "cube"/],
  ['flat', { map: 'hemispheres' }, /Only a ball/],
  ['4-6-10', { from: '10,95' }, /longitude and a latitude/],
  ['4-6-10', { from: 'z9' }, /z9/],
  ['4-6-10', { routes: 'a3' }, /no piece on "a3"/],
  ['4-6-10', { caption: 'x'.repeat(501) }, /500 characters/],
  ['4-6-10', { names: 'yes' }, /"names" must be true or false/],
])('a diagram of %s is refused %j', (id, options, message) => {
  expect(() => loadGame(id).diagram(options)).toThrow(message);
});

test('a picture in pixels keeps its shape, within its limits', () => {
  expect(sizeAt(3000, { width: 300, height: 200 }, 'png')).toEqual([3000, 2000]);
  expect(() => sizeAt(12_000, { width: 100, height: 200 }, 'png')).toThrow('from 16 to 8,000');
  expect(() => sizeAt(NaN, { width: 100, height: 100 }, 'gif')).toThrow('from 16 to 2,000');
});

test('a public address is read as people type it', () => {
  const typed = ['example.org', ' https://example.org/chess?embed#/play/flat ', 'example.org:81/a/index.html'];
  expect(typed.map(parsePublicAddress)).toEqual([
    'https://example.org/',
    'https://example.org/chess/',
    'https://example.org:81/a/index.html',
  ]);
  for (const text of ['javascript:alert(1)', 'my site', ''])
    expect(() => parsePublicAddress(text)).toThrow('web address');
});
