import { expect, test } from './app.ts';

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true },
};

for (const [device, settings] of Object.entries(DEVICES)) {
  test.describe(`on a ${device}`, () => {
    test.use({ ...settings, webgl: false });

    test('one explores, plays to mate, presents a tour into a game, and finds it all again', async ({ app, page }) => {
      const press = (control) => (device === 'phone' ? control.tap() : control.click());
      const pressCells = async (names) => {
        for (const name of names.split(/[ -]/)) await press(app.cell(name));
      };
      /** A phone keeps some buttons in a menu. */
      const goTo = async (name) => {
        if (device === 'desktop') return press(app.button(name));
        await press(app.button('Tours, rules and my games'));
        await press(page.getByRole('menuitem', { name }));
      };

      await app.open();
      await pressCells('e1');
      await expect(app.heading).toContainText('From e1, the rook reaches');

      await press(app.button('Play'));
      await press(app.button('A friend'));
      await pressCells('i2-i3 h5-g5 i3-h4 g5-f5 h4-h5');
      await expect(page.getByRole('dialog', { name: 'Promote to' })).toBeVisible();
      await press(app.button('Queen'));
      await pressCells('Y-e5 f1-f3');
      await expect(app.prompt).toContainText('wins by checkmate');

      await goTo('Tours');
      await press(page.getByRole('button', { name: /^Total Chess/ }));
      if (device === 'phone') await press(app.button('Share or present'));
      await press(app.button('Present'));
      const caption = page.getByRole('region', { name: 'Presentation' });
      const click = () => page.keyboard.press('PageDown');
      for (let step = 1; step <= 11; step++) {
        await expect(caption).toContainText(`${step} of 11`);
        if (step === 9) await expect(caption).toContainText('has no mate at all');
        if ([3, 5, 7, 11].includes(step)) await click();
        if (step === 10) {
          // Presses that come too soon hurry the mate along, and do not skip it.
          await click();
          await expect(caption).toContainText('White to move mates in');
          await click();
          await expect(caption).toContainText('White wins by checkmate');
        }
        await click();
      }
      await expect(caption).toContainText('White to move');
      await page.keyboard.press('Escape');
      await page.getByLabel('Type a move').fill('Nf3:2');
      await page.keyboard.press('Enter');

      await page.reload();
      await expect(app.piece('white Nf3:2')).toBeVisible();
      await goTo('My games');
      const rows = page.getByRole('dialog').getByRole('listitem');
      await expect(rows).toHaveText([/^Total Chess.*1 move/, /moves, 1-0/]);
      await press(rows.last().getByRole('button').first());
      await expect(app.prompt).toContainText('wins by checkmate');
      await press(app.button('Explore'));
      await expect(app.piece('white Qf3')).toBeVisible();
    });
  });
}
