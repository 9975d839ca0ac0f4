// Redraws the manual's pictures and the app's icons from the built app. Run it with `npm run pictures`.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './find-chromium.js';
import { serveApp } from './serve-app.js';

/** Each picture's address, something that shows once it is ready, and a cell to choose. */
const PICTURES = {
  explore: ['explore/4-6-10', '.line-list'],
  total: ['play/total?moves=e4:2+d5:3+Nf3:3+Nc6:2+Bc4:4+e6:1', '.move-list', 'd1:1'],
  lab: ['lab/4-6-10?tool=mates&material=KNNvK', '.flights'],
};

// The library is built by now, though not when this file is checked.
const { loadGame } = await import(new URL('../dist/node/index.js', import.meta.url).href);
const rook = { position: 'white: Rd1', routes: 'd1', from: 'e2', caption: 'A rook’s great circles from a hexagon' };
writeFileSync('assets/diagram.svg', loadGame('4-6-10').diagram({ ...rook, style: 'print' }));

const browser = await chromium.launch(launchOptions());
const { url, stop } = await serveApp();
try {
  for (const [name, [address, ready, cell]] of Object.entries(PICTURES)) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, reducedMotion: 'reduce' });
    await page.goto(`${url}#/${address}`);
    await page.waitForSelector(ready);
    if (cell) await page.click(`[data-cell="${cell}"]`);
    await page.mouse.move(0, 0);
    await page.waitForFunction('globalThis.antipodeScene?.costs().frames > 0');
    await page.screenshot({ path: `assets/${name}.png` });
    await page.close();
  }

  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin:0">${readFileSync('assets/icon.svg', 'utf8')}`);
    await page.screenshot({ path: `assets/public/icon-${size}.png`, omitBackground: true });
  }
} finally {
  await browser.close();
  stop();
}
