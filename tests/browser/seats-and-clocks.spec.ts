import { audit, expect, FRIENDS, test } from './app.ts';

test.use({ webgl: false });

const seatOf = (page, side) => page.getByLabel(`${side} is played by`);

test('Play offers an opponent, keeps the choice, and gives the computer to whoever just moves', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open('play/flat');
  await expect(app.button('A friend')).toBeInViewport({ ratio: 1 });
  await app.button('A friend').click();
  await page.reload();
  await expect(seatOf(page, 'Black')).toHaveValue('0');

  await page.goBack();
  await page.getByLabel('The computer’s level').selectOption('Casual');
  await page.getByLabel('Your side').selectOption('As Black');
  await app.button('The computer').click();
  await expect(seatOf(page, 'White')).toHaveValue('2');
  await expect(app.moves).toHaveCount(1);

  await app.open('play/flat');
  await app.clickMap('e2-e4');
  await expect(app.notice).toContainText('You are playing the computer (beginner).');
  await expect(app.moves).toHaveCount(2);
  await app.button('Play a friend').click();
  await expect(app.moves).toHaveText(['e4']);
  await expect(seatOf(page, 'Black')).toHaveValue('0');
});

test('clocks tick without touching the board or the history, outlast a reload, and end the game', async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open('play/flat', FRIENDS);
  await app.button('New game').click();
  await page.getByLabel('Clock', { exact: true }).selectOption('Your own…');
  await page.getByLabel('Minutes each').fill('none');
  await app.button('Start').click();
  await expect(page.getByRole('dialog').getByRole('alert').last()).toContainText('The minutes must be a number');
  await page.getByLabel('Minutes each').fill('90');
  await app.button('Start').click();
  await app.clickMap('e2-e4');
  const clock = page.getByRole('timer', { name: 'Black’s clock' });
  await expect(page.getByRole('timer', { name: 'White’s clock' })).toHaveText('1:30:05');
  await audit(page);

  const stamp = await page.evaluate(() => {
    globalThis.redrawn = false;
    const changes = { subtree: true, childList: true, attributes: true };
    new MutationObserver(() => (globalThis.redrawn = true)).observe(document.querySelector('.board-map'), changes);
    return history.state.stamp;
  });
  await page.clock.fastForward('30:00');
  await expect(clock).toHaveText(/^59:/);
  expect(await page.evaluate(() => [globalThis.redrawn, history.state.stamp])).toEqual([false, stamp]);

  await page.reload();
  await expect(app.prompt).toContainText('The clocks are stopped.');
  await page.clock.fastForward('30:00');
  await expect(clock).toHaveText(/^59:/);
  await app.button('Start the clocks').click();
  await page.clock.fastForward('01:00:00');
  await expect(page.locator('.result')).toHaveText('1–0White wins on time');
  await expect(page.getByRole('group', { name: 'Moves' })).not.toContainText('clk');
});

test('sounds are made only once they are switched on', async ({ app, page }) => {
  await page.addInitScript(() => {
    globalThis.notes = 0;
    globalThis.OscillatorNode = class extends OscillatorNode {
      start(time) {
        globalThis.notes++;
        super.start(time);
      }
    };
  });
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const notes = () => page.evaluate(() => globalThis.notes);
  await app.open('play/flat', FRIENDS);
  await app.clickMap('e2-e4');
  await expect(app.moves).toHaveCount(1);
  expect([await notes(), fetched.filter((url) => url.includes('speaker'))]).toEqual([0, []]);

  await app.button('Display settings').click();
  await page.getByRole('switch', { name: 'Sounds in Play' }).check();
  await page.keyboard.press('Escape');
  await app.clickMap('e7-e5');
  await expect.poll(notes).toBeGreaterThan(0);
  const before = await notes();
  await app.clickMap('g1-f3');
  await expect.poll(notes).toBeGreaterThan(before);
});
