import { expect } from '../app.ts';
import { SIZES } from './screens.ts';

export function resize(page, size) {
  const [width, height] = size.split('×').map(Number);
  return page.setViewportSize({ width, height });
}

/** Goes to one of the `SCREENS`, at the last of its sizes. */
export async function visit({ address, ready, act, sizes = SIZES, drawn, webgl = true }, { app, page, url }) {
  // A window that fills the screen cannot be resized.
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  // The 3D view's code never arrives, which leaves its place and its buttons, and nothing to draw in software.
  if (!drawn) await page.route('**/Scene-*.js', () => undefined);
  await resize(page, sizes.at(-1));
  await page.goto(url + address);
  await expect(page.locator('.scene')).toHaveCount(Number(webgl));
  await act?.(app, page);
  await expect(page.locator(ready).first()).toBeVisible();
}
