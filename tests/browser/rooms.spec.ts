import { audit, expect } from './app.ts';
import { invite, PHONE, test } from './rooms.ts';

const NAME = '<i>Bob</i> "B"';

test('a game is played to mate from a static copy of the app, and is then in each player’s My games', async ({
  url,
  host,
  person,
}) => {
  const ann = await person(`${url}#/play/flat`);
  const links = await invite(ann, async (page) => {
    await expect(page.getByRole('dialog')).toContainText('A live game needs a room server');
    await page.getByLabel('The room server’s address').fill(host.url.slice('http://'.length, -1));
    const refusing = async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, json: { ...(await response.json()), admits: false } });
    };
    await page.context().route(`${host.url}rooms.json`, refusing, { times: 1 });
    await ann.button('Connect').click();
    const onward = page.getByRole('link', { name: 'Go on in the server’s own app' });
    await expect(onward).toHaveAttribute('href', new RegExp(`^${host.url}#/play/flat\\?v=1&seal=`));
    await ann.button('Connect').click();
    await page.getByLabel('Clock', { exact: true }).selectOption({ index: 3 });
  });
  expect(links.play).toMatch(new RegExp(`^${links.watch.replace('?', '\\?')}&invite=[\\da-f]{32}$`));
  expect(links.watch.startsWith(host.url)).toBe(true);

  const [bob, watcher] = await Promise.all([person(links.play, PHONE), person(links.watch)]);
  await bob.sit('Black', NAME);
  await expect(bob.page).not.toHaveURL(/invite/);
  await expect(ann.page.locator('.players b')).toHaveText(['Ann', NAME]);
  await ann.clickMap('e2-e4');
  await ann.menu('Ask to take a move back');
  await expect(bob.news).toContainText('Ann asks to take a move back.');
  await audit(bob.page);
  await bob.button('Accept').click();
  await expect(ann.moves).toHaveCount(0);

  await ann.type('f3');
  await bob.type('e5');
  await watcher.clickMap('e3');
  await expect(watcher.prompt).toHaveText('You are only watching.');
  await ann.type('g4');
  await bob.type('Qh4');
  for (const each of [ann, bob, watcher]) await expect(each.result).toHaveText('0–1Black wins by checkmate');

  await ann.button('Rematch').click();
  await bob.button('Accept').click();
  await expect(watcher.page.locator('.players b')).toHaveText([NAME, 'Ann']);
  await ann.button('My games').click();
  await bob.button('Tours, rules and my games').click();
  await bob.page.getByRole('menuitem', { name: 'My games' }).click();
  for (const { page } of [ann, bob])
    await expect(page.locator('.shelf li')).toHaveText([/Bob.* v AnnLive/, /^Ann v .*Bob.*2 moves, 0-1/]);
  await ann.page.locator('.shelf li button', { hasText: '0-1' }).click();
  await expect(ann.moves).toHaveText(['f3', 'e5', 'g4', 'Qh4#']);
});

test('the Jester’s Game has three seats, and a draw needs them all', async ({ host, person }) => {
  const ann = await person(`${host.url}#/play/jester`);
  const { play } = await invite(ann);
  // The link to a design does not name its board, which the room then gives.
  const [bob, cy] = await Promise.all([person(play), person(play.replace('/jester', ''))]);
  await bob.sit('Red', 'Bob');
  await expect(cy.button('Play as Red')).toBeHidden();
  await expect(bob.news).toHaveText('Waiting for Blue to join.');
  await cy.sit('Blue', 'Cy');

  await ann.type('l1-m3');
  await ann.menu('Offer a draw');
  await bob.button('Accept').click();
  await expect(bob.news).toContainText('Ann offers a draw, and you have agreed.');
  await cy.button('Decline').click();
  await bob.type('e8-g7');
  await cy.type('m8-k7');
  await ann.type('m3-l5');
  await bob.type('g7-k6');
  for (const each of [ann, bob, cy]) await expect(each.result).toHaveText('0–1–0Red wins by checkmate');
});

