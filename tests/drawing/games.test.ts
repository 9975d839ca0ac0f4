import { describe, expect, test } from 'vitest';
import { filmOfLap, filmOfLine } from '../../src/drawing/diagram/film.ts';
import { projectorOf } from '../../src/drawing/diagram/projector.ts';
import { markupOf } from '../../src/drawing/markup.ts';
import { loadGame } from '../../src/games/registry.ts';
import { cellNamed, nameOf } from '../../src/geometry/board.ts';
import { loadGame as loadPublicGame, replay } from '../../src/index.ts';
import { piecesFrom, viewingOf } from '../../src/library/diagrams.ts';
import { splitGames } from '../../src/notation/pgn/split.ts';
import { readChapter } from '../../src/notation/study/read.ts';
import { elementsOf, valuesOf } from './checks.ts';

const filmOf = (pgn) => filmOfLine(readChapter(splitGames(pgn)[0]).chapter);

function lapOf(id, position, from) {
  const game = loadGame(id);
  const film = filmOfLap(game, piecesFrom(game, position), cellNamed(game.board, from));
  return { game, film, cells: film[0].travel.journeys[0].path.cells.map((cell) => nameOf(game.board, cell)) };
}

describe('an animation', () => {
  test('of a lap goes round a clear great circle, always in sight on one side or the other', () => {
    const { game, film, cells } = lapOf('4-6-10', 'white: Re2 KX', 'e2');
    expect([cells[0], cells.at(-1), new Set(cells).size, cells.includes('X')]).toEqual(['e2', 'e2', 12, false]);
    const draw = projectorOf(game, viewingOf(game, { view: 'solid', names: false }), film, { style: 'colour' });
    const rooks = [0, 0.25, 0.5, 0.75].map(
      (share) => /data-piece="white Re2"><g transform="([^"]*)"/.exec(markupOf(draw(share * film.length).svg))[1],
    );
    expect(new Set(rooks).size).toBe(4);
  });

  test('of a piece with no closed line goes there and back', () => {
    expect(lapOf('flat', 'white: Ra1 Ka2 Nd1', 'a1').cells).toEqual(['a1', 'b1', 'c1', 'b1', 'a1']);
    expect(() => lapOf('flat', undefined, 'a1')).toThrow('The rook on a1 has nowhere to go.');
  });

  test('of a game has frames of one size, and rests on the mate', () => {
    const film = filmOf('1. f3 e5 (1... e6) 2. g4 Qh4# 0-1');
    expect(film.filter(({ travel }) => !travel).map(({ words }) => words)).toEqual([
      '',
      '1. f3',
      '1… e5',
      '2. g4',
      '2… Qh4#',
    ]);
    expect(film.at(-1).picture.marks.map(({ kind }) => kind)).toContain('check');
    const game = loadGame('flat');
    const draw = projectorOf(game, viewingOf(game, {}), film, {
      style: 'colour',
      stipulation: 'The shortest game of all',
    });
    expect(draw(0).height).toBe(draw(film.length - 1).height);
  });

  test('moves both pieces of a synchronous turn at once', () => {
    const film = filmOf('[Options "turns=synchronous"]\n\n1. e4 {first} d5 *');
    expect(new Set(film.flatMap(({ travel }) => travel?.journeys.length ?? []))).toEqual(new Set([2]));
  });
});

test('a page sees each step from its own viewpoint, unless it is told another', () => {
  const figureOf = (view, options) => {
    const [game] = replay(`[Variant "4-6-10"]\n[Position "white: KX; black: KY"]\n\n{[%view ${view}]} *`);
    return /<figure>.*<\/figure>/.exec(game.page({ view: 'solid', back: false, names: false, ...options }))[0];
  };
  const own = figureOf('camera=30:45:0:1');
  expect(figureOf('camera=-90:0:0:1', { from: '30,45' })).toBe(own);
  expect(figureOf('camera=-90:0:0:1')).not.toBe(own);
});

test('a page draws what a step also shows, as a diagram draws a piece’s routes', () => {
  const position = 'white: Ka1 Rd4; black: Kh8';
  const marksIn = (markup) => valuesOf(markup, 'data-mark');
  const shown = (show) => marksIn([...replay(`[Position "${position}"]\n\n{[%show ${show}]} *`)][0].page());
  const routes = (cell) => marksIn(loadPublicGame('flat').diagram({ position, routes: cell }));
  expect(routes('d4').length).toBeGreaterThanOrEqual(14);
  expect(shown('tool=moves cell=d4')).toEqual(routes('d4'));
  expect(shown('tool=moves cell=z9')).toEqual(routes('a1'));
  expect(shown('tool=table')).toEqual([]);
});

test('a page has the moves, the comments as text, and a diagram where there is something to see', () => {
  const [game] = replay(
    '[White "<i>A</i>"]\n[Black "B"]\n\n1. f3 {<script>alert(1)</script> [%cal Ge7e5]} e5 (1... e6 $6 2. d4) 2. g4 Qh4# 0-1',
  );
  const page = game.page({ style: 'print' });
  expect([...elementsOf(page)].filter((name) => ['script', 'i', 'link', 'img'].includes(name))).toEqual([]);
  const text = page.replaceAll(/<(svg|head)[^]*?<\/\1>/g, '|').replaceAll(/(<[^>]*>| )+/g, ' ');
  expect(text).toContain('&lt;i&gt;A&lt;/i&gt; v B');
  expect(text).toContain(
    '1. f3 &lt;script&gt;alert(1)&lt;/script&gt; | 1… e5 1… e6?! 2. d4 2. g4 Qh4# | 0–1 Black wins by checkmate',
  );
  expect(valuesOf(page, 'data-end')).toEqual(['arrow']);
});
