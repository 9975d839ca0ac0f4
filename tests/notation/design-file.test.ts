import { toJsonSchema } from '@valibot/to-json-schema';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAddress, screenOf, writeAddress } from '../../src/app/model/address.ts';
import { boardNotes } from '../../src/app/model/card.ts';
import { posed } from '../../src/app/model/posed.ts';
import { withoutRule } from '../../src/app/model/variants.ts';
import { designOf } from '../../src/games/designs/design.ts';
import { designId, isPlainName, parseDesignId } from '../../src/games/designs/id.ts';
import { makeOptions, optionalRulesIn } from '../../src/games/options.ts';
import { loadGame } from '../../src/games/registry.ts';
import { loadDesign, loadGame as loadPublic, replay } from '../../src/index.ts';
import { importDesign, makeDesignFile } from '../../src/notation/design-file.ts';
import { DESIGN_FILE } from '../../src/notation/design-schema.ts';
import { refusal } from '../support.ts';

const FILE = {
  antipode: 1,
  name: 'Grasshoppers on the football',
  board: '5-6-6',
  pieces: { G: { name: 'grasshopper', moves: 'gQ' }, N: { moves: 'DA' } },
  array: 'white: Kj1 Gd1 Nf1 Pa1; black: Ke3 Gi3 Na3 Pf3',
  options: { turns: 'progressive' },
};
const text = (changes = {}) => JSON.stringify({ ...FILE, ...changes }, undefined, 2);
const sans = (position) => position.moves().map(({ san }) => san);

test('a file plays as its board does with the same pieces, rules and position', () => {
  const game = loadDesign(text());
  const byHand = loadPublic('5-6-6', FILE.options, { G: 'gQ', N: 'DA' }).position(FILE.array);
  expect([game.name, game.options.turns, game.pieces]).toEqual([FILE.name, 'progressive', { G: 'gQ', N: 'DA' }]);
  expect(sans(game.position())).toEqual(sans(byHand));
  expect(game.position().perft(3)).toBe(byHand.perft(3));
});

test('only the version and the board are needed', () => {
  expect(loadDesign('{"antipode":1,"board":"flat"}').position().perft(2)).toBe(400);
});

test('a design goes whole through its file, a link and PGN', () => {
  const id = importDesign(text());
  const game = loadGame(id);
  expect(importDesign(makeDesignFile(designOf(game)))).toBe(id);
  expect(readAddress(writeAddress(screenOf('play', posed(game)), true)).game).toBe(game);
  const [first] = sans(loadPublic(id).position());
  expect([...replay(`[Variant "${id}"]\n\n1. ${first} *`)].map(({ played }) => played.game)).toEqual([id]);
});

test('a design’s rule can be set aside, and a link then says so', () => {
  const game = loadGame(importDesign(text()));
  const plain = withoutRule(game, optionalRulesIn(game.options)[0]);
  expect([makeOptions(game), makeOptions(plain)]).toEqual([[], ['turns=alternate']]);
  expect(loadGame(game.definition.id, plain.options).traits.alternating).toBe(true);
});

test('the card has the design’s array and pieces, and nothing of the board’s own array', () => {
  const notes = boardNotes(
    loadGame(importDesign(text({ pieces: { ...FILE.pieces, G: { name: 'flea', moves: 'gQ' } } }))),
  );
  expect(notes.slice(0, 3).map(({ title, origin }) => `${title} ${origin}`)).toEqual([
    'Array designed',
    'Flea added',
    'Knight changed',
  ]);
  expect(notes.filter(({ text: words }) => words.includes('White starts'))).toEqual([]);
});

test('any name comes back from an id, which holds only what is safe in a link', () => {
  const names = fc.string({ unit: 'binary', minLength: 1, maxLength: 12 }).filter((name) => isPlainName(name));
  fc.assert(
    fc.property(names, names, (name, called) => {
      const design = { name, board: 'mesh1.a.b.c', pieces: { G: { moves: 'gQ', name: called } }, options: {} };
      expect(designId(design)).toMatch(/^[\w.-]+$/);
      expect(parseDesignId(designId(design))).toEqual(design);
    }),
    { seed: 1 },
  );
});

