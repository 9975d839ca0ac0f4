import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { homeOf } from '../../src/drawing/home.ts';
import { readAddress, writeAddress } from '../../src/app/model/address.ts';
import { boardNotes, closingWords } from '../../src/app/model/card.ts';
import { withBoard } from '../../src/app/model/design-board.ts';
import {
  isMirrored,
  withArray,
  withLetter,
  withMirroredArray,
  withName,
  withOptions,
  withoutPiece,
  withPiece,
} from '../../src/app/model/design-edits.ts';
import { arrayIn, gameOf as wholeGameOf, whyUnplayable } from '../../src/app/model/designing.ts';
import { takeInAll } from '../../src/app/model/saving/intake.ts';
import { screenOfDocument } from '../../src/app/model/saving/shelf.ts';
import { trying } from '../../src/app/model/trying.ts';
import { withOwnPieces } from '../../src/app/model/variants.ts';
import { designId } from '../../src/games/designs/id.ts';
import { findGame } from '../../src/games/registry.ts';
import { parseSetup } from '../../src/notation/position.ts';
import { anotherPart, changedPart, notationFrom, partsOf } from '../../src/rules/betza/parts.ts';
import { READY_MADE } from '../../src/rules/betza/ready-made.ts';
import { gameOf } from '../support.ts';
import { addressOf, exportAll, readAll, Tab } from './tab.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const HOPPERS = {
  name: 'Hoppers <b>&"',
  N: 'C',
  G: 'gQ long legs',
  position: 'white: Ke1 Rh1 Gb2; black: Ke8 Rh8 Gb7; turn: white; castling: h1 h8',
};
const designAt = (board, params = {}) => readAddress(addressOf(`design/${board}`, params));
const tabAt = (board, params = {}) => new Tab(undefined, addressOf(`design/${board}`, params));
const placed = (screen, text) => parseSetup(screen.bench, text).pieces;
const designsOf = (tab) => tab.documents('design').map((document) => screenOfDocument(document).design);

