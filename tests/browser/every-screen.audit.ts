import { audit, auditColours, test } from './app.ts';
import { SCREENS, SIZES } from './layout/screens.ts';
import { resize, visit } from './layout/visit.ts';

for (const screen of SCREENS) {
  const { name, sizes = SIZES, webgl = true } = screen;
  test.describe(() => {
    test.use({ webgl });

    test(`${name}: axe finds nothing at the largest size or the smallest, in either theme`, async ({
      app,
      page,
      url,
    }) => {
      await visit(screen, { app, page, url });
      for (const size of [sizes.at(-1), sizes[0]]) {
        await resize(page, size);
        await page.emulateMedia({ colorScheme: 'light' });
        await audit(page);
        await page.emulateMedia({ colorScheme: 'dark' });
        await auditColours(page);
      }
    });
  });
}
