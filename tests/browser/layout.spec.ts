import { expect, test } from './app.ts';
import { layoutFaults } from './layout/inspect.ts';
import { SCREENS, SIZES, UPRIGHT } from './layout/screens.ts';
import { resize, visit } from './layout/visit.ts';

for (const screen of SCREENS) {
  const { name, inSight = {}, sizes = SIZES, raise, webgl = true } = screen;
  test.describe(() => {
    test.use({ webgl });

    test(`${name}: every control is in reach at every size`, async ({ app, page, url }) => {
      await visit(screen, { app, page, url });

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
