import { expect, test } from './app.ts';

test('the tour of the solids is followed from its first step to a game', async ({ app, page }) => {
  const next = async (title) => {
    await app.button('Next').click();
    await expect(app.heading).toHaveText(title);
  };
  await app.open();
  await app.button('Tours').click();
  await page.getByRole('button', { name: /^Why 4-6-10/ }).click();
  await app.clickMap('g5');
  await expect(app.prompt).toContainText('With no edge opposite, it stops.');
  await next('The football');
  await next('More cells, shorter lines');
  await next('Every cell even');
  await app.clickScene('e2');
  await expect(app.prompt).toContainText('5 circles fan out');
  await next('All the circles');
  await next('Seen from a square');
  await page.reload();
  await next('Nowhere to hide');
  await next('A rook alone mates');
  await app.clickMap('d1-d2');
  await expect(app.prompt).toContainText('is legal, but it is not the move');
  await app.clickMap('d1-j4');
  await expect(app.marks('check')).toHaveCount(1);
  await app.button('Play a game').click();
  await expect(app.prompt).toContainText('White to move');
  await page.goBack();
  await expect(app.heading).toHaveText('A rook alone mates');
});

test.describe('a reload', () => {
  test.use({ webgl: false });

  test('keeps a step’s switches, its moved piece and its solved puzzle', async ({ app, page }) => {
    await app.open('tour/total', { tour: 'total', step: 'other-readings' });
    await app.radio('Off').check();
    await app.clickMap('b2:3');
    await page.reload();
    await expect(app.radio('Off')).toBeChecked();
    await expect(app.piece('white Kb2:3')).toBeVisible();
    await app.open('tour/total', { tour: 'total', step: 'two-legs-one-move' });
    await app.button('Show me').click();
    await page.reload();
    await expect(app.piece('white Bg5:4')).toBeVisible();
  });
});

test.describe('a presenter', () => {
  test.use({ webgl: false });

  test('steps through a tour with a clicker, and draws arrows', async ({ app, page }) => {
    const caption = page.getByRole('region', { name: 'Presentation' });
    await app.open('tour/total', { tour: 'total', step: 'total-moves' });
    await app.button('Present').click();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    await expect(app.button('Rules')).toBeHidden();
    await page.keyboard.press('PageDown');
    await expect(caption).toContainText('Take the queen');
    await app.button('Draw').click();
    await app.clickMap('c1:1-g5:1');
    await app.cell('g5:1').dragTo(app.cell('g5:4'));
    await expect(page.locator('[data-end="arrow"]')).toHaveCount(2);
    await page.keyboard.press('PageDown');
    await expect(app.piece('white Bg5:4')).toBeVisible();
    await page.keyboard.press('ArrowRight');
    await expect(caption.getByRole('heading')).toHaveText('Shadows');
    await page.keyboard.press('PageUp');
    await app.button('Stop presenting').click();
    await expect(app.heading).toHaveText('Two legs, one move');
  });

  test('has the switches that a step speaks of, and goes on from the last step into a game', async ({ app, page }) => {
    const caption = page.getByRole('region', { name: 'Presentation' });
    await app.open('tour/total', { tour: 'total', step: 'other-readings' });
    await app.button('Present').click();
    await expect(caption).toContainText('21 total');
    await app.radio('Off').check();
    await expect(caption).toContainText('0 total');
    await app.open('tour/total', { tour: 'total', step: 'a-mate-to-find' });
    await expect(caption).toContainText('11 of 11');
    await app.button('Step on').click();
    await expect(caption).toContainText('Mate. The queen');
    await page.keyboard.press('PageDown');
    await expect(app.piece('white Ke1:1')).toBeVisible();
  });

  test('steps through a game', async ({ app, page }) => {
    await app.open('play/flat', { moves: 'e2-e4 e7-e5', ply: '0' });
    await app.button('Present').click();
    await page.keyboard.press('PageDown');
    await expect(page.getByRole('region', { name: 'Presentation' })).toContainText('White’s pawn went from e2 to e4');
  });
});
