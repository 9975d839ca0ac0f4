import { readFileSync } from 'node:fs';
import { expect, test } from './app.ts';

test.use({ webgl: false });

const addPiece = async (app, page, side, name) => {
  await app.button(`Add a ${side} piece`).click();
  await page.getByRole('menuitem', { name }).click();
};

test('material is picked, its longest mate is lifted and played out, and a mate shows its guards', async ({
  app,
  page,
}) => {
  await app.open('lab/4-6-10');
  await expect(app.heading).toHaveText('White to move always wins; mate in 2 at most');
  await app.button('Take away the white rook').click();
  await addPiece(app, page, 'white', 'Knight');
  await expect(app.heading).toHaveText('White to move has no mate at all');
  await addPiece(app, page, 'white', 'Knight');
  await page.getByRole('button', { name: /^Longest mates/ }).click();
  await expect(app.prompt).toHaveText('White to move mates in 17.');

  await app.button('Lift').click();
  await expect(page.locator('[data-caption]').filter({ hasText: '+17' }).first()).toBeVisible();
  await app.button('Lift').click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(app.prompt).toHaveText('White to move mates in 16.');
  await page.reload();
  await expect(app.prompt).toHaveText('White to move mates in 16.');

  await app.open('lab/4-6-10', { tool: 'moves' });
  await expect(app.prompt).toHaveText('White to move mates in 2.');
  await app.button('Best line').click();
  await expect(app.prompt).toHaveText('White wins by checkmate.');

  await app.open('lab/4-6-10', { tool: 'mates', material: 'RvK' });
  await app.radio('Decagon').check();
  await expect(app.heading).toHaveText('1 pattern');
  const flights = page.getByRole('list', { name: 'Flights' }).getByRole('button');
  await expect(flights).toHaveCount(10);
  const colour = await page.locator('.board-map [data-trail=plain] path').first().getAttribute('stroke');
  const channels = colour.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16));
  await expect(flights.first().locator('.swatch')).toHaveCSS('color', `rgb(${channels.join(', ')})`);
  await flights.first().hover();
  await expect(app.readout).toContainText(/The rook on \w+, by /);
  await app.heading.hover();
  await expect(app.readout).toBeHidden();
});

test('moves are answered and kept, and the mate that is open survives a reload and goes to Edit', async ({
  app,
  page,
}) => {
  await app.open('lab/flat', { tool: 'moves', ending: 'white: Ka1 Rb2; black: Kc4' });
  await expect(app.prompt).toContainText('White to move mates in');
  await app.clickMap('b2-b3');
  await expect(app.piece('black Kb3')).toBeVisible();
  await expect(app.prompt).toHaveText('White to move draws.');

  await app.open('lab/flat', { tool: 'moves', ending: 'white: Ka1 Rb2; black: Kc4' });
  await page.locator('.verdicts').getByRole('button', { name: 'Rb4+', exact: true }).click();
  const line = page.getByRole('group', { name: 'Moves' });
  await expect(line).toHaveText('1.Rb4+Kxb4');
  await app.moves.first().click();
  await expect(app.piece('white Rb4')).toBeVisible();
  await app.button('Lift').click();
  await app.button('Lift').click();
  await app.tab('More').click();
  await app.tab('Moves').click();
  await expect(line).toHaveText('1.Rb4+Kxb4');
  await page.goBack();
  await expect(app.tab('More')).toHaveAttribute('aria-selected', 'true');

  await app.open('lab/flat', { tool: 'edit', material: 'KQvK', position: 'white: Ka1 Rb2; black: Kc4' });
  await app.tab('Mates').click();
  const cards = page.locator('.patterns .tile');
  const [card, others] = [cards.nth(2), cards.filter({ hasNotText: 'mirror' })];
  await expect(others.first()).toBeVisible();
  await page.getByLabel('Kind of mate').selectOption('mirror');
  await expect(card.locator('.aside')).toHaveText(/^\d+ positions$/);
  await card.click();
  await page.reload();
  await expect(card).toHaveAttribute('aria-current', 'true');
  await expect(card.locator('.badge')).toContainText('mirror');
  await expect(others).toHaveCount(0);
  const [position] = (await card.getAttribute('aria-label')).split(/: \d/);
  await app.tab('Edit').click();
  await expect(page.getByLabel('Position as text')).toHaveValue(position);
  await app.button('Go back to it').click();
  await expect(app.piece('white Rb2')).toBeVisible();

  await app.tab('Solve').click();
  await expect(app.heading).toHaveText('No solution');
  await expect(app.prompt).toHaveText('White cannot force mate in 2.');
  await expect(app.button('Try it as a puzzle')).toBeDisabled();
  await app.tab('Edit').click();
  await page.getByLabel('Position as text').fill(position);
  await app.tab('Solve').click();
  await expect(app.prompt).toHaveText('Black is already mated.');
});

