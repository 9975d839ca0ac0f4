import { audit, expect, test } from './app.ts';

test.use({ webgl: false });

const SCHOLAR = 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#';

test('a lost game is reviewed, and its blunder is tried again without changing it', async ({ app, page }) => {
  await app.open('play/flat', { moves: SCHOLAR, seats: '1.0' });
  await app.button('Review the game').click();
  const graph = page.getByRole('slider', { name: 'Winning chances' });
  await expect(graph).toHaveAttribute('aria-valuetext', '4. Qxf7#. White 100%, Black 0%.', { timeout: 30_000 });
  await graph.press('ArrowLeft');
  await expect(graph).toHaveAttribute('aria-valuetext', /^3\.\.\. Nf6, a blunder/);
  await expect(app.button('Nf6 blunder')).toHaveAttribute('aria-current', 'true');
  await expect(page.locator('.findings')).toContainText('It allows mate in 1, by Qxf7#.');
  await audit(page);

  await app.button('Try that move again').click();
  const words = page.locator('.retry-words');
  await app.clickMap('a7-a6');
  await expect(words).toContainText('That is no real improvement. It allows mate in 1');
  await app.button('Try again').click();
  await app.clickMap('d8-e7');
  await expect(words.locator('.good')).toBeVisible();
  await page.reload();
  await expect(words.locator('.good')).toBeVisible();
  await audit(page);

  await page.goBack();
  await expect(app.moves).toHaveText(SCHOLAR.split(' '));
  await graph.click({ position: { x: 1, y: 10 } });
  await expect(graph).toHaveAttribute('aria-valuenow', '0');
  await page.goBack();
  await expect(page.locator('.result')).toBeVisible();
});

test('a review is cancelled and carried on, while the computer waits', async ({ app, page }) => {
  const moves = 'b3 g3 Nha1 c3 Qd3 Ng4 f3 Rg5 Nxf4 Rgxf4 e3 Rxc1+ Bxc1 dxe3 Nj3+ Ki5 Qb1 Qf4+ Kj1 Ne5 Rd1 e2 dxe2';
  await app.open('play/4-6-10', { moves, seats: '0.1', review: 'on' });
  await app.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await app.button('Start again').click();
  const graph = page.getByRole('slider', { name: 'Winning chances' });
  await graph.press('Home');
  await expect(graph).toHaveAttribute('aria-valuetext', /^The start\. White \d+%/);
  await expect(app.moves).toHaveCount(moves.split(' ').length);
});

test('a move is annotated, and the players and date are edited', async ({ app, page }) => {
  await app.open('play/flat', { moves: 'e4 e5' });
  await app.menu('annotate');
  for (const name of ['! Good move', '?! Doubtful move', '+− White is winning']) await app.button(name).click();
  await app.button('Done').click();
  await expect(app.moves.last()).toHaveText('e5?! +−');
  await app.menu('Undo the last change');
  await expect(app.moves.last()).toHaveText('e5?!');

  await app.menu('Players and date');
  await page.getByRole('textbox', { name: 'White' }).fill('<b>Ann</b> "A"');
  await page.getByRole('textbox', { name: 'Date' }).fill('31 April 1970');
  await app.button('Save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('April 1970 has days 1 to 30.');
  await page.getByRole('textbox', { name: 'Date' }).fill('1970-04-30');
  await app.button('Save').click();
  await expect(page.locator('.players')).toContainText('<b>Ann</b> "A"');
  await expect(page.locator('.move-list')).toContainText('30 April 1970');
});
