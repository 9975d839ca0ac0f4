import { audit, expect, FRIENDS, test } from './app.ts';

test.use({ webgl: false, permissions: ['clipboard-read', 'clipboard-write'], reducedMotion: 'reduce' });

test('a game is saved as a diagram, an animation and a page, and embedded', async ({ app, page, url }) => {
  const save = (name) => app.saved(() => app.button(name).click());
  await app.open('play/flat', { ...FRIENDS, position: 'white: Kg6 Ra1; black: Kh8', moves: 'Ra8# {<b>Mate</b>}' });
  await app.button('Export').click();
  await app.radio('Print').check();
  await page.getByLabel('Caption').fill('A & <B>');
  await expect(page.getByRole('img', { name: 'The diagram' })).toHaveAttribute('src', /%26amp/);
  await audit(page);
  expect(String(await save('Save SVG'))).toMatch(/<title>A &amp; &lt;B&gt;<\/title>[^]*data-piece="white Ra8"/);
  await page.getByLabel('width in pixels').fill('wide');
  await app.button('Save PNG').click();
  await expect(page.getByRole('alert')).toContainText('a whole number of pixels');
  await page.getByLabel('width in pixels').fill('300');
  expect((await save('Save PNG')).readUInt32BE(16)).toBe(300);

  await app.tab('Animation').click();
  await page.getByLabel('Width in pixels').fill('80');
  expect((await save('Save GIF')).readUInt16LE(6)).toBe(80);
  await app.tab('Page').click();
  expect(String(await save('Save page'))).toContain('1. Ra8#</b> &lt;b&gt;Mate&lt;/b&gt;');

  const stored = () => page.evaluate(() => [history.length, Object.keys(localStorage).toSorted()]);
  await app.tab('Embed').click();
  await app.radio('Small').check();
  await page.getByLabel('Public address').fill('example.org/chess');
  const before = await stored();
  const embed = page.frameLocator('.export-preview iframe');
  await expect(embed.locator('[data-piece="white Ra1"]')).toBeVisible();
  await embed.getByRole('button', { name: 'Step on' }).click();
  await expect(embed.locator('.words')).toHaveText('1. Ra8# <b>Mate</b>White wins by checkmate.');
  expect(await stored()).toEqual(before);
  await app.button('Copy embed code').click();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(code).toMatch(/^<iframe src="https:\/\/example.org\/chess\/\?embed=map#\/play\/flat\?[^"<]*" .*width="320"/);

  await page.setViewportSize({ width: 320, height: 320 });
  await page.goto(`${url}?embed=map#/tour/flat?puzzle=own&position=white: Kg6 Ra1; black: Kh8&stipulation=%231`);
  await app.clickMap('a1-a8');
  await expect(page.locator('.words')).toContainText('Mate');
  await expect(page.locator('.board-map')).toBeInViewport({ ratio: 1 });
  await audit(page);
});
