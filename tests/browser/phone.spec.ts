import { expect, test } from './app.ts';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

test('a second finger and a cancelled touch choose nothing and jam nothing', async ({ app, page }) => {
  await app.open();
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });
  const [first, second] = [await app.locate('e1'), await app.locate('f1')];
  await touch('touchStart', first);
  await touch('touchStart', first, second);
  await touch('touchEnd');
  await touch('touchStart', first);
  await expect(app.readout).toContainText('e1 square');
  await touch('touchCancel');
  await expect(app.readout).toHaveCount(0);
  await expect(app.piece('white Re2')).toBeVisible();

  await page.touchscreen.tap(second.x, second.y);
  await expect(app.piece('white Rf1')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('on its side, a phone has one view and the whole panel', async ({ app, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await app.open('tour/total', { tour: 'total', step: 'a-mate-to-find' });
  await expect(page.getByText('The king can flee to any level')).toBeInViewport({ ratio: 1 });
  await app.button('Swap the map and the 3D view').tap();
  for (const name of ['b3:1', 'b8:1']) await app.cell(name).tap();
  await expect(app.prompt).toContainText('Mate. The queen');
});

test('a level that is singled out fills the map, and a move can still leave it', async ({ app }) => {
  await app.open('play/total', { seats: '0.0' });
  await app.radio('Level 1').check();
  expect((await app.cell('e2:1').boundingBox()).width).toBeGreaterThan(24);
  await app.cell('e2:1').tap();
  await app.radio('Level 3').check();
  await app.cell('e4:3').tap();
  await expect(app.prompt).toContainText('from e2:1 to e4:3');
});

test('the Lab’s verdict is in sight, and the tours are in the menu', async ({ app, page }) => {
  await app.open('lab/4-6-10');
  await expect(app.heading).toBeInViewport({ ratio: 1 });
  await app.button('Tours, rules and my games').tap();
  await page.getByRole('menuitem', { name: 'Tours' }).tap();
  await page.getByRole('button', { name: /^Why 4-6-10/ }).tap();
  await expect(app.button('Next')).toBeInViewport({ ratio: 1 });
});

test.describe(() => {
  test.use({ webgl: false });

  test('a refusal comes into sight, and Back closes a dialog', async ({ app, page }) => {
    await app.open('explore/flat');
    await app.button('Play').tap();
    await page.getByLabel('Type a move').fill('Qz9');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toBeInViewport({ ratio: 0.99 });
    await app.button('Board: Ordinary chess').tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});

test.describe('behind one button', () => {
  test.use({ webgl: false, permissions: ['clipboard-read', 'clipboard-write'] });

  test('a link is copied, a picture saved and the board presented', async ({ app, page }) => {
    await app.open('play/flat', { moves: 'e4' });
    await app.button('Share or present').tap();
    await app.button('Copy a link to this').tap();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('#/play/flat?');
    await app.button('Export').tap();
    expect(String(await app.saved(() => app.button('Save SVG').tap()))).toMatch(/^<svg/);
    await app.button('Close').tap();
    await app.button('Share or present').tap();
    await app.button('Present').tap();
    await expect(page.getByRole('region', { name: 'Presentation' })).toContainText('from e2 to e4');
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});
