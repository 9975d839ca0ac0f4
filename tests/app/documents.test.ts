import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { linkIn, writeAddress } from '../../src/app/model/address.ts';
import { withAnother, withDraft, withRules, withTool } from '../../src/app/model/lab-moves.ts';
import { openTool } from '../../src/app/model/lab-tabs.ts';
import { moveTextOf } from '../../src/match/match.ts';
import { outlineOfContents } from '../../src/app/model/saving/contents.ts';
import { rename } from '../../src/app/model/saving/filing.ts';
import { takeInAll } from '../../src/app/model/saving/intake.ts';
import { pgnOf } from '../../src/app/model/saving/pgn.ts';
import { described, screenOfDocument } from '../../src/app/model/saving/shelf.ts';
import { loadMesh } from '../../src/index.ts';
import { makeSetup, parseSetup } from '../../src/notation/position.ts';
import { gameOf } from '../support.ts';
import { addressOf, exportAll, readAll, storeOf, Tab } from './tab.ts';

beforeEach(() => void vi.useFakeTimers({ now: new Date(2030, 4, 17, 12) }));
afterEach(() => void vi.useRealTimers());

const tabAt = (path, params?, store?) => new Tab(store, addressOf(path, params));
const textOf = (screen) =>
  screen.mode === 'play'
    ? `${moveTextOf(screen.record)} ${screen.record.result}`
    : makeSetup(screen.game, screen.draft);
const saved = (tab) =>
  tab
    .documents()
    .map((document) => textOf(screenOfDocument(document)))
    .toSorted();
const drafted = (tab, text) => withDraft(tab.screen, parseSetup(tab.screen.game, text));
const edit = (tab, text) => tab.workspace.amend(drafted(tab, text));
const [A, B, C] = ['Ra2', 'Rb2', 'Rc2'].map((rook) => `white: Kd1 ${rook}; black: Ke8; turn: white`);
const CUBE = loadMesh('cube.off', readFileSync(new URL('../fixtures/faults/cube-4off.off', import.meta.url))).id;

describe('a problem', () => {
  test('is kept when another is pasted over it, and pasting twice makes no third', () => {
    const tab = tabAt('lab/flat', { tool: 'edit', position: A });
    rename(tab.shelf, tab.documents()[0].id, 'Mine');
    tab.workspace.begin(drafted(tab, B), 'pasted');
    tab.workspace.begin(drafted(tab, B), 'pasted');
    expect(saved(tab)).toEqual([A, B]);
    expect(tab.documents().flatMap((document) => (document.name ? textOf(screenOfDocument(document)) : []))).toEqual([
      A,
    ]);
    tab.workspace.travel('undo');
    expect([textOf(tab.screen), saved(tab)]).toEqual([A, [A, B]]);
  });

  test('has a stray tap undone, even after a reload, and redone', () => {
    const tab = tabAt('lab/flat', { tool: 'edit', position: A });
    edit(tab, B);
    tab.reload();
    tab.workspace.travel('undo');
    expect(saved(tab)).toEqual([A]);
    tab.workspace.travel('redo');
    expect(saved(tab)).toEqual([B]);
  });

  test('leaves no row when the edit that made it is undone', () => {
    const tab = tabAt('lab/flat', { tool: 'edit' });
    edit(tab, A);
    tab.workspace.travel('undo');
    expect([saved(tab), tab.screen.draft.pieces.size]).toEqual([[], 32]);
  });

  test('is saved with its rules, and its row gives them and its stipulation', () => {
    const tab = tabAt('lab/globe-2', { tool: 'edit' });
    edit(tab, 'white: Kd6 Rc1 Rh7; black: Kd8');
    tab.workspace.amend(withRules(tab.screen, gameOf('globe-2 polar-capture=off')));
    tab.workspace.carry(withTool(tab.screen, 'solve'));
    const [document] = new Tab(tab.store).documents();
    expect(screenOfDocument(document).game).toBe(gameOf('globe-2 polar-capture=off'));
    expect(document.detail).toMatch(/^Mate in 2 · .*: off · 4 pieces · KRRvK$/);
  });

  test('keeps its stipulation, twins and author through storage and PGN, and another position has none of them', () => {
    const parts = { stipulation: 'hs#2.5', twins: 'rotate 90;board torus', intended: '2', title: 'A "B" & Č, 1900' };
    const tab = tabAt('lab/flat', { tool: 'solve', answer: 'on', position: A, ...parts });
    const [document] = new Tab(tab.store).documents();
    expect([document.title, document.detail]).toEqual([
      parts.title,
      expect.stringMatching(/^Helpselfmate in 2.5 · 2 twins/),
    ]);
    const [incoming] = readAll(exportAll(tab));
    expect(outlineOfContents(incoming).params).toMatchObject(parts);
    tab.workspace.amend({ ...tab.screen, twins: ['rotate 90'] });
    expect(tab.documents().map((one) => outlineOfContents(one).params.twins)).toEqual(['rotate 90']);
    expect(withAnother(tab.screen, tab.screen.draft)).toMatchObject({ twins: [], intended: undefined, title: '' });
  });

  test.each(['table', 'moves', 'mates'])('is still there after a look at the Lab’s %s', (tool) => {
    const ending = 'white: Ka1 Qb3; black: Kh8; turn: white';
    const table = { material: 'KQvK', ending, pattern: ending };
    const tab = tabAt('lab/flat', { tool: 'solve', answer: 'on', position: A, twins: 'rotate 90', ...table });
    for (const next of [tool, 'solve'] as const) {
      const { screen } = tab;
      // A tab is chosen when it is pressed, and again when it gets the focus.
      for (let times = 0; times < 2; times++) openTool(tab.workspace, screen, next);
    }
    expect([textOf(tab.screen), tab.screen.twins, tab.entries.length]).toEqual([A, ['rotate 90'], 3]);
    tab.notices.screen.remedy.run();
    expect([makeSetup(tab.screen.game, tab.screen.draft), tab.screen.twins, saved(tab)]).toEqual([ending, [], [A]]);
  });

  test('stays one when it is edited again after Back', () => {
    const tab = tabAt('lab/flat', { tool: 'solve', answer: 'on', position: A });
    tab.workspace.carry(withTool(tab.screen, 'edit'));
    edit(tab, B);
    tab.go(-1);
    expect([tab.screen.tool, textOf(tab.screen)]).toEqual(['solve', B]);
    edit(tab, C);
    expect(saved(tab)).toEqual([C]);
  });
});

