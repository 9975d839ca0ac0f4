import { readFileSync } from 'node:fs';
import { expect, FRIENDS, test } from './app.ts';

test.use({ webgl: false, permissions: ['clipboard-read', 'clipboard-write'] });

const STORED = JSON.parse(readFileSync(new URL('../fixtures/stored-v1.json', import.meta.url), 'utf8'));
const shelf = (page) => page.getByRole('dialog').getByRole('listitem');
const store = (page, entries) => page.evaluate((all) => Object.assign(localStorage, all), entries);

test('a game is a tree, with comments that stay text', async ({ app, page }) => {
  await app.open('play/flat', { moves: 'e4 e5 Nf3' });
  await app.button('e4').click();
  await app.clickMap('c7-c5');
  await expect(page.locator('.variation')).toHaveText('1…c5');
  await app.menu('Comment');
  await page.getByRole('textbox', { name: 'Comment' }).fill('<b>Sharp</b> }');
  await app.button('Done').click();
  await page.keyboard.press('ArrowUp');
  await expect(app.piece('black Pe5')).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await app.menu('Promote this variation');
  await page.reload();
  await expect(page.locator('.variation')).toHaveText('1…e52.Nf3');
  await expect(page.getByText('<b>Sharp</b> }')).toBeVisible();

  await app.button('Nf3').click();
  await app.menu('Delete from this move');
  await expect(app.button('Nf3')).toBeHidden();
  await app.notice.getByRole('button', { name: 'Undo' }).click();
  await app.menu('Export as PGN');
  expect(String(await app.saved(() => app.button('Download').click()))).toContain(
    '1. e4 c5 {<b>Sharp</b> &#125;} (1... e5 2. Nf3) *',
  );
});

test('games are saved as they are played, and can be renamed, deleted, restored and exported', async ({
  app,
  page,
}) => {
  await app.open('play/flat', FRIENDS);
  await app.clickMap('e2-e4');
  await page.reload();
  await app.clickMap('e7-e5');
  await app.open('lab/4-6-10', { tool: 'edit', position: 'white: KX' });
  await app.clickMap('a3');
  await app.button('My games').click();
  await expect(shelf(page)).toHaveCount(2);
  await app.button('Rename Ordinary chess').click();
  await page.keyboard.type('Second thoughts');
  await page.keyboard.press('Escape');
  await app.button('Rename Ordinary chess').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Sunday "best"');
  await page.keyboard.press('Enter');
  await app.button('Delete Sunday "best"').click();
  await app.button('Undo').click();
  expect(String(await app.saved(() => app.button('Export all').click()))).toMatch(
    /Position "white: KX Qa3[^]*Event "Sunday \\"best\\""[^]*1. e4 e5/,
  );
  await page.getByRole('button', { name: /^Sunday/ }).click();
  await expect(app.piece('black Pe5')).toBeVisible();
});

test('Export all comes back whole in one step, and the browser is asked to keep it', async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (globalThis.isAsked = true)));
  await app.open('play/globe-2', { moves: 'e4 e5', seats: '0.2', options: 'poles=south' });
  await app.open('lab/flat', { tool: 'solve', answer: 'on', position: 'white: Kb6 Rh1; black: Ka8', in: '1' });
  await app.drop('призма.off', readFileSync(new URL('../fixtures/faults/cube-4off.off', import.meta.url)));
  await expect(app.button('Board: призма')).toBeVisible();
  expect(await page.evaluate(() => globalThis.isAsked)).toBe(true);
  await app.button('My games').click();
  await app.button('Rename Globe Chess 2').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Sunday');
  await page.keyboard.press('Enter');
  await expect(shelf(page)).toHaveText([/^призма/, /Mate in 1/, /^Sunday.*Person v Computer 2.*south/i]);
  const rows = await shelf(page).allTextContents();
  const file = await app.saved(() => app.button('Export all').click());

  await page.evaluate(() => localStorage.clear());
  await page.goto(page.url().split('#')[0]);
  await app.drop('antipode-games.pgn', file);
  await expect(shelf(page)).toHaveText([/^1. призма/, /Mate in 1/, /^3. Sunday/]);
  await app.button('Import all').click();
  await expect(app.notice).toContainText('3 added to My games');
  await app.button('My games').click();
  await expect(shelf(page)).toHaveText(rows);
});

