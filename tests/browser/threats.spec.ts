import { audit, expect, test } from './app.ts';

test.use({ webgl: false });

const MIDDLE_GAME = 'Nda1 a3 Rb1 Bba4 f3 g3 Bgf2 c3 Bxh5 Bc4 Rc1 e3 Nb3+ Kb5 Bef2 Bj5';

test('threats are marked and said for a beginner, and the switch is remembered', async ({ app, page }) => {
  await app.open('play/4-6-10', { moves: MIDDLE_GAME, seats: '0.0' });
  await expect(app.prompt).toContainText('The bishop on c4 threatens the pawn on b2.');
  await expect(app.cell('b2')).toHaveAccessibleName(/in danger from the bishop on c4/);
  await expect(app.cell('d5')).toHaveAccessibleName(/pinned by the bishop on f2/);
  await expect(page.locator('.threats .key')).toContainText('In danger');

  await app.clickMap('f1');
  await expect(app.cell('e3')).toHaveAccessibleName(/can be captured, at a loss/);
  await app.cell('e3').focus();
  await expect(app.readout).toContainText('The queen would be lost for less. Attacked by Black’s pawn');

  await audit(page);

  await page.getByRole('switch', { name: 'Threats' }).click();
  await page.reload();
  await expect(app.prompt).toHaveText(/White to move\.$/);
  await expect(app.marks('loose')).toHaveCount(0);
});

test('an opponent’s piece shows its moves, but cannot be moved, and can still be taken', async ({ app }) => {
  await app.open('play/flat', { moves: 'e4 d5', seats: '0.0' });
  await app.clickMap('d5');
  await expect(app.prompt).toHaveText('Black’s pawn on d5 could go to 2 cells, and take the pawn on e4.');
  await expect(app.cell('c4')).toHaveAccessibleName(/it could capture here/);
  await app.clickMap('d4');
  await expect(app.prompt).toContainText("It is White's turn");
  await app.clickMap('d5 e4 d5');
  await expect(app.piece('white Pd5')).toBeVisible();

  await app.cell('d5').hover();
  await expect(app.readout).toContainText('Attacked by Black’s queen on d8. Not defended.');
  // The last move's route, and the queen's.
  await expect(app.trails('plain')).toHaveCount(2);
});

test('a threatened mate takes the place of the danger mark on its cell', async ({ app }) => {
  await app.open('play/flat', { moves: 'e4 e5 Bc4 Nc6 Qh5', seats: '0.0' });
  await expect(app.prompt).toContainText('The queen on h5 threatens mate on f7.');
  await expect(app.marks('mating')).toHaveCount(1);
  await expect(app.marks('loose')).toHaveCount(0);
});

test('a hint says why', async ({ app }) => {
  await app.open('play/flat', { position: 'r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1', seats: '0.0' });
  await app.button('Hint').click();
  await expect(app.prompt).toHaveText('The computer would play Nc7+. It forks the king on e8 and the rook on a8.');
});
