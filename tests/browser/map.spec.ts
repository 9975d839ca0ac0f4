import { expect, test } from './app.ts';

test.use({ webgl: false });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('the map follows a chosen piece, but keeps still for a second click or a drag', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await app.open('play/4-6-10', { seats: '0.0', map: 'following', centre: 'X' });
  const target = await middleOf(app.cell('e3'));
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));

  await app.cell('e2').click();
  await page.clock.runFor(700);
  await expect(page).toHaveURL(/centre=e2/);
  await page.mouse.click(...target);
  await expect(app.prompt).toContainText('from e2 to e3');

  await page.clock.runFor(1500);
  await page.mouse.move(...(await middleOf(app.cell('f4'))));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(app.cell('f3'))), { steps: 2 });
  await page.clock.runFor(1500);
  await page.mouse.up();
  await expect(app.prompt).toContainText('from f4 to f3');
  await expect(page).toHaveURL(/centre=e2/);
});

test('the projection, the side and the divider are chosen, and outlast a reload', async ({ app, page }) => {
  await app.open('play/4-6-10', { seats: '0.0' });
  await app.button('Map options').click();
  await app.radio('Hemispheres').check();
  await page.getByRole('radiogroup', { name: 'Side of the map' }).getByRole('radio', { name: 'Black' }).check();
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/map=hemispheres&side=2/);

  const [divider, panel] = [page.getByRole('separator'), page.getByRole('region', { name: 'Controls' })];
  const widthOfPanel = async () => Math.round((await panel.boundingBox()).width);
  const usual = await widthOfPanel();
  await divider.hover();
  await page.mouse.down();
  await page.mouse.move(page.viewportSize().width - 600, 300);
  await page.mouse.up();

  await page.reload();
  await expect.poll(widthOfPanel).toBe(600);
  const [white, black] = [await middleOf(app.cell('X')), await middleOf(app.cell('Y'))];
  expect(black[1] - black[0]).toBeGreaterThan(white[1] - white[0]);
  await divider.press('ArrowRight');
  expect(await widthOfPanel()).toBeLessThan(600);
  await divider.dblclick();
  await expect.poll(widthOfPanel).toBe(usual);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('one level of a stack is large, and a tap on another brings it forward', async ({ app, page }) => {
    await app.open('play/total', { seats: '0.0' });
    expect((await app.cell('e2:1').boundingBox()).width).toBeGreaterThan(26);
    await app.cell('e2:1').tap();
    await app.cell('a8:3').tap();
    await expect.poll(async () => (await app.cell('e4:3').boundingBox()).width).toBeGreaterThan(26);
    await app.cell('e4:3').tap();
    await expect(app.prompt).toContainText('from e2:1 to e4:3');
    await page.keyboard.press('PageUp');
    await expect.poll(async () => (await app.cell('e2:1').boundingBox()).width).toBeGreaterThan(26);
  });
});
