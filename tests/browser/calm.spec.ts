// The limits that keep the screens calm: few words, a board that stays still, and notices that cover nothing.
import { dailyPuzzle, levelPuzzle } from '@/lib/switches/puzzle';
import { shortestSolution } from '@/lib/switches/solver';
import { visibleText } from './layout-faults.js';
import { button, denyStorage, expect, expectState, open, pressCells, test } from './support';

test.use({ viewport: { width: 390, height: 844 } });

async function countWords(page) {
  const runs = await page.evaluate(visibleText);
  // A number that is a page hook has an element of its own, so a word such as “1-day” comes in two parts.
  return runs.flatMap(({ text }) => text.split(/\s+/)).filter((word) => /^[^-]*\w/.test(word)).length;
}

test('a victory has at most 30 words and leaves the board still, and a regular plays with at most 14', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 11, 12));
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  const games = [
    ['daily=today', dailyPuzzle('classic', '2027-01-11')],
    ...[2, 3, 4].map((level) => [`level=${level}`, levelPuzzle(level)]),
  ];
  for (const [query, { start }] of games) {
    await open(page, `/?${query}`);
    const before = await page.getByRole('grid').boundingBox();
    await pressCells(page, [0, 0, ...shortestSolution(start)]);
    await expectState(page, 'won');
    if (query === 'daily=today') await expect(page.locator('[data-readout=streak]')).toBeVisible();
    await page.mouse.move(0, 0);
    await expect.poll(() => page.getByRole('grid').boundingBox()).toEqual(before);
    expect(await countWords(page), query).toBeLessThanOrEqual(30);
    await expect(page.locator('main [data-primary]')).toHaveCount(1);
  }
  for (const query of ['level=9', 'daily=2027-01-12', 'board=ring&beat=13']) {
    await open(page, `/?${query}`);
    expect(await countWords(page), query).toBeLessThanOrEqual(14);
  }
});

test('a notice covers no title and no score', async ({ page }) => {
  await denyStorage(page, ['localStorage']);
  const covered = () =>
    page.locator('.notices .notice').evaluate((notice) => {
      const a = notice.getBoundingClientRect();
      return [...document.querySelectorAll('h1, h2, dl, [data-readout]')]
        .filter((element) => {
          const b = element.getBoundingClientRect();
          return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        })
        .map(({ textContent }) => textContent);
    });
  for (const link of ['/?level=9', '/ladder/', '/light-m-up/', '/quadulo/', '/simon/', '/smashicon/', '/free/']) {
    await page.goto(link);
    // A page that is not a game finds out that it cannot save only when it tries.
    if (link === '/free/') await page.getByLabel('Three states').check();
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await covered(), `${link} at ${width}`).toEqual([]);
    }
  }
});

test('a link to Take turns opens with no focus on a pad, and Play is Simon’s only bright button', async ({ page }) => {
  await open(page, '/simon/?levels=turns-3&seed=a');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(page.locator('[data-pad]:focus')).toHaveCount(0);
  await expect(page.locator('main [data-primary]')).toHaveCount(0);
});
