import { expect, test } from './app.ts';
import { layoutFaults } from './layout/inspect.ts';
import { SCREENS, SIZES, UPRIGHT } from './layout/screens.ts';

function resize(page, size) {
  const [width, height] = size.split('×').map(Number);
  return page.setViewportSize({ width, height });
}

// A window that fills the screen cannot be resized.
test.beforeEach(({ page }) => page.addInitScript(() => delete Element.prototype.requestFullscreen));

for (const { name, address, ready, act, inSight = {}, sizes = SIZES, raise, drawn, webgl = true } of SCREENS) {
  test.describe(() => {
    test.use({ webgl });

    test(`${name}: every control is in reach at every size`, async ({ app, page, url }) => {
      // The 3D view's code never arrives, which leaves its place and its buttons, and nothing to draw in software.
      if (!drawn) await page.route('**/Scene-*.js', () => undefined);
      await resize(page, sizes.at(-1));
      await page.goto(url + address);
      await expect(page.locator('.scene')).toHaveCount(Number(webgl));
      await act?.(app, page);
      await expect(page.locator(ready).first()).toBeVisible();

      const faults = [];
      const inspect = async (size, state = '') => {
        const wanted = Object.keys(inSight).filter((selector) => inSight[selector].includes(size));
        await resize(page, size);
        faults.push(...(await page.evaluate(layoutFaults, wanted)).map((fault) => `${size}${state}: ${fault}`));
      };
      for (const size of sizes.toReversed()) await inspect(size);
      if (raise) {
        await app.button('Show more controls').click();
        for (const size of UPRIGHT) await inspect(size, ', raised');
      }
      expect(faults).toEqual([]);
    });
  });
}