test.each([
  ['a byte-order mark and Windows line ends', new TextEncoder().encode(`\uFEFF${text().replaceAll('\n', '\r\n')}`)],
  ['a mark in a string', `\uFEFF${text()}`],
  ['UTF-16', Buffer.from(`\uFEFF${text()}`, 'utf16le')],
  ['comments and a last comma', `// Mine\n${text().replace(/\n}$/, ', /* end */\n}')}`],
  [
    'looser spelling',
    text({
      board: 'Soccer Ball',
      options: { Turns: 'Progressive' },
      pieces: { g: { name: ' grasshopper ', moves: 'Grasshopper' }, N: 'D A' },
    }),
  ],
])('a file with %s reads like a clean one', (_, file) => {
  expect(importDesign(file)).toBe(importDesign(text()));
});

test.each([
  ['', 'The file is empty.'],
  ['[1]', 'A game file is one JSON object'],
  ['{\n"antipode": 1\n"board": "flat"}', 'Line 3: a comma is missing.'],
  ['{\n“antipode”: 1}', 'Line 2: "“antipode”" is not JSON'],
  ['{"antipode": 1, "board": "flat",\n"board": "total"}', 'Line 2: "board" is given twice.'],
  ['['.repeat(50_000), 'too many brackets'],
  [' '.repeat(300_000), '250 kB at most'],
  [text({ antipode: undefined }), 'In the field "antipode": It is missing'],
  [text({ antipode: 2 }), 'In the field "antipode", on line 2: The file is from a later version'],
  [text({ board: 5 }), 'In the field "board", on line 4: It must be text'],
  [text({ board: 'doughnut' }), 'In the field "board", on line 4: There is no game called "doughnut"'],
  [text({ peices: {} }), 'There is no such field. They are antipode, name, board, pieces, array and options.'],
  [text({ name: '\u001b[2J' }), 'In the field "name", on line 3: A name is one line'],
  [text({ pieces: { G: { move: 'gQ' } } }), 'In the field "pieces.G.moves": It is missing'],
  [text({ pieces: { G: 'gL' } }), 'In the field "pieces.G", on line 6: In the piece "G=gL", at character 2'],
  [text({ pieces: { X: 'R' } }), 'In the field "pieces.X", on line 6: X is the name of a pole'],
  [text({ pieces: { GG: 'R' } }), 'In the field "pieces.GG"'],
  [text({ pieces: ['gQ'] }), 'In the field "pieces'],
  [text({ pieces: {} }), 'In the field "array", on line 6: Unknown piece "G"'],
  [text({ array: 'white: Kj1 Kd1' }), 'White has two kings'],
  [text({ options: { turns: 'often' } }), 'In the field "options", on line 15: The option turns is'],
  [text({ options: { aim: 'losing', 'must-check': true } }), 'must-check=on cannot be combined with aim=losing'],
])('bad file %# is refused with the place and the cause', (file, message) => {
  expect(refusal(() => importDesign(file)).message).toContain(message);
});

test.each([
  'design1.a',
  'design1.a...9.flat',
  'design1.-r-...0.flat',
  'design1....0.design1....0.flat',
  'design1.-zzzz-...1.-mzzz-.flat',
])('the id %s is refused as damaged', (id) => expect(refusal(() => loadGame(id)).message).toContain('damaged'));

test('the published schema is that of the reader', async () => {
  const schema = toJsonSchema(DESIGN_FILE, { ignoreActions: ['trim', 'check'] });
  await expect(`${JSON.stringify(schema, undefined, 2)}\n`).toMatchFileSnapshot('../../assets/public/game.schema.json');
});
