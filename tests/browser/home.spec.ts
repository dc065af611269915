import { dailyBoard } from '@/lib/switches/puzzle';
import { shortestSolution } from '@/lib/switches/solver';
import { CROSS_SOLUTION } from '../switches/support';
import {
  button,
  cell,
  dropOnDemandScripts,
  expect,
  expectAccessible,
  expectReadout,
  expectState,
  expectUsable,
  openWithoutFramework,
  pressCells,
  test,
} from './support';

test.use({ translated: true });

test('a newcomer’s first tap counts before the framework has loaded', async ({ page }) => {
  const release = await openWithoutFramework(page, '/');
  await expect(page.getByText('Press the dot.')).toBeVisible();
  await page.locator('[data-hint]').click();
  await expect(page.locator('[data-cell][data-value="1"]')).toHaveCount(25);
  release();
  await expectState(page, 'won');
  await expect(page).toHaveURL(/\?level=1$/);
  await button(page, 'Next level').click();
  await expectReadout(page, 'par', 2);
});

test('a returning player never sees the newcomer’s board, and the logo keeps the game', async ({ page }) => {
  await page.goto('/?board=ring');
  await button(page, 'Marks').click();
  await pressCells(page, [0]);
  let release = await openWithoutFramework(page, '/');
  await expect(cell(page, 0)).toHaveAttribute('data-pressed', '1');
  release();
  await expect(page.getByRole('link', { name: 'Today’s puzzle is waiting' })).toBeVisible();
  await page.getByLabel('Switches, home').click();
  await expect(page.locator('a[data-unfinished]')).toHaveText('Ring 1 press');
  await expectAccessible(page);
  release = await openWithoutFramework(page, '/?home');
  await expect(page.locator('.board:visible')).toHaveCount(0);
  release();
});

test('a chosen theme is in the first frame of every page, and other tabs follow it', async ({ page, context }) => {
  const colourOf = (tab) => tab.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const [light, dark] = ['rgb(245, 243, 252)', 'rgb(13, 10, 28)'];
  const other = await context.newPage();
  await other.goto('/simon/');
  await expectState(other, 'off');
  for (const [system, choice, colour] of [
    ['light', 'Dark', dark],
    ['dark', 'Light', light],
    ['dark', 'System', dark],
  ]) {
    for (const tab of [page, other]) await tab.emulateMedia({ colorScheme: system });
    await page.goto('/levels/');
    await button(page, 'Menu').click();
    await page.getByRole('radio', { name: choice }).check();
    await expect.poll(() => colourOf(other)).toBe(colour);
    for (const path of ['/', '/quadulo/']) {
      const release = await openWithoutFramework(page, path);
      await expect.poll(() => colourOf(page)).toBe(colour);
      release();
      await expect(button(page, 'Menu')).toBeEnabled();
      expect(await colourOf(page)).toBe(colour);
    }
  }
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

  test('the setting for keys waits for a keyboard', async ({ page }) => {
    await page.goto('/levels/');
    await button(page, 'Menu').tap();
    await expect(page.getByLabel('Vibration')).toBeVisible();
    await expect(page.getByLabel('Letter and digit keys')).toBeHidden();
    await page.keyboard.press('Tab');
    await expect(page.getByLabel('Letter and digit keys')).toBeVisible();
  });
});

test('a daily in sight offers the next one at midnight, and its result fits the smallest phone', async ({ page }) => {
  await page.clock.install({ time: new Date(2027, 0, 11, 23, 50) });
  await page.goto('/?daily=today');
  await expect(page.getByText('Turn every light on.')).toBeVisible();
  const offer = page.getByRole('link', { name: 'Today’s puzzle is waiting' });
  await expect(offer).toHaveCount(0);
  await page.clock.fastForward('11:00');
  await expect(offer).toBeVisible();
  await pressCells(page, [0, 0, ...shortestSolution(dailyBoard('2027-01-11'))]);
  await expectReadout(page, 'streak', 1);
  await expectUsable(page);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Text to share')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await button(page, 'Go for par').click();
  await expectUsable(page);
});

test('a ladder is accessible and fits the smallest phone, to its end', async ({ page }) => {
  await page.goto('/ladder/?seed=a&beat=12');
  for (const state of ['playing', 'over']) {
    await expectState(page, state);
    await expectUsable(page);
    await pressCells(page, [0, 1, 0]);
  }
});

test('a game that has started needs no further script for its rules, its victory or the menu', async ({ page }) => {
  await dropOnDemandScripts(page);
  await page.goto('/?board=cross');
  await expect(page.getByText('Turn every light on.')).toBeVisible();
  await button(page, 'Rules').click();
  await expect(page.getByRole('dialog')).toContainText('Par is the fewest presses');
  await page.keyboard.press('Escape');
  await pressCells(page, CROSS_SOLUTION);
  await expectState(page, 'won');
  await expect(button(page, 'Review')).toBeVisible();
  await button(page, 'New game').click();
  await expectState(page, 'playing');
  await button(page, 'Menu').click();
  await expect(button(page, 'Show solution')).toBeVisible();
});

test('a newcomer’s second tab turns into a returning player’s home', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) {
    await tab.goto('/');
    await expectState(tab, 'idle');
  }
  await pressCells(page, [12]);
  await expect(other.getByRole('link', { name: 'Next: Hourglass' })).toBeVisible();
});