describe('a link', () => {
  const link = (moves, more?) => addressOf('play/flat', { thread: 'abc', moves, ...more });
  test.each([
    ['with a reply', 'e4', ['e4 e5'], ['e4 e5 *']],
    ['with a mate', 'f3 e5 g4', ['f3 e5 g4 Qh4#', { result: '0-1' }], ['f3 e5 g4 Qh4# 0-1']],
    ['from before a comment', 'e4 {Mine}', ['e4 e5 {Theirs}'], ['e4 {Mine} e5 {Theirs} *']],
    ['with a reply that was not expected', 'e4 e5 Nf3', ['e4 c5'], ['e4 c5 ( e5 Nf3 ) *']],
    ['with a reply that was a variation', 'e4 e5 (c5 Nf3)', ['e4 c5 Nf3 d6'], ['e4 c5 ( e5 ) Nf3 d6 *']],
    ['that is old', 'e4 e5 Nf3', ['e4'], ['e4 e5 Nf3 *']],
    ['with a resignation', 'e4 e5', ['e4 e5', { result: '0-1' }], ['e4 e5 0-1']],
    ['that ends before the game here does', 'e4 e5', ['e4', { result: '1-0' }], ['e4 1-0', 'e4 e5 *']],
    ['of another game', 'e4', ['e4 e5', { thread: 'xyz' }], ['e4 *', 'e4 e5 *']],
  ])('%s is saved as it opens, however often', (_, ours, theirs, expected) => {
    const tab = new Tab(undefined, link(ours));
    for (let times = 0; times < 2; times++) {
      tab.navigate(link(...theirs));
      expect(saved(tab)).toEqual(expected);
      expect(tab.screen.path.at(-1)).toBe(theirs[0].replaceAll(/ \{.*?\}/g, '').split(' ').length);
    }
  });

  test('to an imported board puts that in My games once', () => {
    const tab = tabAt(`explore/${CUBE}`);
    tab.navigate(addressOf(`explore/${CUBE}`, { tool: 'lines' }));
    expect(tab.documents().map(({ title, detail }) => [title, detail])).toEqual([['cube', 'Imported board · 6 cells']]);
  });

  test.each([
    ['https://example.org/chess/#/play/flat?moves=e4', '#/play/flat?moves=e4'],
    [' <http://127.0.0.1:4610/#/play/flat?mov\nes=e4>\n', '#/play/flat?moves=e4'],
    ['#/lab/flat?position=white: Ka1', '#/lab/flat?position=white: Ka1'],
    ['1. f3 e5 2. g4 Qh4#', undefined],
  ])('is found in the pasted text %j', (text, expected) => expect(linkIn(text)).toBe(expected));
});

