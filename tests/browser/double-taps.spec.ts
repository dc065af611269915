import { button, expect, expectReadout, expectState, open, pressCells, test } from './support';

test.describe('a double tap', () => {
  test.use({ hasTouch: true });

  /**
   * Counts the taps that the page has finished with. A tap ends with its click, or with its `touchend` if the page has
   * cancelled that. The count waits for the next frame, by which time React has shown whatever the tap did.
   */
  function countHandledTaps() {
    window.handledTaps = 0;
    const count = () => requestAnimationFrame(() => setTimeout(() => window.handledTaps++));
    addEventListener('click', (event) => event.isTrusted && count(), true);
    addEventListener('touchend', (event) => setTimeout(() => event.defaultPrevented && count()), true);
  }
  test.beforeEach(({ page }) => page.addInitScript(countHandledTaps));

  /** A touch has a time stamp of its own, in seconds, so that a busy machine cannot stretch the gap between two. */
  async function touch(page, point, timestamp) {
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.05 });
  }

  /** Returns once the page has handled the tap, so that a check for something that must not happen is not too early. */
  async function tap(page, point, timestamp) {
    const before = await page.evaluate(() => window.handledTaps);
    await touch(page, point, timestamp);
    await expect.poll(() => page.evaluate(() => window.handledTaps)).toBe(before + 1);
  }

  let lastStart = 0;

  async function doubleTap(page, locator, { x, y } = {}) {
    // Not a trial click, which a board that was mounted by the first-paint script hears as a press.
    await expect(locator).toBeEnabled();
    await locator.scrollIntoViewIfNeeded();
    const box = await locator.boundingBox();
    const point = { x: x ?? box.x + box.width / 2, y: y ?? box.y + box.height / 2 };
    // It is stamped at least a second after the double tap before it, so that the page does not take the two for one.
    lastStart = Math.max(Date.now() / 1000, lastStart + 1);
    for (const timestamp of [lastStart, lastStart + 0.2]) await tap(page, point, timestamp);
  }

  test('on New game takes no hint, but counts twice on a light or a tool', async ({ page }) => {
    await doubleTap(page, button(await open(page, '/'), 'New game'));
    await expectState(page, 'playing');
    await expect(page.getByText('A hint is help')).toBeVisible();
    await expect(page.getByText(/presses left|You had help/)).toHaveCount(0);
    await doubleTap(page, page.locator('[data-cell]').first());
    await expectReadout(page, 'presses', 2);
    await doubleTap(page, button(page, 'Undo'));
    await expectReadout(page, 'presses', 0);
    await doubleTap(page, button(page, 'Hint'));
    await expect(page.locator('[data-hint]')).toHaveCount(1);
    await doubleTap(page, button(page, 'Menu'));
    await expect(page.getByRole('dialog')).toBeVisible();
  });

  test('on Finish shows the result, and on Start does not reset', async ({ page }) => {
    await button(await open(page, '/smashicon/'), 'Practice').click();
    await doubleTap(page, button(page, 'Finish'));
    await expectState(page, 'finished');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await doubleTap(page, button(await open(page, '/simon/?seed=abc&levels=20'), 'Start'));
    await expectState(page, 'listening');
  });

  test('on a link works nothing on the page that it leads to', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const hint = await button(await open(page, '/?level=2'), 'Hint').boundingBox();
    const point = { x: hint.x + 20, y: hint.y + 20 };
    await page.goto('/levels/');
    await expect(button(page, 'Menu')).toBeEnabled();
    await page.getByRole('heading', { name: 'The chase' }).click();
    await page
      .locator('a[data-level="11"]')
      .evaluate((link, { y }) => scrollBy(0, link.getBoundingClientRect().y + 40 - y), point);
    const start = Date.now() / 1000;
    await touch(page, point, start);
    await expectState(page, 'playing');
    await tap(page, point, start + 0.35);
    await expect(page.getByText('A hint is help')).toBeVisible();
    await expect(page.getByText(/presses left|You had help/)).toHaveCount(0);
  });

  for (const { name, role = 'link', early, path } of [
    { name: 'Play today’s' },
    { name: 'Play today’s', early: true },
    { name: /^Ladder/ },
    { name: 'Bring back', role: 'button' },
    { name: /^14 .*Classic/, path: '/daily/' },
  ]) {
    test(`on ${name} presses no light on the board that it opens${early ? ', before the framework' : ''}`, async ({
      page,
    }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await pressCells(await open(page, '/?level=2'), [0]);
      await button(page, 'Abort').click();
      if (path) {
        await page.goto(path);
        await button(page, 'Previous month').click();
      }
      const control = page.getByRole(role, { name });
      // The page gets room to scroll, so that the control can be put where the board will be.
      await control.evaluate((element) => {
        document.body.style.paddingBlock = '100vh';
        scrollBy(0, element.getBoundingClientRect().y - 270);
      });
      const { x, width } = await control.boundingBox();
      const point = { x: x + width / 2, y: 280 };
      if (early) await page.route('**/_next/**/*.js', () => {});
      const start = Date.now() / 1000 + 1;
      await touch(page, point, start);
      await page.locator('[data-cell]').first().waitFor();
      expect(
        await page.evaluate(({ x, y }) => Boolean(document.elementFromPoint(x, y).closest('[data-cell]')), point),
      ).toBe(true);
      const saves = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
      const before = await saves();
      await tap(page, point, start + 0.3);
      expect(await saves()).toBe(before);
      await tap(page, point, start + 0.6);
      expect(await saves()).not.toBe(before);
    });
  }

  test('on Erase does not confirm it', async ({ page }) => {
    await page.setViewportSize({ width: 568, height: 320 });
    await page.goto('/stats/');
    await button(page, 'Erase').click();
    const confirm = await button(page, 'Erase everything').boundingBox();
    await page.keyboard.press('Escape');
    const point = { x: confirm.x + confirm.width - 20, y: confirm.y + confirm.height / 2 };
    await button(page, 'Erase').evaluate((erase, { y }) => {
      document.body.style.paddingBottom = '100vh';
      scrollBy(0, erase.getBoundingClientRect().y + 20 - y);
    }, point);
    await doubleTap(page, button(page, 'Erase'), point);
    await expect(button(page, 'Erase everything')).toBeVisible();
  });
});
