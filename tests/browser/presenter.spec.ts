import { expect, test } from './app.ts';

test.use({ viewport: { width: 900, height: 600 } });

const presentation = (page) => page.getByRole('region', { name: 'Presentation' });
const arrows = (page) => page.locator('.board-map [data-trail="bold"] [data-end="arrow"]');

async function present(app, step) {
  await app.open('tour/total', { tour: 'total', step });
  await app.button('Present').click();
}

function testEachControl(step) {
  test(`the presenter’s keys work after each control of "${step}" is clicked`, async ({ app, page }) => {
    await present(app, step);
    const title = presentation(page).getByRole('heading');
    const controls = page.locator('button:enabled, input, select').filter({ visible: true });
    const heading = await title.textContent();
    const address = page.url();
    const count = await controls.count();
    expect(count).toBeGreaterThan(5);

    for (let index = 0; index < count; index++) {
      await page.goto(address);
      await expect(title).toHaveText(heading);
      await expect(controls).toHaveCount(count);
      const control = controls.nth(index);
      const [name, opensMenu] = await control.evaluate((element) => [element.ariaLabel, element.ariaHasPopup]);
      if (name === 'Stop presenting') continue;
      await control.click();
      if (opensMenu) await page.keyboard.press('Escape');
      await expect(page.getByRole('menu')).toHaveCount(0);

      const wasDrawing = await app.button('Draw').getAttribute('aria-pressed');
      await page.keyboard.press('d');
      await expect(app.button('Draw'), `D after control ${index}, ${name}`).not.toHaveAttribute(
        'aria-pressed',
        wasDrawing,
      );
      const caption = presentation(page).getByRole('status');
      const before = await caption.textContent();
      await page.keyboard.press(index % 2 ? 'PageDown' : 'PageUp');
      await expect(caption, `A clicker after control ${index}, ${name}`).not.toHaveText(before);
      if (name?.startsWith('Swap')) await app.button(name).click();
    }
  });
}

testEachControl('total-moves');

test('a drag in the 3D view draws an arrow, and a slider keeps only its own keys', async ({ app, page }) => {
  await present(app, 'two-legs-one-move');
  const spread = page.getByRole('slider', { name: 'Spread' });
  await spread.click();
  const value = Number(await spread.inputValue());
  await page.keyboard.press('ArrowRight');
  expect(Number(await spread.inputValue())).toBeGreaterThan(value);
  await page.keyboard.press('Shift+D');
  await expect(app.button('Draw')).toHaveAttribute('aria-pressed', 'true');

  await app.radio('Level 1').check();
  const [from, to] = [await app.locate('c1:1'), await app.locate('g5:1')];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
  await expect(app.marks('ringed')).toHaveCount(0);
  await expect(arrows(page)).toHaveCount(1);
  expect(page.url()).not.toContain('camera');
  await page.keyboard.press('C');
  await expect(arrows(page)).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(presentation(page)).toHaveCount(0);
});

test.describe(() => {
  test.use({ webgl: false });

  for (const step of ['two-legs-one-move', 'the-view-from-above', 'other-readings']) testEachControl(step);

  test('the pen is put down for the next presentation, and for the next game', async ({ app, page }) => {
    await present(app, 'a-mate-to-find');
    await app.button('Draw').click();
    await app.button('Stop presenting').click();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
    await app.button('Present').click();
    await expect(app.button('Draw')).toHaveAttribute('aria-pressed', 'false');

    for (const moves of ['', 'd2:1-d4:1 d7:1-d5:1']) {
      await app.button('Draw').click();
      await app.open('play/total', { moves });
      await expect(app.button('Draw')).toHaveAttribute('aria-pressed', 'false');
    }
  });
});
