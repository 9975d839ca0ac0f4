import { loadGame } from '../../src/games/registry.ts';
import { nameOf } from '../../src/geometry/board.ts';
import { courseFor } from '../../src/lab/lessons/course.ts';
import { answerTo, resultOf, startOf } from '../../src/lab/lessons/progress.ts';
import { reachOf } from '../../src/lab/reach.ts';
import { audit, expect, test } from './app.ts';

test.use({ webgl: false });

/** The same lesson that the page makes, to know where to click. */
function lessonOf(id, name) {
  const game = loadGame(id);
  const lesson = courseFor(game, 1).find((other) => other.name === name);
  return {
    game,
    start: startOf(game, lesson),
    names: (...cells) => cells.map((cell) => nameOf(game.board, cell)).join(' '),
  };
}

test('the first lesson is found from the rules, walked, and restored by its address', async ({ app, page }) => {
  const { start, names } = lessonOf('4-6-10', 'R');
  await app.open('explore/4-6-10');
  await app.button('Rules').click();
  await page.getByRole('button', { name: /^Learn to play/ }).click();
  await expect(app.marks('goal')).toHaveCount(3);
  const astray = start.stars.find((star) => !start.position.moves.some(({ to }) => to === star));
  await app.clickMap(names(astray));
  await expect(app.prompt).toContainText('has no route to');
  const first = resultOf(start, answerTo(start)).progress;
  await app.clickMap(names(start.lesson.hero, answerTo(start).to));
  await page.reload();
  await expect(app.marks('goal')).toHaveCount(2);
  await app.button('Show me').click();
  await app.clickMap(names(answerTo(resultOf(first, answerTo(first)).progress).to));
  await expect(app.prompt).toHaveText('Done in 3 moves, the fewest there can be.');
  await app.button('Next').click();
  await expect(app.heading).toHaveText('The bishop');
  await expect(app.button('The rook, done')).toBeVisible();
  await audit(page);
  await page.goBack();
  await expect(app.prompt).toContainText('Done in 3 moves');
});

test('a wrong capture is answered on the board, and taken back', async ({ app }) => {
  const { start, names } = lessonOf('5-6-6', 'take');
  const wrong = start.position.moves.find((move) => resultOf(start, move).reply);
  const { position, move } = resultOf(start, wrong).reply;
  await app.open('tour/5-6-6', { lesson: 'take' });
  await expect(app.heading).toHaveText('The loose piece');
  await app.clickMap(names(wrong.from, wrong.to));
  await expect(app.prompt).toContainText('That one was defended');
  await expect(app.piece(`black ${position.setup.pieces.get(move.from).kind}${names(wrong.to)}`)).toBeVisible();
  await app.button('Try again').click();
  await app.clickMap(names(wrong.from, answerTo(start).to));
  await expect(app.prompt).toContainText('Yes. Nothing defended');
});

test('a step into check says why, and the end leads into a game against the computer', async ({ app, page }) => {
  const { game, start, names } = lessonOf('jester', 'escape');
  const { hero, pieces } = start.lesson;
  const unsafe = reachOf(game, pieces, hero).find((cell) => !start.position.moves.some(({ to }) => to === cell));
  await app.open('tour/jester', { lesson: 'escape' });
  await expect(app.heading).toHaveText('Out of check');
  await app.clickMap(names(hero, unsafe));
  await expect(app.prompt).toContainText('The king would be in check from');
  await expect(app.piece(`yellow K${names(unsafe)}`)).toBeVisible();
  await app.button('Next').click();
  await app.button('Show me').click();
  await expect(app.prompt).toContainText('Mate, which beats both the others');
  await app.button('Play a game').click();
  await expect(page).toHaveURL(/play\/jester.*seats=0\.1\.1/);
});
