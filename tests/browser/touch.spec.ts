import { expect, FRIENDS, test } from './app.ts';

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

const PROMOTING = { position: 'white: KX Pf4; black: Ka3' };
const SYNCHRONOUS = { ...FRIENDS, options: 'turns=synchronous' };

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
    const { x, y, width, height } = await app.cell('j4').boundingBox();
    const timestamp = Date.now() / 1000;
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await expect(app.readout).toContainText('j4');
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 1 });
    await expect(app.readout).toHaveCount(0);
    await expect(app.piece('white Re1')).toBeVisible();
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