/** Builds a table that is worth sharing out, and says whether the page is isolated and several workers were begun. */
async function sharesWork(app, page) {
  let workers = 0;
  page.on('worker', () => workers++);
  await app.open('lab/flat', { material: 'KBNvK' });
  await expect(app.prompt).toHaveText('White to move mates in 33.');
  return [await page.evaluate(() => crossOriginIsolated), workers > 1];
}

test('a table is built on every core, a big one is refused at once, and a long one is cancelled', async ({
  app,
  page,
}) => {
  expect(await sharesWork(app, page)).toEqual([true, await page.evaluate(() => navigator.hardwareConcurrency > 1)]);
  await app.open('lab/flat', { material: 'KQRvKRB' });
  await expect(page.getByText(/KQRvKRB needs about [\d,.]+ [MG]B/)).toBeVisible();
  await expect(app.button('Start again')).toBeHidden();
  await app.open('lab/flat', { material: 'KRBvKR' });
  await app.button('Cancel').click();
  await expect(page.getByText('Cancelled.')).toBeVisible();
});

test('a table is built on one core, where the page is not isolated', async ({ app, page, url }) => {
  await page.route(url, async (route) =>
    route.fulfill({ response: await route.fetch(), headers: { 'content-type': 'text/html' } }),
  );
  expect(await sharesWork(app, page)).toEqual([false, false]);
});

test('a damaged saved table is rebuilt, and the saved tables can be cleared', async ({ app, page }) => {
  const onTables = (action) =>
    page.evaluate(async (wanted) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const store = (await done(indexedDB.open('antipode-tables')))
        .transaction('tables', 'readwrite')
        .objectStore('tables');
      const table = await done(store.get('4-6-10 KRvK'));
      if (wanted === 'damage') await done(store.put({ ...table, entries: table.entries.fill(0) }, '4-6-10 KRvK'));
      return table && Math.max(...table.entries);
    }, action);

  await app.open('lab/4-6-10');
  await expect(app.prompt).toHaveText('White to move mates in 2.');
  expect(await onTables('damage')).toBe(0);
  await page.reload();
  await expect(app.prompt).toHaveText('White to move mates in 2.');
  expect(await onTables('read')).toBeGreaterThan(0);

  await app.tab('More').click();
  await app.button('Clear the saved tables').click();
  await expect(page.getByText('The saved tables have been cleared.')).toBeVisible();
  expect(await onTables('read')).toBeUndefined();
});

test('a problem is set up, found to be cooked, and repaired', async ({ app, page }) => {
  await app.open('lab/globe-3', { tool: 'edit', position: 'white: Kd4 Re3 Bc3; black: Kc8 Rf6 Nf2 Pb5' });
  await app.radio('Knight').dragTo(app.cell('b7'));
  await app.radio('Rook').check();
  await app.clickMap('X');
  await expect(app.prompt).toContainText('Black has just moved, but is in check from the rook on X');
  await expect(app.button('Play from here')).toBeDisabled();
  await app.clickMap('X');
  await app.tab('Solve').click();
  await expect(app.heading).toHaveText('2 keys: cooked');
  await app.button('1. BY+!').click();
  await app.button('2. RxY#').click();
  await expect(app.prompt).toHaveText('White wins by checkmate.');

  await app.tab('Edit').click();
  await expect(page.getByTestId('soundness')).toContainText('2 keys: cooked');
  await app.radio('Black').first().check();
  await app.radio('Pawn').check();
  await app.clickMap('d8');
  await expect(page.getByTestId('soundness')).toContainText('1 key: sound RY+');
  await page.getByLabel('Position as text').fill('white: Kz9');
  await expect(page.getByText('Unknown cell "z9"')).toBeVisible();
  await page.getByLabel('Position as text').fill('white: Kd4 Re3 Bc3 Nb7; black: Kc8 Rf6 Nf2 Pb5');
  await app.cell('e3').dragTo(app.cell('e2'));
  await expect(page.getByLabel('Position as text')).toHaveValue(/Re2/);
  await app.button('Play from here').click();
  await expect(app.prompt).toContainText('White to move');
});

