import { launchOptions } from '../../scripts/find-chromium.js';
import { expect, test } from './app.ts';

// Playwright turns off the limit that Chromium puts on writes to the history. A user's browser has it.
test.use({
  webgl: false,
  launchOptions: { ...launchOptions(), ignoreDefaultArgs: ['--disable-ipc-flooding-protection'] },
});

test('a move made after an arrow key has been held down is on the board after a reload', async ({ app, page }) => {
  await app.open('play/flat', { moves: 'e4 e5' });
  await expect(app.moves).toHaveCount(2);
  await page.evaluate(async () => {
    for (let presses = 0; presses < 240; presses++) {
      dispatchEvent(new KeyboardEvent('keydown', { key: presses % 2 ? 'ArrowRight' : 'ArrowLeft' }));
      await Promise.resolve();
    }
  });
  await app.clickMap('g1-f3');
  await page.keyboard.press('ArrowLeft');
  await page.reload();
  await expect(app.moves).toHaveCount(3);
  await expect(app.button('e5')).toHaveAttribute('aria-current', 'true');
});
