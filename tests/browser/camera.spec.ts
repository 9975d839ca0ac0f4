import { expect, FRIENDS, test } from './app.ts';

test.use({ viewport: { width: 900, height: 600 } });

const cameraIn = (page) => /camera=([^&]+)/.exec(decodeURIComponent(page.url()))?.[1];
const drawn = (page) => page.waitForFunction(() => globalThis.antipodeScene?.costs().frames > 0);

/** Where some cells are on the page, which fixes the camera. */
async function sight(app, names = ['X', 'e2', 'j4']) {
  const places = await Promise.all(names.map((name) => app.locate(name)));
  return places.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
}

test('a drag and a zoom go in the address, and come back after a reload, Back and Forward', async ({ app, page }) => {
  await app.open();
  const opening = await sight(app);
  expect(cameraIn(page)).toBeUndefined();
  await app.dragScene(120, -70);
  await page.mouse.wheel(0, -300);
  await expect.poll(() => cameraIn(page)).toMatch(/^[-\d.:]+:1\.35$/);
  const turned = await sight(app);
  expect(turned).not.toEqual(opening);

  await page.reload();
  await drawn(page);
  await expect.poll(() => sight(app)).toEqual(turned);
  await app.open('explore/4-6-10');
  await expect.poll(() => sight(app)).toEqual(opening);
  expect(cameraIn(page)).toBeUndefined();
  await page.goBack();
  await expect.poll(() => sight(app)).toEqual(turned);
  await page.goForward();
  await expect.poll(() => sight(app)).toEqual(opening);
});

test('a piece that is moved within sight does not change the view that a reload gives', async ({ app, page }) => {
  await app.open();
  const opening = await sight(app);
  await app.clickMap('e1');
  await expect.poll(() => cameraIn(page)).toBeDefined();
  await page.reload();
  await drawn(page);
  await expect.poll(() => sight(app)).toEqual(opening);
});

test('a link’s camera outlasts the last move, and the next move turns the board', async ({ app, page }) => {
  const moves = 'd1-a1 i5-s3';
  await app.open('play/4-6-10', { moves });
  await expect.poll(async () => (await app.locate('s3')).facing).toBe(true);
  expect(cameraIn(page)).toBeUndefined();

  await app.open('play/4-6-10', { moves, camera: '0:90:0:1' });
  await page.reload();
  await drawn(page);
  expect((await app.locate('s3')).facing).toBe(false);
  expect(cameraIn(page)).toBe('0:90:0:1');
  await app.clickMap('X-d1');
  await expect.poll(async () => (await app.locate('d1')).facing).toBe(true);
  expect(cameraIn(page)).not.toBe('0:90:0:1');
});

test('a link’s camera outlasts the wait for a table', async ({ app, page }) => {
  await app.open('lab/4-6-10', { material: 'KRvK', camera: '10:0:25:1.2' });
  await expect(page.locator('.board-map [data-piece]')).toHaveCount(3);
  expect(cameraIn(page)).toBe('10:0:25:1.2');
});

test('the steps on either side of the view from above are seen from the side', async ({ app, page }) => {
  const rise = async () => (await app.locate('d4:1')).y - (await app.locate('d4:4')).y;
  await app.open('tour/total', { tour: 'total', step: 'the-view-from-above' });
  for (const [away, back] of [
    ['PageDown', 'PageUp'],
    ['PageUp', 'Back'],
  ]) {
    await expect.poll(rise).toBeLessThan(40);
    await page.keyboard.press(away);
    await expect.poll(rise).toBeGreaterThan(150);
    expect(cameraIn(page)).toBeUndefined();
    await (back === 'Back' ? page.goBack() : page.keyboard.press(back));
  }
  await expect.poll(rise).toBeLessThan(40);
});

test('leaving the view from a pole brings the piece back into sight', async ({ app }) => {
  await app.open('explore/4-6-10', { tool: 'shape', pole: 'j4' });
  expect((await app.locate('e2')).facing).toBe(false);
  await app.tab('Moves').click();
  await expect.poll(async () => (await app.locate('e2')).facing).toBe(true);
});

test('a board that was turned to a secret choice is turned back behind the curtain', async ({ app, page }) => {
  await app.open('play/4-6-10', { ...FRIENDS, options: 'turns=synchronous' });
  await app.dragScene(60, 40);
  await expect.poll(() => cameraIn(page)).toBeDefined();
  await page.getByRole('group', { name: 'Choices' }).getByRole('button').first().click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect.poll(() => cameraIn(page)).toBeUndefined();
});

test('cell names wait for their typeface', async ({ app, page }) => {
  let release;
  const wanted = new Promise((resolve) => (release = resolve));
  await page.route('**/*.woff2', (route) => wanted.then(() => route.continue()));
  await page.addInitScript(() => {
    globalThis.lettering = [];
    CanvasRenderingContext2D.prototype.fillText = function () {
      globalThis.lettering.push(document.fonts.check(this.font));
    };
  });
  const opened = app.open('explore/total', { nesting: '1' });
  await drawn(page);
  release();
  await opened;
  await expect.poll(() => page.evaluate(() => [...new Set(globalThis.lettering)])).toEqual([true]);
});