describe('a game', () => {
  test('is whole after going Back past its later moves', async () => {
    const tab = tabAt('play/flat', { seats: '0.0' });
    await tab.play('e4 e5');
    tab.openMode('explore');
    tab.openMode('play');
    await tab.play('Nf3 Nc6');
    tab.go(-2);
    expect([textOf(tab.screen), tab.screen.path, saved(tab)]).toEqual(['e4 e5 Nf3 Nc6 *', [4], ['e4 e5 Nf3 Nc6 *']]);
  });

  test('keeps a change of seat, and its row says who plays and by what rules', async () => {
    const tab = tabAt('play/cylinder', { options: 'null-move=on' });
    await tab.play('e4 e5');
    tab.playing.dispatch({ type: 'seat', player: 1, seat: 2 });
    const [document] = tab.documents();
    expect(screenOfDocument(document).seats).toEqual([0, 2]);
    expect(document.detail).toBe('Person v Computer 2 · Full laps · 1 move');
  });

  test.each(['this', 'another'])(
    'that computers are playing stays renamed, and deleted, from %s tab',
    async (which) => {
      const tab = tabAt('play/flat', { seats: '1.1' });
      const hand = which === 'this' ? tab : new Tab(tab.store);
      await tab.letComputerMove();
      const [{ id }] = tab.documents();
      rename(hand.shelf, id, 'Robots');
      await tab.letComputerMove();
      expect(tab.documents().map(({ name }) => name)).toEqual(['Robots']);
      hand.workspace.remove(id);
      await tab.letComputerMove();
      tab.go(-1);
      await tab.letComputerMove();
      expect([tab.documents(), tab.screen.record.line.length]).toEqual([[], 2]);
    },
  );

  test('is back on the screen when its deletion is undone, unless something else has been opened', async () => {
    const tab = tabAt('play/flat', { moves: 'e4' });
    const [{ id }] = tab.documents();
    tab.workspace.remove(id)();
    await tab.play('e5');
    expect(saved(tab)).toEqual(['e4 e5 *']);
    const restore = tab.workspace.remove(id);
    tab.openMode('explore');
    restore();
    expect([tab.screen.mode, saved(tab)]).toEqual(['explore', ['e4 e5 *']]);
  });

  test('has a deletion undone together with the computer’s move after it', async () => {
    const tab = tabAt('play/flat', { seats: '0.1', moves: 'e4 e5 Nf3 Nc6', ply: '2' });
    tab.playing.dispatch({ type: 'delete' });
    await tab.letComputerMove();
    tab.workspace.travel('undo');
    expect(saved(tab)).toEqual(['e4 e5 Nf3 Nc6 *']);
  });

  test('becomes two if two tabs part ways, and stays one if they agree', async () => {
    const first = tabAt('play/flat', { moves: 'e4' });
    const second = new Tab(first.store, first.hash);
    await first.play('e5 Nf3');
    await second.play('e5');
    expect(saved(first)).toEqual(['e4 e5 Nf3 *']);
    await first.play('Nc6');
    second.playing.dispatch({ type: 'go', to: [3] });
    await second.play('d6');
    expect(saved(first)).toEqual(['e4 e5 Nf3 Nc6 *', 'e4 e5 Nf3 d6 *']);
    expect(second.notices.screen.text).toContain('Both versions are kept');
  });

  test('that the store refuses outlasts Back and a reload, and is saved when there is room', async () => {
    const tab = tabAt('play/flat', { moves: 'e4' });
    tab.openMode('explore');
    tab.openMode('play');
    tab.store.room = 0;
    await tab.play('e5 Nf3');
    tab.go(-2);
    expect([tab.trouble, textOf(tab.screen)]).toEqual(['full', 'e4 e5 Nf3 *']);
    tab.reload();
    expect([textOf(tab.screen), saved(tab)]).toEqual(['e4 e5 Nf3 *', ['e4 e5 Nf3 *']]);
    tab.store.room = Infinity;
    await tab.play('Nc6');
    expect(saved(new Tab(tab.store))).toEqual(['e4 e5 Nf3 Nc6 *']);
  });

  test('is where it was left after a key is held down and the page reloaded', async () => {
    const tab = tabAt('play/flat', { moves: 'e4 e5' });
    for (let presses = 0; presses < 300; presses++) {
      tab.playing.dispatch({ type: 'go', to: [1 + (presses % 2)] });
      vi.advanceTimersByTime(30);
    }
    await tab.play('Nf3');
    tab.playing.dispatch({ type: 'go', to: [2] });
    const address = writeAddress(tab.screen);
    tab.reload();
    expect([writeAddress(tab.screen), tab.hash]).toEqual([address, address]);
  });

  test('has its address written soon after a burst, and keeps its own entry when Back is pressed first', () => {
    const tab = tabAt('explore/flat');
    tab.navigate(addressOf('play/flat', { moves: 'e4 e5' }));
    const burst = (last) => {
      for (let presses = 0; presses < 60; presses++)
        tab.playing.dispatch({ type: 'go', to: [presses < 59 ? 2 : last] });
    };
    burst(1);
    vi.advanceTimersByTime(1000);
    expect(tab.hash).toContain('ply=1');
    burst(0);
    tab.go(-1);
    vi.advanceTimersByTime(1000);
    expect(tab.hash).toContain('#/explore');
    tab.go(1);
    expect(tab.screen.path).toEqual([0]);
  });
});

