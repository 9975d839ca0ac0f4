import { audit, expect, test } from './app.ts';

test.use({ webgl: false, permissions: ['clipboard-read', 'clipboard-write'] });

const NAME = 'Hoppers <b>&';

for (const [device, viewport] of Object.entries({
  desktop: { width: 1440, height: 900 },
  phone: { width: 390, height: 664 },
}))
  test.describe(`on a ${device}`, () => {
    test.use({ viewport, hasTouch: device === 'phone' });

    test('a reader changes the knight, adds a grasshopper, has a verdict and sends the game', async ({ app, page }) => {
      await app.open('explore/4-6-10');
      await app.button('Design').click();
      await page.getByRole('combobox', { name: 'Its move' }).selectOption('Camel');
      await expect(app.prompt).toContainText('the camel reaches 15 cells');
      const notation = page.getByRole('textbox', { name: /Betza/ });
      await notation.fill('CL');
      await expect(page.locator('.design .fault')).toContainText('programs disagree on L');
      await notation.fill('CW');
      await page.getByRole('group', { name: 'Way 2' }).getByLabel('How far').selectOption('up to 2 times');
      await expect(notation).toHaveValue('CW2');

      await app.button('Add a piece').click();
      await app.button('Grasshopper').click();
      await app.button('Put it in the array').click();
      await app.clickMap('b1');
      await expect(app.cell('g5')).toHaveAccessibleName(/black grasshopper/);
      await page.getByLabel('The game’s name').fill(NAME);
      await app.button('Is it fair?').click();
      await expect(page.getByRole('row', { name: /White’s score/ })).toContainText('%');
      await page.goBack();
      await page.reload();
      await expect(app.tab('Array')).toHaveAttribute('aria-selected', 'true');
      await expect(app.piece('white Gb1')).toBeAttached();
      if (device === 'phone') await audit(page);

      await app.button('Share').click();
      await app.button('Copy a link').click();
      const link = await page.evaluate(() => navigator.clipboard.readText());
      // The friend has nothing of ours saved.
      await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
      await page.goto('about:blank');
      await page.goto(link);
      await app.button('Play it').click();
      await expect(page).toHaveTitle(`${NAME} · Antipode`);
      await expect(page).toHaveURL(/#\/play\//);
      await expect(app.piece('black Gg5')).toBeAttached();
    });
  });

test('on a phone, a rule that is refused and a suggested array come into sight', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open('design/5-6-6', { tool: 'rules', options: 'aim=losing' });
  await app.findRule('Synchronous');
  await expect(app.button('Synchronous')).toHaveAccessibleDescription(/cannot be combined with/);
  await expect(app.button('Synchronous')).toBeInViewport({ ratio: 0.9 });
  // The second click falls on whatever has taken the place of the first's button.
  await app.button('Progressive').dblclick();
  await expect(page.locator('.chosen b')).toHaveText(['Progressive.', 'Losing.']);
  await expect(page.locator('.chosen').first()).toBeFocused();
  await expect(page.locator('.chosen').first()).toBeInViewport({ ratio: 0.9 });
  await app.button('Remove Progressive').dblclick();
  await expect(page.locator('.chosen b')).toHaveText(['Losing.']);
  await app.button('Remove Losing').click();
  await app.tab('Array').click();
  await app.button('Suggest an array').click();
  await expect(app.button('Use this array')).toBeInViewport({ ratio: 0.9 });
});

test('a game file is refused with its field, or opened, resized, renamed and saved again', async ({ app, page }) => {
  const file = { antipode: 1, board: 'cylinder-6x6', pieces: { G: 'gQ' }, array: 'white: Ka1 Gf1; black: Ka6 Gf6' };
  await app.open('explore/flat');
  await app.drop('good.json', JSON.stringify(file));
  await app.tab('Board').click();
  const [picker, bad] = [page.locator('input[type=file]'), JSON.stringify({ ...file, board: 'cylinder-1x6' })];
  await picker.setInputFiles({ name: 'bad.json', mimeType: 'application/json', buffer: Buffer.from(bad) });
  await expect(app.notice).toContainText('In the field "board", on line 1: A cylinder has from 3 to 23 files');
  // The same file can be chosen again once it is mended.
  await expect(picker).toHaveValue('');
  await app.button('Fewer files').click();
  await expect(app.notice).toContainText('no place for 2 pieces of the array');
  await app.notice.getByRole('button', { name: 'Undo' }).click();
  await app.button('More ranks').click();

  await app.button('My games').click();
  await app.button('Rename Untitled game').click();
  await page.keyboard.type('Drum\n');
  const saved = await app.saved(() => app.button('Export Drum').click());
  expect(JSON.parse(String(saved))).toEqual({
    antipode: 1,
    name: 'Drum',
    board: 'cylinder-6x7',
    pieces: { G: { moves: 'gQ' } },
    array: 'white: Ka1 Gf1; black: Ka7 Gf7; turn: white',
  });
  await page.reload();
  await expect(page.getByLabel('The game’s name')).toHaveValue('Drum');
});
