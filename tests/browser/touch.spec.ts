import { expect, FRIENDS, test } from './app.ts';

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

const PROMOTING = { position: 'white: KX Pf4; black: Ka3' };
const SYNCHRONOUS = { ...FRIENDS, options: 'turns=synchronous' };

async function middleOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Counts the clicks that the browser makes of taps, wherever they land. */
async function watchClicks(page) {
  await page.evaluate(() => {
    globalThis.clicks = 0;
    addEventListener('click', () => globalThis.clicks++, true);
  });
  return () => page.evaluate(() => globalThis.clicks);
}

test('the tap in the 3D view that opens the promotion picker does not press it', async ({ app, page }) => {
  await app.open('play/4-6-10', { ...PROMOTING, camera: '180:40:0:1' });
  const clicks = await watchClicks(page);
  for (const name of ['f4', 'f5']) {
    const { x, y, facing } = await app.locate(name);
    expect(facing).toBe(true);
    await page.touchscreen.tap(x, y);
  }
  await page.getByRole('dialog').getByRole('button', { name: /rook/i }).tap();
  await expect(app.piece('white Rf5')).toBeVisible();
  expect(await clicks()).toBe(1);
  await expect(app.readout).toHaveCount(0);
});

test.describe(() => {
  test.use({ webgl: false });

  test('the tap on the map that opens the promotion picker does not press it', async ({ app, page }) => {
    await app.open('play/4-6-10', PROMOTING);
    const clicks = await watchClicks(page);
    for (const name of ['f4', 'f5']) await app.cell(name).tap();
    await page.getByRole('dialog').getByRole('button', { name: /rook/i }).tap();
    await expect(app.piece('white Rf5')).toBeVisible();
    expect(await clicks()).toBe(1);
  });

  test('a cell is named while a finger is on it, and no longer', async ({ app, page }) => {
    await app.open();
    await app.cell('e1').tap();
    await expect(app.piece('white Re1')).toBeVisible();
    await expect(app.readout).toHaveCount(0);

    const device = await page.context().newCDPSession(page);
    const timestamp = Date.now() / 1000;
    const touchPoints = [await middleOf(app.cell('j4'))];
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await expect(app.readout).toContainText('j4');
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 1 });
    await expect(app.readout).toHaveCount(0);
    await expect(app.piece('white Re1')).toBeVisible();
  });

  test('holding a piece shows who attacks and defends it, and does not choose it', async ({ app, page }) => {
    await app.open('play/flat', { ...FRIENDS, moves: 'e4 d5 Nc3 h6' });
    const device = await page.context().newCDPSession(page);
    const timestamp = Date.now() / 1000;
    const touchPoints = [await middleOf(app.cell('e4'))];
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await expect(app.readout).toContainText('Attacked by Black’s pawn on d5. Defended by the knight on c3.');
    await expect(page.locator('.board-map [data-end=arrow]')).toHaveCount(1);
    await expect(page.locator('.board-map [data-end=bar]')).toHaveCount(1);
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 1 });
    await expect(app.readout).toHaveCount(0);
    await expect(app.marks('selected')).toHaveCount(0);
  });

  test('on a tablet, a finger drags the divider', async ({ app, page }) => {
    await page.setViewportSize({ width: 1180, height: 800 });
    await app.open('play/flat', FRIENDS);
    const device = await page.context().newCDPSession(page);
    const { x, y } = await middleOf(page.getByRole('separator'));
    const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: x + 8, y });
    for (const to of [700, 580]) await touch('touchMove', { x: to, y });
    await touch('touchEnd');
    await expect.poll(async () => Math.round((await page.locator('.panel').boundingBox()).width)).toBe(600);
  });

  test('a choice made by touch leaves the curtain down, and no trace behind it', async ({ app, page }) => {
    await app.open('play/flat', SYNCHRONOUS);
    const clicks = await watchClicks(page);
    await app.cell('g2').tap();
    await app.button('I am Black').tap();
    await expect(app.prompt).toContainText('Black, choose');
    expect(await clicks()).toBe(1);
    await expect(app.marks('pointed')).toHaveCount(0);
    await expect(app.readout).toHaveCount(0);
  });

  test('a choice made by keyboard leaves no trace, and the next player can go on by keyboard', async ({
    app,
    page,
  }) => {
    await app.open('play/flat', SYNCHRONOUS);
    const cursor = page.locator('.board-map [tabindex="0"]');
    const first = await cursor.getAttribute('data-cell');
    await app.cell('g1').focus();
    await page.keyboard.press('Enter');
    await app.button('I am Black').press('Enter');
    await expect(page.getByRole('application')).toBeFocused();
    await expect(app.marks('pointed')).toHaveCount(0);
    await expect(app.readout).toHaveCount(0);
    await expect(cursor).toHaveAttribute('data-cell', first);
    await page.keyboard.press('ArrowUp');
    await expect(app.cell(first)).toBeFocused();
  });
});
