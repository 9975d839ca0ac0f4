import { describe, expect, test } from 'vitest';
import { boardNotes } from '../../src/app/model/card.ts';
import { setsOf } from '../../src/app/model/play/presets.ts';
import { RIVALS, rivalRules } from '../../src/games/families/rivals/index.ts';
import { boardOptions, makeOptions } from '../../src/games/options.ts';
import { nameOf } from '../../src/geometry/board.ts';
import { openingOf } from '../../src/lab/design/opening.ts';
import { pieceFactsOf } from '../../src/lab/design/piece-facts.ts';
import { whyIllegal } from '../../src/rules/illegal.ts';
import { shortestTo } from '../../src/rules/inspect.ts';
import { makeRules } from '../../src/rules/make-rules.ts';
import { pathOf } from '../../src/rules/routes.ts';
import { symmetriesOf } from '../../src/rules/symmetry.ts';
import { gameOf, positionOf, refusal, targets } from '../support.ts';

const routesOf = (rules, kind) =>
  rules.board.cells.map(({ index }) =>
    rules
      .routes({ kind, player: 0 }, index)
      .map(({ via, to }) => [...via, to].join())
      .toSorted(),
  );

const reach = (spec, text) => targets(positionOf(spec, text), /^white: .(\w+)/.exec(text)[1]);

const offered = (spec) =>
  boardOptions(gameOf(spec), false).map(({ name, values }) => `${name}=${values.map(({ value }) => value).join('|')}`);

describe.each([
  ['4-6-10 knight=usual', 'N', 540, 300],
  ['4-6-10 knight=returning', 'N', 240, 0],
  ['4-6-10 knight=bent', 'N', 600, 0],
  ['4-6-10 knight=lame', 'N', 540, 300],
  ['4-6-10 bishop=blocked', 'B', 810, 0],
  ['4-6-10 bishop=short', 'B', 240, 0],
  ['5-6-6 knight=lame', 'N', 240, 0],
  ['5-6-6 bishop=blocked', 'B', 240, 0],
  ['5-6-6 bishop=short', 'B', 180, 0],
  ['5-6-6 bishop=weaving', 'B', 312, 0],
  ['3-4-5-4 knight=returning', 'N', 120, 0],
  ['3-4-5-4 knight=bent', 'N', 720, 0],
  ['3-4-5-4 bishop=weaving', 'B', 1170, 0],
])('%s', (spec, kind, moves, oneWay) => {
  test(`has ${moves} moves, of which ${oneWay} cannot be retraced`, () => {
    expect(pieceFactsOf(gameOf(spec), kind)).toMatchObject({ moves, oneWay });
  });

  test('keeps every symmetry of the solid', () => {
    expect(symmetriesOf(gameOf(spec))).toHaveLength(120);
  });
});

test.each([
  ['knight', 'returning'],
  ['knight', 'bent'],
  ['bishop', 'blocked'],
  ['bishop', 'short'],
  ['bishop', 'weaving'],
])('on squares, %s=%s is the ordinary piece', (name, value) => {
  const flat = gameOf('flat');
  const rival = makeRules(rivalRules(flat.board, { [name]: value }));
  for (const kind of 'QBN') expect(routesOf(rival, kind)).toEqual(routesOf(flat, kind));
});

test('the returning knight never meets a decagon, and the bent one goes from a pole to the equator', () => {
  expect(reach('4-6-10 knight=returning', 'white: Nb1')).toBe('d2 e1 i1 j2 k3 l3');
  expect(reach('4-6-10 knight=returning', 'white: NX')).toBe('');
  expect(reach('4-6-10 knight=bent', 'white: NX')).toBe('k3 l3 m3 n3 o3 p3 q3 r3 s3 t3');
});

test('the lame knight is blocked where it turns, unless it has another way', () => {
  const leaps = (pawns) => reach('4-6-10 knight=lame', `white: NX ${pawns}`);
  expect(leaps('Pb1')).toBe('b2 d2 d3 f2 f3 h2 h3 j2 j3');
  expect(leaps('Pa1')).toBe('b2 b3 d2 d3 f2 f3 h2 h3 j2 j3');
  expect(leaps('Pa1 Pc1')).toBe('b3 d2 d3 f2 f3 h2 h3 j2 j3');
});

describe('the blocked bishop', () => {
  const spec = '4-6-10 bishop=blocked';

  test('needs both sides of an edge empty, as does the queen', () => {
    const ring = 'Pb1 Pd1 Pf1 Ph1 Pj1';
    expect(reach('4-6-10', `white: BX ${ring}`)).not.toBe('');
    expect(reach(spec, `white: BX ${ring}`)).toBe('');
    expect(reach(spec, `white: QX ${ring}`)).toBe(reach(spec, `white: RX ${ring}`));
    expect(reach(spec, 'white: BX Pa1 Pc1 Pe1 Pg1 Pi1')).toBe('');
  });

  test('pins a piece beside its way', () => {
    const position = positionOf(spec, 'white: KX Rb1 Pj1 Pc1 Pe1 Pg1 Pi1; black: Ka3 Ba2');
    expect(position.isInCheck()).toBe(false);
    expect(targets(position, 'b1').split(' ')).toEqual(['a1', 'a2']);
  });

  test('is drawn along its line, and a refusal names the piece beside it', () => {
    const position = positionOf(spec, 'white: BX Pa1 Pc1 Pe1 Pg1 Pi1');
    const { board } = position.rules;
    const [from, to] = ['X', 'a2'].map((name) => board.find(name).index);
    const route = shortestTo(position.rules.routes({ kind: 'B', player: 0 }, from), to);
    expect(pathOf(from, route).cells.map((cell) => nameOf(board, cell))).toEqual(['X', 'a2']);
    expect(whyIllegal(position, from, to)).toMatchObject({
      reason: expect.stringContaining('a1'),
      path: { cells: [from, to] },
    });
  });
});