describe('an export', () => {
  async function wellUsed() {
    const tab = tabAt('play/flat', { seats: '0.2' });
    await tab.play('e4');
    rename(tab.shelf, tab.documents()[0].id, 'Sunday "best"');
    for (const [path, params] of [
      ['play/jester', { moves: 'Nm3 {<b>}', tags: '[Event "Club"][Date "2005.08.01"][Red "Koller"]' }],
      ['play/flat', { options: 'turns=synchronous', steps: 'N,P' }],
      ['lab/4-6-10', { tool: 'edit', position: 'white: KX; black: Ka1' }],
      ['lab/total', { tool: 'solve', answer: 'on', position: 'white: Ka1:1; black: Kh8:4', goal: 'helpmate', in: '3' }],
      [`explore/${CUBE}`, {}],
    ]) {
      vi.advanceTimersByTime(60_000);
      tab.navigate(addressOf(path, params));
      rename(tab.shelf, tab.documents()[0].id, path.length > 9 ? `About ${path.slice(0, 10)}` : '');
    }
    return tab;
  }

  test('gives other programs the name, the players and the date', async () => {
    const document = (await wellUsed()).documents().at(-1);
    expect(pgnOf(screenOfDocument(document), document)).toContain(
      '[Event "Sunday \\"best\\""]\n[Site "?"]\n[Date "2030.05.17"]\n[Round "?"]\n[White "?"]\n[Black "Antipode, level 2"]',
    );
  });

  test('of everything brings back everything, once', async () => {
    const [tab, fresh] = [await wellUsed(), new Tab()];
    const all = readAll(exportAll(tab));
    expect(takeInAll(fresh.shelf, all)).toEqual({ added: 6, known: 0, refused: 0 });
    expect(takeInAll(fresh.shelf, all)).toEqual({ added: 0, known: 6, refused: 0 });
    const whole = (document) => ({ ...document, id: undefined });
    expect(fresh.documents().map(whole)).toEqual(tab.documents().map(whole));
  });

  test('is known again, though it sorts the tags', () => {
    const tab = tabAt('play/flat', { moves: 'e4', tags: '[White "Réti"][Round "?"][Event "Vienna"]' });
    expect(takeInAll(tab.shelf, readAll(exportAll(tab)))).toEqual({ added: 0, known: 1, refused: 0 });
  });

  test('is brought back as far as there is room', async () => {
    const fresh = new Tab(Object.assign(storeOf(), { room: 900 }));
    const { added, refused } = takeInAll(fresh.shelf, readAll(exportAll(await wellUsed())));
    expect([added > 0, refused > 0, added + refused, fresh.documents().length]).toEqual([true, true, 6, added]);
  });

  test('from elsewhere is listed by its players and its event', () => {
    const [{ title, detail }] = readAll('[Event "Hastings"] [White "Steinitz"] [Black "von Bardeleben"] 1. e4 1-0');
    expect([title, detail]).toEqual(['Steinitz v von Bardeleben', 'Hastings · Ordinary chess · 1 move, 1-0']);
  });
});

describe('what version 1 stored', () => {
  const STORED = JSON.parse(readFileSync(new URL('../fixtures/stored-v1.json', import.meta.url), 'utf8'));

  test('is left as it is until it is edited, and then keeps its name and date', () => {
    const tab = new Tab(storeOf({ ...STORED, 'antipode.game.c': '{"version":3}' }));
    const [game] = tab.documents('game');
    expect(described(game).detail).toContain('Person v Computer 2');
    tab.workspace.open(game);
    expect(Object.fromEntries(tab.store.texts)).toMatchObject(STORED);
    tab.playing.dispatch({ type: 'seat', player: 1, seat: 0 });
    expect(tab.documents('game')).toMatchObject([{ name: 'A first game', created: game.updated }]);
    expect(tab.shelf.unreadable()).toEqual([{ id: 'c', text: '{"version":3}' }]);
  });

  test('is found again by a page of that version’s history', () => {
    const { address } = JSON.parse(STORED['antipode.game.b']);
    const tab = new Tab(storeOf(STORED), address, { key: 'antipode.game.b' });
    tab.workspace.amend({ ...tab.screen, stipulation: { ...tab.screen.stipulation, moves: 3 } });
    expect(tab.documents('problem').map((document) => outlineOfContents(document).params.in)).toEqual(['3']);
  });
});
