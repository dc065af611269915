import { button, expect, expectReadout, expectState, expectUsable, test } from './support';

test.use({ translated: true });

const MATCH = '/light-m-up/?repeats=0&match=abc';
/** The seed "abc" begins with 1. */
const TURNS = '/simon/?levels=turns-3&seed=abc';

test('a match is accessible and fits, and a second tab follows it', async ({ page, context }) => {
  await page.goto(MATCH);
  await expectState(page, 'hiding');
  await expectUsable(page);
  await page.keyboard.type('6135\n1234\n');
  const other = await context.newPage();
  await other.goto('/light-m-up/');
  await expectState(other, 'playing');
  await other.keyboard.type('6135\n');
  await expectReadout(page, 'player-1', 2);
  await other.close();
  await expectUsable(page);
  await button(page, 'Next round').click();
  await expect(button(page, 'End match')).toBeVisible();
  await expectUsable(page);
});

test('Take turns is accessible and fits, and a second tab follows it', async ({ page, context }) => {
  await page.goto(TURNS);
  await expectState(page, 'idle');
  await expectUsable(page);
  await button(page, 'Play').click();
  await expectState(page, 'listening');
  await page.keyboard.type('14');
  await expect(page.getByRole('status').filter({ hasText: 'Player 1 added blue. Player 2: repeat 2' })).toBeAttached();
  await expectUsable(page);
  const other = await context.newPage();
  await other.goto('/simon/');
  await expectState(other, 'listening');
  await other.keyboard.type('2');
  await expect(page.locator('.simon-message')).toHaveText('Player 3');
  await other.close();
  await button(page, 'Reset').click();
  await expect(button(page, 'Bring back')).toBeVisible();
  await expectUsable(page);
});

test('home goes on with a match', async ({ page }) => {
  await page.goto(MATCH);
  await expectState(page, 'hiding');
  await page.keyboard.type('6135\n1234\n');
  await page.getByRole('link', { name: 'Switches, home' }).click();
  await page.getByRole('link', { name: /for two/ }).click();
  await expect(page.locator('[data-exact]')).toHaveCount(1);
  await expectReadout(page, 'round', 1);
});
