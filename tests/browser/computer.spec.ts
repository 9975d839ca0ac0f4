import { expect, FRIENDS, test } from './app.ts';

test.use({ webgl: false });

test('the computer answers, Undo takes back both moves, and a person can resign', async ({ app, page }) => {
  await app.open('play/4-6-10', FRIENDS);
  await page.getByLabel('Black is played by').selectOption('2');
  await app.clickMap('f2-f3');
  await expect(app.moves).toHaveCount(2);
  await app.button('Undo').click();
  await expect(app.piece('white Pf2')).toBeVisible();
  await app.clickMap('e2-e3');
  await expect(app.moves).toHaveCount(4);
  await expect(app.moves.first()).toHaveText('e3');
  await app.button('Hint').click();
  await expect(app.prompt).toContainText('The computer would play');
  await app.menu('Resign for White');
  await expect(app.prompt).toContainText('Black wins by resignation');
  await page.reload();
  await expect(page.locator('.result')).toHaveText('0–1Black wins by resignation');
});

test('an answer to a position that has gone is never played', async ({ app, page }) => {
  await app.open('play/flat', { seats: '0.5' });
  const thinker = page.waitForEvent('worker');
  await app.clickMap('e2-e4');
  const stopped = (await thinker).waitForEvent('close');
  await app.button('Undo').click();
  await stopped;
  await expect(app.moves).toHaveText(['e4']);
  await expect(app.prompt).toContainText('White to move');
});

test('a hint and the analysis are drawn, and are exact where a table is at hand', async ({ app, page }) => {
  await app.open('play/4-6-10', { position: 'white: Ka1 NY Nf5; black: Ke5' });
  await app.button('Hint').click();
  await expect(app.prompt).toHaveText(/The computer would play NY[eg]3/);
  await page.getByRole('switch', { name: 'Analysis' }).click();
  await expect(page.locator('.analysis')).toContainText('White mates in 17 exact, from the table');
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '100');
  await expect(page.locator('[data-end="arrow"]')).not.toHaveCount(0);

  // Search alone cannot mate with bishop and knight.
  await app.open('play/flat', { position: 'white: Ka1 Bb1 Nc1; black: Ke5' });
  await expect(app.piece('white Bb1')).toBeVisible();
  await page.getByRole('switch', { name: 'Analysis' }).click();
  await expect(page.locator('.analysis')).toContainText(/White mates in \d\d exact, from the table/, {
    timeout: 90_000,
  });
});

test('the computer waits while a comment is written', async ({ app, page }) => {
  await app.open('play/flat', { seats: '1.1' });
  await expect(app.moves.first()).toBeVisible();
  await app.menu('Comment');
  await page.getByRole('textbox', { name: 'Comment' }).pressSequentially('one piece', { delay: 90 });
  await app.button('Done').click();
  await expect(page.locator('.move-list q')).toHaveText(['one piece']);
});

test('three computers play and can be paused, and against two, both their moves are told and marked', async ({
  app,
  page,
}) => {
  await app.open('play/jester', { seats: '1.2.1' });
  await expect(app.moves.nth(2)).toBeVisible();
  await app.button('Pause the computer').click();
  await expect(app.button('Let the computer play on')).toBeVisible();
  await page.getByLabel('Yellow is played by').selectOption('0');
  await expect(app.prompt).toHaveText(/^Red’s .* Blue’s .* Yellow (to move|is in check)/);
  await expect(app.marks('last')).not.toHaveCount(2);
});

test('a playtest and the raid report their intervals', async ({ app, page }) => {
  await app.open('lab/5-6-6', { tool: 'more', experiment: 'playtest', games: '4' });
  await expect(page.getByText(/White scores \d+% \(\d+–\d+\)/)).toBeVisible();
  await app.open('lab/5-6-6', { tool: 'more', experiment: 'raid', games: '2' });
  await expect(page.getByRole('row', { name: /^Synchronous, in four steps [\d.]+ \(/ })).toBeVisible();
});

test.describe('in synchronous play', () => {
  const SYNCHRONOUS = { ...FRIENDS, options: 'turns=synchronous' };

  test('two people play behind the curtain, either can resign, and the editor leads back to alternate turns', async ({
    app,
    page,
  }) => {
    await app.open('play/flat', { ...SYNCHRONOUS, position: 'white: Ka1 Rd1 Pa2; black: Kh8 Nd5' });
    await app.clickMap('d1');
    await app.button('I am Black').click();
    await expect(app.prompt).toContainText('Black, choose');
    await app.clickMap('d5 f6');
    await app.button('I am White').click();
    await expect(app.prompt).toContainText('White, choose');
    await app.clickMap('d5');
    await expect(app.moves).toHaveCount(2);
    await expect(app.prompt).toContainText('A miss: White’s rook landed on d5');

    await app.menu('Resign for Black');
    await expect(page.locator('.result')).toContainText('White wins');
    await app.menu('Edit this position');
    await app.button('Remove Synchronous').click();
    await expect(app.tab('Solve')).toBeVisible();
  });

  test('directions are told apart, and a sacrifice says what it is', async ({ app, page }) => {
    await app.open('play/4-6-10', { ...SYNCHRONOUS, seats: '0.1' });
    await app.button('Queen').click();
    await expect(app.button('Own knight on h1')).toHaveCount(1);
    const labels = await page.getByRole('group', { name: 'Choices' }).getByRole('button').allTextContents();
    expect(labels).toEqual([...new Set(labels)]);
  });

  test('the computer’s steps are revealed with the player’s, and a reload takes none back', async ({ app, page }) => {
    await app.open('explore/flat');
    await app.button('Board: Ordinary chess').click();
    await page.getByText('More rules').click();
    await app.button('Synchronous').click();
    await expect(app.heading).toHaveText('Synchronous: who will you play?');
    await app.button('The computer').click();
    await expect(app.marks('announced')).toHaveCount(0);
    await app.button('Knight').click();
    await expect(app.prompt).toContainText('White: a knight. Black: a ');
    await page.reload();
    await app.button('g1').click();
    await expect(app.marks('announced')).toHaveCount(1);
    await app.button('f3').click();
    await expect(app.moves).toHaveCount(2);
  });
});
