import { loadGame } from '../../src/games/registry.ts';
import { problemOf, puzzlesOf } from '../../src/lab/puzzles/collections.ts';
import { makeLongMove } from '../../src/notation/write-move.ts';
import { audit, expect, test } from './app.ts';

test.use({ webgl: false });

test('a problem’s link hides the key, refutes a try, and plays each defence', async ({ app, page }) => {
  await app.open('lab/flat', { tool: 'solve', position: 'white: Kc8 Ra1 Pb6; black: Ka8 Bb8 Pa7 Pb7' });
  await expect(app.prompt).toHaveText('White mates in 2. Find the key.');
  await expect(page.locator('.panel')).not.toContainText('Ra6');
  await app.clickMap('a1-a7');
  await expect(app.piece('black Ba7')).toBeVisible();
  await app.button('Try again').click();
  await app.clickMap('a1-a6');
  await expect(app.prompt).toContainText('Black answers bxa6. Now mate.');
  await page.reload();
  await expect(app.prompt).toContainText('Now mate.');
  await app.clickMap('b6-b7');
  await app.button('Meet another defence').click();
  await app.button('Show me').click();
  await expect(app.prompt).toContainText('Mate. The rook on a7');
  await app.button('Solution').click();
  await expect(page.locator('.tree')).toContainText('Ra6');
  await page.goBack();
  await expect(app.prompt).toContainText('Mate. The rook on a7');
});

test('a collection keeps the puzzles that were solved unaided, and opens at the next', async ({ app, page }) => {
  const game = loadGame('jester');
  const { position } = problemOf(game, puzzlesOf('jester')[0]);
  const mate = position.moves.find((move) => position.play(move).isCheckmate);
  const open = async () => {
    await app.button('Tours').click();
    await page.getByRole('button', { name: /^Solve puzzles/ }).click();
  };
  await app.open('explore/jester');
  await open();
  await expect(app.heading).toHaveText('Easy: mate in 1');
  await app.clickMap(makeLongMove(game.board, mate));
  await expect(page.getByText('Composed by the program. You have solved 1 of 16.')).toBeVisible();
  await audit(page);
  await app.button('Next').click();
  await app.button('Show me').click();
  await expect(app.prompt).toContainText('Mate, which beats both the others');
  await page.reload();
  await open();
  await expect(page).toHaveURL(/puzzle=2$/);
  await expect(page.getByText('You have solved 1 of 16.')).toBeVisible();
});

test('found problems stream in, outlast Cancel and Back, and open as puzzles', async ({ app, page }) => {
  await app.open('lab/flat', { tool: 'more', add: '2' });
  await page.getByRole('button', { name: /^Find problems/ }).click();
  await app.button('Add a white piece').click();
  await page.getByRole('menuitem', { name: 'Queen' }).click();
  await expect(page).toHaveURL(/force=KQvK/);
  await page.getByRole('dialog').getByRole('button', { name: 'Find problems' }).click();
  const cards = page.locator('.found > li');
  await expect(cards.first()).toContainText('Score');
  await app.button('Cancel').click();
  await audit(page);
  const first = await cards.first().getByRole('img').getAttribute('aria-label');
  await app.button('Try it').first().click();
  await expect(app.prompt).toHaveText('White mates in 2. Find the key.');
  await page.goBack();
  await expect(cards.first().getByRole('img')).toHaveAttribute('aria-label', first);

  await app.tab('Ask a table').click();
  await app.button('More keys').click();
  await page.getByLabel('Kind of key').selectOption('flight-giving');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('up to symmetry');
  await app.button('Look it up').first().click();
  await expect(page.locator('.verdicts > div').first().getByRole('button')).toHaveCount(1);
});