describe('a design', () => {
  test('is saved at its first edit, and is undone and redone after a reload', () => {
    const tab = tabAt('4-6-10');
    expect(tab.documents()).toEqual([]);
    tab.workspace.amend(withPiece(tab.screen, 'N', { moves: 'C' }));
    tab.workspace.amend(withName(tab.screen, 'Camels'));
    tab.reload();
    expect(tab.documents()).toMatchObject([{ title: 'Camels', detail: 'Design on Beasley’s solid · camel' }]);
    tab.workspace.travel('undo');
    expect(designsOf(tab)).toMatchObject([{ name: '', pieces: { N: { moves: 'C' } } }]);
    tab.workspace.travel('undo');
    expect(tab.documents()).toEqual([]);
    tab.workspace.travel('redo');
    expect(tab.screen.bench.types.N.name).toBe('camel');
  });

  test('compiles nothing when its name or array changes', () => {
    const screen = designAt('flat', HOPPERS);
    expect(withName(withArray(screen, placed(screen, 'white: Ka1; black: Kh8')), 'Other').bench).toBe(screen.bench);
  });

  test('comes whole through a sealed link, once, and through Export all', () => {
    const ours = tabAt('flat', { ...HOPPERS, options: 'turns=progressive' });
    ours.navigate(addressOf('design/prism-8x3', { name: 'No array yet' }));
    ours.navigate(addressOf('design/flat', { position: 'white: Ke1 Re2; black: Ke8' }));
    ours.go(-2);
    const link = writeAddress(ours.screen, true);
    const friend = new Tab(undefined, link);
    friend.navigate(link);
    expect(designsOf(friend)).toEqual([ours.screen.design]);
    expect(() => readAddress(link.replace('gQ', 'gR'))).toThrow('missing or changed');

    const other = new Tab();
    expect(takeInAll(other.shelf, readAll(exportAll(ours)))).toMatchObject({ added: 3 });
    expect(designsOf(other)).toEqual(designsOf(ours));
    expect(takeInAll(ours.shelf, readAll(exportAll(ours)))).toMatchObject({ added: 0, known: 3 });
  });

  test('goes along to each mode, and coming back edits the same document', async () => {
    const tab = tabAt('flat', HOPPERS);
    const game = wholeGameOf(tab.screen);
    for (const mode of ['lab', 'play', 'explore']) {
      tab.openMode(mode);
      expect([tab.screen.mode, tab.screen.game === game]).toEqual([mode, true]);
      if (mode === 'play') await tab.play('O-O');
      tab.openMode('design');
    }
    tab.openMode('play');
    expect(tab.screen.record.line).toHaveLength(1);
    tab.openMode('design');
    tab.openMode('explore');
    tab.workspace.amend(trying(tab.screen, withOwnPieces(game, { Z: 'Z' }).value));
    tab.openMode('design');
    expect(designsOf(tab).map(({ pieces }) => Object.keys(pieces))).toEqual([['N', 'G', 'Z']]);
  });

  test('opens on the game that the user was in, and leaves their last design alone', () => {
    const tab = tabAt('flat', HOPPERS);
    tab.navigate(addressOf('play/flat', { options: 'aim=losing', pieces: 'Q=RN' }));
    tab.openMode('design');
    expect(tab.screen.design).toEqual({
      name: '',
      board: 'flat',
      pieces: { Q: { moves: 'RN' } },
      options: { aim: 'losing' },
    });
    expect(designsOf(tab)).toMatchObject([{ name: HOPPERS.name }]);
  });

  test('with an illegal array says why, and is not played', () => {
    const tab = tabAt('flat', { position: 'white: Ke1 Re2; black: Ke8' });
    expect(whyUnplayable(tab.screen)).toBe('Black would start in check from the rook on e2.');
    tab.openMode('play');
    expect([tab.screen.mode, tab.screen.tool, arrayIn(tab.screen).pieces.size]).toEqual(['design', 'array', 3]);
  });
});

describe('an edit', () => {
  test('mirrors an army with its castling, and refuses one that meets its image', () => {
    const screen = designAt('flat');
    const mirrored = withMirroredArray(screen, placed(screen, 'white: Ke1 Ra1 Nc3'));
    expect(mirrored.design.array).toBe('white: Ke1 Ra1 Nc3; black: Ke8 Ra8 Nc6; turn: white; castling: a1 a8');
    expect([isMirrored(mirrored), isMirrored(withArray(screen, placed(screen, 'white: Ke1')))]).toEqual([true, false]);
    expect(() => withMirroredArray(screen, placed(screen, 'white: Ra1 Ra8'))).toThrow('overlap');
    expect(withArray(mirrored, arrayIn(screen).pieces).design.array).toBeUndefined();
  });

  test('takes a piece’s letter, or its going, into the array', () => {
    const screen = designAt('flat', HOPPERS);
    expect(withLetter(screen, 'G', 'L').design.array).toBe(HOPPERS.position.replaceAll('G', 'L'));
    expect(withoutPiece(screen, 'G').design.array).toBe(HOPPERS.position.replaceAll(/ G../g, ''));
    expect(withoutPiece(screen, 'N').bench.types.N.name).toBe('knight');
    expect(() => withPiece(screen, 'G', { moves: 'g Q' })).toThrow(/^At character 2, " " is no step or leap/);
  });

  test('gives a move for a starting cell the design’s own array', () => {
    const screen = withPiece(designAt('flat', HOPPERS), 'G', { moves: 'iW' });
    const routes = (cell) => screen.bench.routes({ kind: 'G', player: 0 }, screen.bench.board.find(cell).index);
    expect([routes('b2').length, routes('c2').length]).toEqual([4, 0]);
  });

  test('drops the choice among a board’s arrays once the design has its own', () => {
    const screen = withOptions(designAt('5-6-6'), gameOf('5-6-6 array=revised'));
    const own = withMirroredArray(screen, placed(screen, 'white: Kj1 Pa1'));
    expect([screen.design.options, own.design.options]).toEqual([{ array: 'revised' }, {}]);
  });
});

