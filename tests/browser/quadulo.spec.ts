import { LONGER_GAME, QUERY, SHORT_GAME } from '../quadulo/known';
import { button, expect, expectReadout, expectState, expectUsable, pressCells, test } from './support';

test.use({ translated: true });

async function open(page, query = QUERY) {
  await page.goto(`/quadulo/?${query}`);
  await expectState(page, 'playing');
}

const dialog = (page, name) => page.getByRole('dialog', { name });

test('every screen of a game in play is accessible and fits', async ({ page }) => {
  await page.goto('/quadulo/?board=1110');
  await expect(page.locator('main [role=alert]')).toContainText('1 row');
  await expectUsable(page);
  await open(page, `${QUERY}&beat=lots`);
  await expect(page.locator('main [role=alert]')).toContainText('beat');
  await expectUsable(page);
  await pressCells(page, [...LONGER_GAME.slice(0, 18), 0]);
  await button(page, 'Hint').click();
  await page.locator('[data-hint]').hover();
  await expect(page.locator('.quad-preview')).toHaveCount(7);
  await expectUsable(page);
  for (const name of ['Rules', 'New game', 'Restart', 'Share']) {
    await button(page, name).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectUsable(page);
    await page.keyboard.press('Escape');
  }
  await expectReadout(page, 'cleared', 18);
});

test('every screen after the end is accessible, fits, and reloads as one finished game', async ({ page }) => {
  await open(page);
  await pressCells(page, SHORT_GAME);
  for (const buttons of [[], ['View grid'], ['View grid', 'Review']]) {
    await expect(dialog(page, 'Game over')).toContainText('That is your new best!');
    for (const name of buttons) await button(page, name).click();
    await expectUsable(page);
    await page.reload();
    await expectState(page, 'over');
    await expectReadout(page, 'cleared', 12);
  }
  const count = () =>
    new Promise((resolve) => {
      indexedDB.open('switches').onsuccess = ({ target }) => {
        target.result.transaction('results').objectStore('results').count().onsuccess = (read) =>
          resolve(read.target.result);
      };
    });
  expect(await page.evaluate(count)).toBe(1);
});

test('a whole game is played by keyboard alone', async ({ page }) => {
  await open(page);
  let at = 0;
  for (const [move, cell] of SHORT_GAME.entries()) {
    const [up, left, down, right] = move % 2 ? 'wasd' : ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];
    for (; at >> 2 !== cell >> 2; at += at < cell ? 4 : -4) await page.keyboard.press(at < cell ? down : up);
    for (; at !== cell; at += at < cell ? 1 : -1) await page.keyboard.press(at < cell ? right : left);
    await page.keyboard.press('Space');
    await expect(page.locator('main > [role=status]')).toContainText(`${move + 1} cleared`);
  }
  await expect(button(page, 'View grid')).toBeFocused();
  await expect(button(page, 'View grid')).toHaveAccessibleDescription(/new best/);
  await page.keyboard.press('Space');
  await expect(page.locator('[data-cell]').nth(at)).toBeFocused();
  await page.keyboard.press('u');
  await page.keyboard.press('h');
  await expect(page.locator('main > [role=status]')).toContainText('Hint: row 4, column 4');
  await page.reload();
  await expectReadout(page, 'cleared', 11);
  await expect(page.getByText('With help')).toBeVisible();
});

test('very fast tapping loses no move and makes none twice', async ({ page }) => {
  await open(page);
  await page.evaluate((moves) => {
    const cells = document.querySelectorAll('[data-cell]');
    for (const cell of moves.flatMap((move) => [move, move])) cells[cell].click();
  }, LONGER_GAME);
  await expectState(page, 'over');
  await page.reload();
  await expectReadout(page, 'cleared', 25);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a held finger previews, and a tap picks', async ({ page, context }) => {
    await open(page);
    await page.getByRole('button', { name: 'Skip' }).tap();
    await expect(page.locator('.quad-preview')).toHaveCount(0);
    const first = page.locator('[data-cell]').first();
    const { x, y } = await first.boundingBox();
    const screen = await context.newCDPSession(page);
    const now = Date.now() / 1000;
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 30, y: y + 30 }],
      timestamp: now,
    });
    await expect(page.locator('.quad-preview')).toHaveCount(7);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: now + 0.6 });
    await expect(page.locator('.quad-preview')).toHaveCount(0);
    await page.locator('[data-cell]').nth(15).tap();
    await expect(page.locator('[data-unavailable]')).toHaveAccessibleName('2, unavailable, row 4, column 4');
    await expectReadout(page, 'cleared', 1);
  });
});
