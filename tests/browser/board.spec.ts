import { expect, FRIENDS, test } from './app.ts';

test('the first screen is a rook and its great circles, and the rook can be moved about', async ({ app, page }) => {
  await app.open();
  const circles = page.getByRole('button', { name: /^Great circle/ });
  await expect(circles).toHaveCount(5);
  await expect(app.marks('target')).toHaveCount(51);
  await circles.first().click();
  await expect(app.marks('target')).toHaveCount(11);
  await app.clickScene('e1');
  await expect(app.piece('white Re1')).toBeVisible();
  await expect(circles).toHaveCount(2);
  await expect(app.readout).toContainText('e1 square · antipode j5');
  await app.radio('Knight').check();
  await app.clickMap('X');
  await expect(app.marks('target')).toHaveCount(10);
});

test('on the football a line stops at a pentagon, and the panel says why', async ({ app, page }) => {
  await app.open();
  await page.getByRole('button', { name: /^Board:/ }).click();
  await page.getByRole('button', { name: /^The football/ }).click();
  await expect(page.getByText('A pentagon has an odd number of sides.')).toBeVisible();
  await expect(page.locator('.board-map [data-end="bar"]')).toHaveCount(6);
  await page.goBack();
  await expect(app.marks('target')).toHaveCount(51);
});

test('dragging turns the board right over a pole and moves nothing', async ({ app }) => {
  await app.open();
  for (const name of ['X', 'j2', 'j4', 'Y', 'e4']) await app.turnTo(name);
  await expect(app.piece('white Re2')).toBeVisible();
  await app.button('White’s view').click();
  expect((await app.locate('X')).facing).toBe(true);
});

test('the camera follows a move to the far side, unless it is told not to', async ({ app, page }) => {
  await app.open();
  await app.clickMap('j4');
  expect((await app.locate('j4')).facing).toBe(true);
  await app.button('Display settings').click();
  await page.getByRole('switch', { name: 'Turn to show the far side' }).uncheck();
  await page.keyboard.press('Escape');
  await app.clickMap('e2');
  expect((await app.locate('e2')).facing).toBe(false);
});

test('a cell under glass can be clicked, with the levels close together, by singling out its level', async ({
  app,
}) => {
  await app.open('explore/total', { spread: '0' });
  await app.radio('Level 1').check();
  await app.clickScene('g7:1');
  await expect(app.piece('white Rg7:1')).toBeVisible();
});

test('settings survive a reload, and the two views swap places', async ({ app, page }) => {
  await app.open();
  await app.button('Swap the map and the 3D view').click();
  await app.button('Display settings').click();
  await app.radio('Tokens').check();
  await page.getByRole('switch', { name: 'Cell names' }).check();
  await page.reload();
  await expect(page.locator('.map.hero').getByText('k3', { exact: true })).toBeVisible();
  await page.waitForFunction(() => globalThis.antipodeScene?.costs().frames > 0);
  await app.clickScene('e1');
});

test('a damaged link says why and leaves the screen alone', async ({ app, page }) => {
  await app.open('play/flat', { moves: 'e2-e4' });
  await app.open('play/flat', { moves: 'e2-e4 <b>e5</b>' });
  await expect(page.locator('.notice')).toContainText('"<b>e5</b>"');
  await expect(app.piece('white Pe4')).toBeVisible();
});

test.describe(() => {
  test.use({ webgl: false });

  test('a damaged link’s notice goes with the screen', async ({ app }) => {
    await app.open('play/nowhere');
    await expect(app.notice).toContainText('That link could not be opened');
    await app.button('Play').click();
    await expect(app.notice).toHaveCount(0);
  });

  test('two bare kings are not sent to play', async ({ app, page }) => {
    await app.open('play/4-6-8');
    await app.button('Play from here').click();
    await expect(page.getByText('This game would be over at once. Draw by bare kings.')).toBeVisible();
  });

  test('the rules card draws each piece’s moves', async ({ app, page }) => {
    await app.open('play/5-6-6');
    await app.button('Rules').click();
    await expect(page.getByRole('img', { name: /^Diagram/ })).toHaveCount(6);
  });

  test('without WebGL the map carries the game, and says why', async ({ app, page }) => {
    await app.open('play/4-6-10', FRIENDS);
    await expect(page.getByText('This browser has no WebGL')).toBeVisible();
    await app.clickMap('d1-a1 i5-s3 X-d1 a5-c3');
    await expect(app.prompt).toContainText('Black wins by checkmate');
  });
});