test('a position pasted over a problem is another, and a stray tap is undone', async ({ app, page }) => {
  await app.open('lab/flat', { tool: 'edit', position: 'white: Kb6 Rh1; black: Ka8' });
  await app.clickMap('d4');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(app.piece('white Qd4')).toBeHidden();
  await page.evaluate(() => navigator.clipboard.writeText('white: Kb6 Rh2; black: Ka8'));
  await page.getByLabel('Position as text').selectText();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(app.piece('white Rh2')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(app.piece('white Rh1')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await expect(app.piece('white Rh2')).toBeVisible();
  await app.button('Undo').click();
  await expect(app.piece('white Rh1')).toBeVisible();
  await app.button('My games').click();
  await expect(shelf(page)).toHaveText([/3 pieces/, /3 pieces/]);
});

test('a link pasted into My games opens, and a game that computers play can be renamed and deleted', async ({
  app,
  page,
}) => {
  await app.open();
  await app.button('My games').click();
  await page.evaluate(() => navigator.clipboard.writeText('https://example.org/#/play/flat?seats=1.1&moves=e4'));
  await page.getByLabel('Paste a game').focus();
  await page.keyboard.press('ControlOrMeta+V');
  await app.button('My games').click();
  await app.button('Rename Ordinary chess').click();
  await page.keyboard.type('Rob');
  const moves = page.locator('.move-list button');
  await expect(moves.nth(await moves.count())).toBeAttached();
  await page.keyboard.type('ots\n');
  await app.button('Delete Robots').click();
  await expect(moves).toHaveCount(0);
  await expect(shelf(page)).toHaveText(['Deleted Robots.Undo']);
});

test('two tabs that go on from one game leave two games', async ({ app, page, context }) => {
  await app.open('play/flat', FRIENDS);
  await app.clickMap('e2-e4');
  const second = await context.newPage();
  const other = app.inTab(second);
  await other.open();
  await other.button('My games').click();
  await second.getByRole('button', { name: /^Ordinary chess/ }).click();
  await other.clickMap('c7-c5');
  await app.clickMap('e7-e5');
  await app.button('My games').click();
  const all = String(await app.saved(() => app.button('Export all').click()));
  expect(all.match(/^1\..*/gm)).toEqual(['1. e4 e5 *', '1. e4 c5 *']);
  await expect(shelf(page)).toHaveCount(2);
});

test('a link goes back and forth as one game, and a cut one is refused', async ({ app, page }) => {
  const copy = async () => {
    await app.button('Copy a link to this').click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await app.open('play/total', { ...FRIENDS, options: 'shadows=into' });
  await app.clickMap('e2:1-e4:3');
  const link = await copy();
  await expect(app.notice).toContainText('This link opens only on this computer');
  await page.goto('about:blank');
  await page.goto(link);
  await app.clickMap('e7:1-e5:1');
  const reply = await copy();
  await page.goto(reply.slice(0, -5));
  await expect(app.notice).toContainText('Part of it is missing or changed');
  await expect(app.moves).toHaveText(['e4:3', 'e5:1']);
  await app.button('My games').click();
  await expect(shelf(page)).toHaveCount(1);
});

test('PGN comes in by drop, picker and paste, with a chooser, its faults named and its arrows drawn', async ({
  app,
  page,
}) => {
  await app.open();
  await app.drop(
    'a.pgn',
    Buffer.from('[White "Réti"]\n[Black "<i>B</i>"]\n1. Nf3 d5 2. Nf6 *\n\n[Event "Second"]\n1. d4 *', 'latin1'),
  );
  await page.getByRole('button', { name: /^1\. Réti v <i>B<\/i> Game 1, line 3/ }).click();
  await expect(app.notice).toContainText('Game 1, line 3, move 2: "Nf6" is illegal');
  await expect(app.moves).toHaveText(['Nf3', 'd5']);
  await app.button('Explore').click();
  await expect(app.notice).toBeHidden();

  await app.button('My games').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'b.pgn', mimeType: 'text/plain', buffer: Buffer.from('[Variant "JESTER"]\n1. Nm3') });
  await expect(app.piece('yellow Nm3')).toBeVisible();

  await page.evaluate(() => navigator.clipboard.writeText('1. c4 c5'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(app.moves).toHaveText(['c4', 'c5']);

  await app.button('My games').click();
  await page.getByLabel('Paste a game').fill('hello there');
  await page.keyboard.press('Enter');
  await expect(app.notice).toContainText('No game was found');
  await expect(page.getByLabel('Paste a game')).toHaveValue('hello there');
  await page.getByLabel('Paste a game').fill('1. b3');
  await page.keyboard.press('Enter');
  await expect(app.moves).toHaveText(['b3']);

  await app.drop('a.pgn', '1. e4 { [%clk 0:03:00] Best by test [%csl Gd4][%cal Re2e4] } 1... -- *');
  await expect(app.prompt).toHaveText('Black passed. White to move.');
  await app.button('e4').click();
  await expect(page.locator('.move-list q')).toHaveText('Best by test');
  await expect(app.marks('ringed')).toHaveCount(1);
  await expect(page.locator('[data-end="arrow"]')).toHaveCount(1);
  await app.menu('Export as PGN');
  await expect(page.getByLabel('PGN', { exact: true })).toHaveValue(/%clk 0:03:00[^]*%cal Re2e4[^]*1\.\.\. --/);
});

test('what version 1 stored opens whole, and what cannot be read is kept', async ({ app, page }) => {
  await app.open();
  await store(page, { ...STORED, 'antipode.game.c': '{"version":1,"addr' });
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await app.button('My games').click();
  expect(String(await app.saved(() => app.button('Download the unreadable data').click()))).toBe('{"version":1,"addr');
  await page.getByRole('button', { name: /^A first game/ }).click();
  await expect(page.locator('.move-list')).toHaveText('Club1e4!solid1.d4c5');
  await expect(page.locator('.result')).toContainText('resignation');
  await app.button('My games').click();
  await page.getByRole('button', { name: /^Position on/ }).click();
  await expect(app.heading).toContainText('1 key');
});

for (const [trouble, name] of [
  ['full', 'QuotaExceededError'],
  ['blocked', 'SecurityError'],
]) {
  test(`with storage ${trouble}, play goes on and the game can be downloaded`, async ({ app, page }) => {
    await page.addInitScript((error) => {
      Storage.prototype.setItem = () => {
        throw new DOMException('No', error);
      };
    }, name);
    await app.open('play/flat', FRIENDS);
    await app.clickMap('e2-e4 d7-d5');
    await expect(app.notice).toContainText(`storage is ${trouble}`);
    expect(String(await app.saved(() => app.button('Download it').click()))).toContain('1. e4 d5');
  });
}

test('a dropped mesh becomes a board that is set up, played and reopened', async ({ app, page }) => {
  const octahedron =
    'v 1 0 0\nv -1 0 0\nv 0 1 0\nv 0 -1 0\nv 0 0 1\nv 0 0 -1\nf 1 3 5\nf 3 2 5\nf 2 4 5\nf 4 1 5\nf 3 1 6\nf 2 3 6\nf 4 2 6\n';
  await app.open();
  await app.drop('gem.obj', octahedron);
  await expect(app.notice).toContainText('The mesh is open: the face at line');
  await app.drop('gem.obj', `${octahedron}f 1 4 6`);
  await expect(app.button('Board: gem')).toBeVisible();
  await page.reload();
  await expect(page.getByText('This board has no pawns')).toBeVisible();

  await app.button('Board: gem').click();
  await page.getByRole('button', { name: /^Truncated cuboctahedron/ }).click();
  await app.button('Play').click();
  await expect(app.prompt).toContainText('This board has no array');
  await app.radio('Pawn').check();
  await app.clickMap('a3');
  await app.button('Play').click();
  await app.button('The computer').click();
  await app.clickMap('X-a1');
  await expect(app.moves).toHaveCount(2);

  await page.getByRole('button', { name: /^Board: / }).click();
  await page.getByRole('group', { name: 'My boards' }).getByRole('button', { name: /^gem/ }).click();
  await expect(app.button('Board: gem')).toBeVisible();
});
