import { audit, expect, test } from './app.ts';

const LABEL = 'See through to the far side';
const drawCalls = (page) => page.evaluate(() => globalThis.antipodeScene.costs().drawCalls);

test('the far side shows through without turning the board, and stays so in another mode', async ({ app, page }) => {
  await app.open('play/4-6-10', { moves: 'b3 g3' });
  await expect.poll(async () => (await app.locate('g3')).facing).toBe(true);
  const [where, calls] = [await app.locate('g3'), await drawCalls(page)];

  await app.button(LABEL).click();
  await expect(page).toHaveURL(/through=on/);
  await expect.poll(() => drawCalls(page)).toBe(calls + 2);
  expect(await app.locate('g3')).toEqual(where);
  await audit(page);

  await app.button('Explore').click();
  await expect(page).toHaveURL(/explore.*through=on/);
  await expect(app.button(LABEL)).toHaveAttribute('aria-pressed', 'true');

  await app.open('explore/flat');
  await expect(app.button(LABEL)).toBeHidden();
});