test('the narrow pawn captures on one cell to each side, and the polar one promotes only on the pole', () => {
  const crowd = 'white: Pa2; black: Pb3 Pj3 Pk3 Pt3';
  expect([reach('4-6-10', crowd), reach('4-6-10 pawn=narrow', crowd)]).toEqual(['a3 b3 j3 k3 t3', 'a3 k3 t3']);
  const promotions = (spec, cell) => positionOf(spec, `white: P${cell}`).moves.filter(({ promotion }) => promotion);
  expect(promotions('4-6-10', 'a4')).toHaveLength(4);
  expect(promotions('4-6-10 pawn=polar', 'a4')).toHaveLength(0);
  expect(promotions('4-6-10 pawn=polar', 'a5')).toHaveLength(4);
});

test('Betza’s atoms mean what they did', () => {
  const [usual, rival] = ['', ' knight=bent bishop=short'].map((rivals) => gameOf(`4-6-10 A=BN${rivals}`));
  expect(routesOf(rival, 'A')).toEqual(routesOf(usual, 'A'));
});

test('a rival is stated only when it is chosen', () => {
  expect(gameOf('4-6-10 knight=usual')).toBe(gameOf('4-6-10'));
  expect(Object.keys(gameOf('4-6-10 pawn=polar').options)).toEqual(['array', 'pawn', 'null-move', 'turns']);
});

test('a board offers the rivals that make a difference on it, and any that is in use', () => {
  expect(offered('4-6-10')).toEqual([
    'knight=usual|returning|bent|lame',
    'bishop=usual|blocked|short',
    'pawn=usual|narrow|polar',
  ]);
  expect(offered('5-6-6')).toEqual(['knight=usual|lame', 'bishop=usual|blocked|short|weaving', 'pawn=usual|polar']);
  expect(offered('3-4-5-4')[1]).toBe('bishop=usual|weaving');
  expect(offered('5-6-6 knight=bent')[0]).toBe('knight=usual|bent|lame');
  expect(offered('3-3-3').join()).not.toContain('pawn');
});

test.each(['3-3-3', '4-4-4', '3-3-3-3-3', '3-6-6', '3-3-3-3-4', 'prism-5x3', 'goldberg-2x1'])(
  'on %s every officer but the lame knight can still retrace its moves',
  (id) => {
    for (const rivals of ['knight=returning bishop=blocked', 'knight=bent bishop=short', 'knight=bent bishop=weaving'])
      for (const kind of 'QBN') expect(pieceFactsOf(gameOf(`${id} ${rivals}`), kind).oneWay, rivals).toBe(0);
  },
);

test.each(
  RIVALS.flatMap(({ name, label, values }) =>
    values.slice(1).map(({ value, meaning }) => [`${name}=${value}`, label, meaning]),
  ),
)('the card gives %s as ours, with a diagram', (setting, label, meaning) => {
  for (const id of ['4-6-10', '4-6-8'])
    expect(boardNotes(gameOf(`${id} ${setting}`)).filter(({ title }) => title === label)).toMatchObject([
      { text: expect.stringContaining(meaning), origin: 'ours', pieces: expect.any(Map) },
    ]);
});

test('a rival that there is not is refused with those that there are', () => {
  expect(refusal(() => gameOf('4-6-10 knight=fast')).message).toContain('usual, returning, bent or lame');
});

describe('the calm game on 4-6-10', () => {
  const calm = gameOf('4-6-10 preset=calm');

  test('starts with no check, capture or loose piece, and its officers can retrace their moves', () => {
    expect(openingOf(positionOf('4-6-10 preset=calm'))).toMatchObject({ checks: [], captures: [], loose: [] });
    expect(Array.from('KQRBN', (kind) => pieceFactsOf(calm, kind).oneWay)).toEqual([0, 0, 0, 0, 0]);
  });

  test('is its options by another name, and one given beside it holds', () => {
    expect(makeOptions(calm)).toEqual(['array=calm', 'knight=returning', 'bishop=short']);
    expect(makeOptions(gameOf('4-6-10 preset=calm bishop=usual'))).toEqual(['array=calm', 'knight=returning']);
    expect(refusal(() => gameOf('4-6-10 preset=wild')).message).toContain('calm');
  });

  test('is offered first, while the usual game stays the default', () => {
    const usual = gameOf('4-6-10');
    expect(setsOf(usual).map(({ game }) => game)).toEqual([calm, usual]);
    expect(openingOf(positionOf('4-6-10')).checks).toHaveLength(4);
  });
});