describe('another board', () => {
  test('takes the pieces, the rules and the army, and says what it has no place for', () => {
    const from = designAt('flat', { ...HOPPERS, options: 'turns=progressive grid=on' });
    const { screen, loss } = withBoard(from, findGame('rectangle-6x10'));
    expect(screen.design).toEqual({
      ...from.design,
      board: 'rectangle-6x10',
      options: { turns: 'progressive' },
      array: 'white: Ke1 Gb2; black: Ke10 Gb9; turn: white',
    });
    expect(loss).toMatch(/Grid.* and 2 pieces of the array/);
    expect(withBoard(screen, findGame('flat')).screen.design).toEqual(from.design);
  });

  test.each(['4-6-10', 'total', 'jester', 'goldberg-2x1', 'mobius-16x5'])('%s finds each king a home', (id) => {
    const { screen } = withBoard(designAt('flat', HOPPERS), findGame(id));
    const kings = [...arrayIn(screen).pieces.values()].filter(({ kind }) => kind === 'K');
    expect(kings).toHaveLength(screen.game.players.length);
    expect(readAddress(writeAddress(screen)).design).toEqual(screen.design);
  });

  test('is undone, with its view', () => {
    const tab = tabAt('total', { level: '2', name: 'Mine' });
    tab.workspace.amend(withBoard(tab.screen, findGame('5-6-6')).screen);
    expect(tab.screen.view.level).toBeUndefined();
    tab.workspace.travel('undo');
    expect([tab.screen.game.definition.id, tab.screen.view.level, tab.documents().length]).toEqual(['total', 2, 1]);
  });
});

describe.each(['explore', 'play', 'lab', 'design'])('a link to %s', (mode) => {
  const idWith = (array) => designId({ name: 'Odd', board: 'flat', pieces: {}, options: {}, array });

  test.each(['design1.', 'design1.a.b.c.9.flat', 'design2.x', idWith('white: Kz9'), idWith('white: Ge1')])(
    'with the id %s is refused',
    (id) => expect(new Tab(undefined, `#/${mode}/${id}`).notices.screen.text).toMatch(/^That link could not be opened/),
  );

  test.each(['white:', 'white: Pa1 Pb8', 'white: Ke1 Re2; black: Ke8', 'black: Na1; castling: a1'])(
    'with the array "%s" opens, and every other mode does from there',
    (array) => {
      const tab = new Tab(undefined, `#/${mode}/${idWith(array)}`);
      expect(tab.notices.screen).toBeFalsy();
      const { game } = readAddress(`#/explore/${idWith(array)}`);
      expect([homeOf(game, 1).from.length, boardNotes(game)[0].title]).toEqual([3, 'Array']);
      expect(closingWords(game)).toContain('draws');
      for (const next of ['play', 'lab', 'explore', 'design']) tab.openMode(next);
      expect(tab.screen.design.name).toBe('Odd');
    },
  );
});

describe('a move as parts', () => {
  test.each([...Object.keys(READY_MADE), 'fmWfcFifmnD', 'F3C', 'K', 'ffN', 'N1N', 'R0R', 'NNN'])('%s', (notation) =>
    expect(notationFrom(partsOf('G', notation))).toBe(notation),
  );

  test('rides when a step is made to hop, and grows by an atom that it lacks', () => {
    const [step] = partsOf('G', 'K');
    const hopper = changedPart(step, { path: 'g' });
    expect([hopper, changedPart(hopper, { range: 1 })].map((part) => notationFrom([part]))).toEqual(['gQ', 'K']);
    expect(notationFrom([hopper, anotherPart([hopper])])).toBe('gQN');
  });
});
