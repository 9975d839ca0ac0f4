import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { expect, test } from './app.ts';

test('losing the WebGL context recovers', async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    canvas.dataset.lost = '';
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
  });
  await expect(page.locator('canvas:not([data-lost])')).toBeVisible();
  await page.waitForFunction(() => globalThis.antipodeScene?.costs().triangles > 0);
  await app.clickScene('e1');
  await expect(app.piece('white Re1')).toBeVisible();
});

test.describe('on the map', () => {
  test.use({ webgl: false, expected: /on purpose/ });

  test('a crashed worker is reported and restarted', async ({ app, page }) => {
    let crashes = 1;
    await page.route('**/worker-*.js', (route) =>
      crashes-- > 0
        ? route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("on purpose")' })
        : route.continue(),
    );
    await app.open('play/flat', { seats: '1.0' });
    await expect(app.notice).toContainText('The background worker crashed, and has been restarted.');
    await expect(app.moves).toHaveCount(1);
  });

  test('while the Lab is slow to load, the last game’s board takes no clicks', async ({ app, page }) => {
    const held = page.waitForRequest('**/Lab-*.js');
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/Lab-*.js', (route) => released.then(() => route.continue()));
    await app.open('play/flat');
    await app.clickMap('e2');
    await expect(app.marks('target')).toHaveCount(2);
    await app.open('lab/4-6-10', { tool: 'edit', position: 'white: KX' });
    await held;
    await app.cell('e4').click({ force: true });
    release();
    await expect(app.piece('white KX')).toBeVisible();
    await expect(page.locator('.board-map [data-piece]')).toHaveCount(1);
  });

  test('an error in drawing leaves the page standing, and a reload brings the game back', async ({ app, page }) => {
    await app.open('play/flat', { moves: 'e4' });
    await page.evaluate(() => {
      Number.prototype.toFixed = () => {
        throw new Error('on purpose');
      };
    });
    await app.button('Undo').click();
    await expect(page.getByRole('alert').filter({ hasText: 'Something went wrong here' })).toContainText('on purpose');
    await expect(app.button('Rules')).toBeVisible();
    await app.button('Reload').click();
    await app.button('Redo').click();
    await expect(app.piece('white Pe4')).toBeVisible();
  });
});

test.describe('a part that cannot be fetched', () => {
  test.use({ webgl: false, expected: /Failed to load resource/ });

  test('says so in its own place, and comes once the server is back', async ({ app, page }) => {
    await app.open('explore/4-6-10');
    await expect(app.button('Compare boards')).toBeVisible();
    await page.route('**', (route) => route.abort());
    await app.button('Lab').click();
    const message = page.getByRole('region', { name: 'Controls' }).getByRole('alert');
    await expect(message).toContainText('could not be loaded');
    await app.button('Try again').click();
    await expect(message).toContainText('still cannot be reached');
    await expect(app.button('Rules')).toBeVisible();

    await page.unrouteAll();
    await app.button('Try again').click();
    await expect(app.tab('Edit')).toBeVisible();
  });

  test('is told as a notice if it is a dialog, each time that it is asked for', async ({ app, page }) => {
    await page.route('**/Comparison-*.js', (route) => route.abort());
    await app.open('explore/4-6-10', { position: 'white: Na1' });
    await app.button('Compare boards').click();
    await expect(app.notice).toContainText('could not be loaded');
    await app.button('Dismiss').click();
    await app.button('Compare boards').click();
    await expect(app.notice).toContainText('could not be loaded');

    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), app.button('Try again').click()]);
    await expect(app.piece('white Na1')).toBeVisible();
    await app.button('Compare boards').click();
    await expect(page.getByRole('dialog').getByRole('table')).toBeVisible();
  });
});

test.describe('installed under a sub-path', () => {
  test.use({ serviceWorkers: 'allow' });

  const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

  /** Serves the built app as a static host would. It can publish a new version, and go away. */
  async function host(context) {
    let release = '';
    const server = createServer(({ url }, response) => {
      const path = url.split('?')[0].replace('/chess/club/', '') || 'index.html';
      readFile(new URL(`../../dist/app/${path}`, import.meta.url)).then(
        (body) =>
          response
            .writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'text/plain' })
            .end(path === 'sw.js' ? `${String(body)}${release}` : body),
        () => response.writeHead(404).end('Not here'),
      );
    });
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    const home = `http://127.0.0.1:${server.address().port}/chess/club/`;
    return {
      home,
      async install(page, hash = '') {
        await page.goto(home + hash);
        await page.waitForFunction(() => navigator.serviceWorker.controller);
      },
      async publish(page) {
        release = '\n// A later release.';
        await page.evaluate(async () => {
          await (await navigator.serviceWorker.ready).update();
        });
      },
      stop() {
        server.closeAllConnections();
        server.close();
      },
    };
  }

  const updateOn = (page) => page.getByRole('button', { name: 'Update' });

  test('it works with no network, and an update keeps the game', async ({ page, context }) => {
    const site = await host(context);
    const moves = page.locator('.move-list button');
    const play = async (move) => {
      await page.getByLabel('Type a move').fill(move);
      await page.keyboard.press('Enter');
    };

    await site.install(page, '#/play/flat?seats=0.1');
    const manifest = await page.evaluate(async () =>
      (await fetch(document.querySelector('link[rel=manifest]').href)).json(),
    );
    expect([manifest.start_url, manifest.display, manifest.icons.length]).toEqual(['./', 'standalone', 2]);
    const cached = await page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
    );
    const holds = (name) => cached.some((url) => url.includes(`/assets/${name}-`));
    expect(['Lab', 'Study', 'worker', 'document'].filter(holds)).toEqual(['Lab', 'Study', 'worker']);
    await page.reload();
    await play('e4');
    await expect(moves).toHaveCount(2);

    await site.publish(page);
    await Promise.all([page.waitForEvent('load'), updateOn(page).click()]);
    await expect(moves).toHaveCount(2);

    site.stop();
    await page.reload();
    await play('a3');
    await expect(moves).toHaveCount(4);
  });

  test('an update reloads a tab on its first visit, and every other tab', async ({ page, context }) => {
    const site = await host(context);
    const other = await context.newPage();
    await site.install(page);
    await site.install(other);
    await site.publish(page);
    await expect(updateOn(other)).toBeVisible();
    // Reaching for it fetches nothing, which would keep the old worker busy.
    await updateOn(page).hover();
    await expect(page.locator('link[href*="TourMenu"]')).toHaveCount(0);
    await Promise.all([page.waitForEvent('load'), other.waitForEvent('load'), updateOn(page).click()]);
    await page.getByRole('button', { name: 'Lab', exact: true }).click();
    await expect(page.getByRole('tab', { name: 'Edit' })).toBeVisible();
    site.stop();
  });

  test('only the app’s own address is answered with the app', async ({ page, context }) => {
    const site = await host(context);
    await site.install(page);
    expect((await page.goto(`${site.home}notes.html`)).status()).toBe(404);
    site.stop();
    expect(await (await page.goto(`${site.home}licenses.md`)).text()).toMatch(/^# Licenses/);
    await page.goto(`${site.home}?from=a-newsletter#/play/flat?moves=e4`);
    await expect(page.locator('.move-list button')).toHaveText(['e4']);
  });
});