test('Kriegspiel’s hidden cells reach neither the opponent nor a watcher until the end', async ({ host, person }) => {
  const ann = await person(`${host.url}#/play/flat?options=sight%3Dkriegspiel`);
  const links = await invite(ann);
  const [bob, watcher] = await Promise.all([person(links.play), person(links.watch)]);
  await bob.sit('Black', 'Bob');
  for (const [white, black] of [
    ['e2-e4', 'a7-a6'],
    ['g1-f3', 'h7-h6'],
    ['f1-c4', 'b7-b6'],
  ]) {
    await ann.type(white);
    await bob.type(black);
  }
  await expect(bob.piece('black Pb6')).toBeVisible();
  await expect(bob.page.locator('.board-map [data-piece]')).toHaveCount(16);
  await expect(watcher.page.getByRole('group', { name: 'What the umpire has said' })).toContainText('3');
  await expect(watcher.page.locator('.board-map [data-piece]')).toHaveCount(0);

  // A cell could travel by name, by its number on the board, or in a move's code. A random id may spell one by chance.
  const CELLS = { e4: 28, f3: 21, c4: 26, a6: 40, h6: 47, b6: 41 };
  function cellsHeardBy({ heard }) {
    const leaves = [];
    for (const text of heard)
      JSON.parse(
        text,
        (key, value) => (
          ['now', 'invitation', 'id'].includes(key) || leaves.push(key === 'code' ? (value >> 10) & 1023 : value),
          value
        ),
      );
    const words = leaves.filter((leaf) => typeof leaf === 'string').join(' ');
    return Object.keys(CELLS).filter((name) => leaves.includes(CELLS[name]) || words.includes(name));
  }
  await expect.poll(() => [ann, bob, watcher].map(cellsHeardBy)).toEqual([['e4', 'f3', 'c4'], ['a6', 'h6', 'b6'], []]);

  await bob.menu('Resign');
  await bob.button('Resign').click();
  await expect(watcher.moves).toHaveText(['e4', 'a6', 'Nf3', 'h6', 'Bc4', 'b6']);
  expect(cellsHeardBy(watcher)).toEqual(Object.keys(CELLS));
});

test('followers see the presenter’s steps and arrows, and their answers are drawn', async ({ host, person }) => {
  const presenter = await person(`${host.url}#/tour/total?tour=total&step=two-legs-one-move`);
  await presenter.button('Present').click();
  await presenter.button('Let the audience follow').click();
  const link = await presenter.link('follow');
  const [first, second] = await Promise.all([person(link, PHONE), person(link)]);
  await expect(presenter.page.getByRole('dialog')).toContainText('2 people are following.');
  await presenter.button('Close').click();

  for (const { heading, prompt } of [first, second]) {
    await expect(heading).toHaveText('Two legs, one move');
    await expect(prompt).toContainText('Take the queen on the top level.');
  }
  await first.clickMap('c1:1 d2:1');
  await second.clickMap('c1:1 g5:4');
  await expect(second.prompt).toContainText('Your answer is c1:1–g5:4.');
  const votes = presenter.page.getByRole('group', { name: 'The audience’s answers' });
  await expect(votes).toContainText('2 answers');
  await expect(presenter.trails('bold')).toHaveCount(2);
  await expect(presenter.caption('g5:4')).toHaveText('1');
  await expect(second.caption('g5:4')).toHaveCount(0);

  await presenter.button('Draw').click();
  await presenter.clickMap('h8:1 h8:1');
  await expect(second.marks('ringed')).toHaveCount(1);
  await presenter.button('Stop presenting').click();
  await expect(first.prompt).toHaveText('The presenter is away for now.');
  await expect.poll(() => presenter.page.evaluate(() => document.fullscreenElement)).toBeNull();
  await presenter.button('Present').click();
  await expect(votes).toContainText('2 answers');
  await presenter.page.reload();
  await expect(votes).toContainText('2 answers');
  await presenter.button('Step on').click();
  await expect(second.piece('white Bg5:4')).toBeVisible();
  await expect(second.prompt).toHaveText(await presenter.page.locator('.cue').innerText());
  await presenter.button('Step on').click();
  await expect(first.heading).toHaveText(await presenter.page.locator('.presenter h2').innerText());
  await expect(first.heading).not.toHaveText('Two legs, one move');

  await presenter.open('tour/4-6-10', { tour: 'why-4-6-10', step: 'every-cell-even' });
  await expect(first.heading).toHaveText('Every cell even');
  await first.clickMap('e2');
  await expect(votes).toHaveText('1 answere2 ×1');
});

test.describe(() => {
  test.use({ expected: /WebSocket connection to 'ws:\/\/127\.0\.0\.1/ });

  test('a game goes on after its server is killed, with the move made meanwhile, and after a reload', async ({
    host,
    person,
  }) => {
    const ann = await person(`${host.url}#/play/flat`);
    const bob = await person((await invite(ann)).play);
    await bob.sit('Black', 'Bob');
    await ann.type('e4');
    await bob.type('e5');
    await expect(ann.moves).toHaveCount(2);

    await host.kill();
    await expect(ann.news).toContainText('The connection is lost.');
    await ann.clickMap('g1-f3');
    await expect(ann.news).toContainText('Your move will be sent.');
    await host.restart();
    await bob.page.reload();
    await bob.type('Nc6');
    for (const { moves } of [ann, bob]) await expect(moves).toHaveText(['e4', 'e5', 'Nf3', 'Nc6']);
    await expect(ann.news).toBeHidden();

    await bob.button('My games').click();
    await bob.button('Take Ann v Bob off the list').click();
    await expect(bob.page.getByRole('dialog')).toContainText('is saved here as you go');
  });
});