test('the grid fills in and exports, a claim is shown, and a playtest starts from a position', async ({
  app,
  page,
}) => {
  await app.open('lab/4-6-10', { tool: 'more', experiment: 'grid' });
  await expect(app.button('Beasley’s solid, KRvK: White always wins; mate in 2 at most')).toBeVisible();
  await app.button('Cancel').click();
  const csv = String(await app.saved(() => app.button('CSV').click()));
  expect(csv).toMatch(/^4-6-10,KRvK,always,(\d+),\1,0,0,2\r$/m);
  expect(csv.trim().split('\n')).toHaveLength(1 + (await page.locator('.grid td').count()));
  await app.button('Close').click();

  await page.getByRole('button', { name: /^The articles/ }).click();
  await app.button('Show me 3-4-5-4, triangles').click();
  await expect(page.getByRole('list', { name: 'Shapes along the line' })).toBeInViewport();
  await expect(page.locator('.note')).toBeInViewport();
  await page.goBack();
  const claim = page.getByRole('listitem').filter({ hasText: 'directly in front of a pawn' });
  await expect(claim).toContainText('1,140 of 1,140');
  await claim.getByRole('button', { name: 'Show me a square' }).click();
  await expect(app.prompt).toContainText('draws');
  await expect(page.locator('.note')).toContainText('on a square in front of the pawn');

  const playtest = { tool: 'more', experiment: 'playtest', games: '1' };
  await app.open('lab/4-6-8', playtest);
  await app.button('Set up my own').click();
  await expect(app.prompt).toContainText('This board has no array');
  await app.open('lab/flat', { ...playtest, from: 'position', position: 'white: Kb6 Rh1; black: Ka8' });
  await expect(page.getByRole('heading', { name: 'White wins by force' })).toBeVisible();
  await expect(page).toHaveURL(/from=position/);
  await app.radio('The array').check();
  await expect(page).not.toHaveURL(/from=position/);
});

test('a series mover is played by one side, and a long list of solutions is shown a part at a time', async ({
  app,
  page,
}) => {
  await app.open('lab/flat', { tool: 'edit', position: 'white Kb6 Rh1 black Kc8' });
  await app.tab('Solve').click();
  await page.getByLabel('Kind of problem').selectOption('Series helpmate');
  await expect(app.prompt).toHaveText('Black makes a series of 2, and then White mates.');
  await expect(app.heading).toContainText('a shorter mate, in 1');
  await app.clickMap('c8-b8 b8-a8 h1-h8');
  await page.reload();
  await expect(app.prompt).toHaveText('White wins by checkmate.');
  await app.button('All 2 are meant').click();
  await expect(app.heading).toContainText('2 solutions, as intended');

  await app.open('lab/flat', {
    tool: 'edit',
    position: 'white: Kb6 Qh1 Rg2; black: Kc8; turn: black',
    stipulation: 'h#3',
  });
  await app.tab('Solve').click();
  await expect(app.heading).toContainText('1,000 solutions');
  const solutions = page.locator('.tree li');
  await expect(solutions).toHaveCount(50);
  await app.button('Show more').click();
  await expect(solutions).toHaveCount(250);
  await solutions.last().locator('.san').last().click();
  await expect(app.prompt).toHaveText('White wins by checkmate.');
});

test('a Popeye file opens, its solution is copied, and it gets twins', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('lab/flat');
  const file = readFileSync(new URL('../fixtures/problems.inp', import.meta.url), 'utf8');
  await app.drop('problems.inp', file.replace('Stipulation s#2', 'Condition Circe'));
  await expect(page.getByRole('button', { name: /^3\. .*condition "Circe"/ })).toBeVisible();
  await page.getByRole('button', { name: /^1\. Paul Morphy/ }).click();
  await expect(app.heading).toHaveText('1 key: sound');
  await app.button('Bd6').click();
  await app.button('2. Rxa7#').click();
  await expect(app.piece('black Bd6')).toBeVisible();
  await app.button('Copy the solution').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('1. Ra6! zugzwang\n  1… bxa6 2. b7#');
  await app.button('Reset').click();
  await app.clickMap('a1-a2');
  await expect(page.locator('.from-here')).toContainText(/Refuted by.*a6/);

  await page.getByText('Add a twin').click();
  await page.getByLabel('Kind of twin').selectOption('Type the changes');
  await page.getByLabel('Changes').fill('move a2 a3');
  await expect(page.getByText('There is no piece on a2.')).toBeVisible();
  await page.getByLabel('Changes').fill('mirror a1 h1');
  await app.button('Add').click();
  await page.getByLabel('Kind of twin').selectOption('Another board');
  await page.getByLabel('Board', { exact: true }).selectOption('cylinder');
  await app.button('Add').click();
  await app.button('1. Rh6!').click();
  await page.reload();
  await expect(app.piece('white Rh6')).toBeVisible();
  await app.button('c) Cylinder chess').click();
  await expect(app.button('Board: Cylinder chess')).toBeVisible();
  await page.goBack();
  await app.button('Remove twin b').click();
  await expect(app.button('b) Cylinder chess')).toBeVisible();

  await app.tab('Edit').click();
  await page.evaluate(() => navigator.clipboard.writeText('begin pieces white Kb6 Rh1 black Ka8 stip #1 end'));
  await page.getByLabel('Position as text').press('ControlOrMeta+v');
  await expect(page.getByRole('button', { name: /^1\. Rh8#/ })).toBeVisible();
});
