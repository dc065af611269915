import { readFileSync } from 'node:fs';
import { listen } from '../../scripts/server.js';
import { CROSS_SOLUTION } from '../switches/support';
import {
  button,
  cell,
  denyStorage,
  dropOnDemandScripts,
  expect,
  expectAccessible,
  expectReadout,
  expectState,
  openWithoutFramework,
  pressCells,
  test,
  valuesOf,
} from './support';

/** Everything about each light that a player could see change, or a screen reader hear. */
const looksOf = (page) =>
  page
    .locator('[data-cell]')
    .evaluateAll((all) => all.map((light) => [light.outerHTML, light.getBoundingClientRect().toJSON()]));

test.describe('before the framework has loaded', () => {
  for (const link of [
    '/?board=ring',
    '/?daily=2025-06-01',
    '/?daily=twist-2027-01-17',
    '/?daily=today',
    '/?level=12',
    '/?level=57',
    '/?level=88',
    '/',
  ]) {
    test(`${link} takes presses, and the page adopts the same lights with the focus`, async ({ page }) => {
      const saved = link === '/' ? [3] : [];
      if (saved.length > 0) {
        await page.goto('/?level=12');
        await pressCells(page, saved);
      }
      const release = await openWithoutFramework(page, link);
      await expect(page.getByText('Light them all')).toBeHidden();
      await pressCells(page, [11, 0]);
      await page.keyboard.press('End');
      await page.keyboard.press('Home');
      await page.keyboard.press('ArrowRight');
      await expect(page.locator('main')).not.toHaveAttribute('data-state');
      await expect(page.locator('[data-slot=presses]')).toHaveText(String(saved.length + 2));
      const par = await page.locator('[data-slot=par]').textContent();
      const [before, focused] = [await looksOf(page), await cell(page, 1).elementHandle()];

      release();
      await expectState(page, 'playing');
      expect(await looksOf(page)).toEqual(before);
      expect(await focused.evaluate((light) => light === document.activeElement)).toBe(true);
      await expectReadout(page, 'presses', saved.length + 2);
      await expectReadout(page, 'par', par);
      await page.keyboard.press('Space');
      await expectReadout(page, 'presses', saved.length + 3);
    });
  }

  test('the board is the first thing shown, even when the page arrives in two parts', async ({ page }) => {
    const html = readFileSync('out/index.html', 'utf8');
    const cut = html.indexOf('</main>');
    const host = await listen((request, response) => {
      if (request.url !== '/?daily=2025-06-01') return response.writeHead(404).end();
      response.writeHead(200, { 'Content-Type': 'text/html' }).write(html.slice(0, cut));
      setTimeout(() => response.end(html.slice(cut)), 1000);
    });
    await page.addInitScript(() => {
      window.cellsInFirstFrame = new Promise((resolve) => {
        requestAnimationFrame(() => resolve(document.querySelectorAll('[data-cell]:enabled').length));
      });
    });
    await page.goto(`${host.url}/?daily=2025-06-01`);
    const cells = await page.evaluate(() => window.cellsInFirstFrame);
    await host.stop();
    expect(cells).toBe(25);
  });

  test('Space presses on arrival', async ({ page }) => {
    const release = await openWithoutFramework(page, '/?board=ring');
    await page.keyboard.press('Space');
    release();
    await expectReadout(page, 'presses', 1);
  });

  test('a press that is under way while the page starts counts', async ({ page }) => {
    const release = await openWithoutFramework(page, '/?board=ring');
    await cell(page, 0).hover();
    await page.mouse.down();
    const held = await valuesOf(page);
    release();
    await expectReadout(page, 'presses', 0);
    expect(await valuesOf(page)).toBe(held);
    await page.mouse.up();
    await expectReadout(page, 'presses', 1);
    expect(await valuesOf(page)).toBe(held);
  });

  test('a win waits for the machine, and is recorded once', async ({ page }) => {
    const release = await openWithoutFramework(page, '/?board=cross');
    await pressCells(page, [...CROSS_SOLUTION, 0]);
    await expect(page.getByText('Victory')).toHaveCount(0);
    release();
    await expectState(page, 'won');
    await expectReadout(page, 'presses', 4);
    await page.goto('/stats/');
    await expectReadout(page, 'games', 1);
  });

  test('a solution seen in another tab makes the win a helped one', async ({ page, context }) => {
    const release = await openWithoutFramework(page, '/?board=cross');
    const editor = await context.newPage();
    await editor.goto('/editor/?board=cross');
    await button(editor, 'Show solution').click();
    await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain('helped:');
    await pressCells(page, CROSS_SOLUTION);
    release();
    await expect(page.getByText('You won with help')).toBeVisible();
    await page.goto('/stats/');
    await expect(page.locator('dt', { hasText: 'Helped' }).locator('+ dd')).toHaveText('1');
  });

  test('presses in a second tab are followed, not written over', async ({ page, context }) => {
    const release = await openWithoutFramework(page, '/?board=ring');
    await pressCells(page, [0]);
    const other = await context.newPage();
    await other.goto('/?board=ring');
    await pressCells(other, [1, 2]);
    await pressCells(page, [3]);
    release();
    await expectReadout(page, 'presses', 4);
    await expectReadout(other, 'presses', 4);
  });
});

test.describe('when a script is dropped', () => {
  const warning = (page) => page.getByRole('alert').filter({ hasText: 'The game could not load.' });

  /** Drops one of the page's scripts, until the route is removed. */
  function dropScript(page, options) {
    let victim;
    const isVictim = ({ pathname }) => /_next.*\.js$/.test(pathname) && (victim ??= pathname) === pathname;
    return page.route(isVictim, (route) => route.abort(), options);
  }

  for (const [link, state] of Object.entries({ '/?board=ring': 'playing', '/simon/': 'off' })) {
    test(`${link} asks for it again`, async ({ page }) => {
      let drops = 0;
      page.on('requestfailed', () => drops++);
      await dropScript(page, { times: 2 });
      await page.goto(link);
      await expectState(page, state);
      expect(drops).toBe(2);
      await expect(warning(page)).toHaveCount(0);
    });
  }

  test('for good, the page says so, and Reload finds the win', async ({ page }) => {
    await dropScript(page);
    await page.goto('/?board=cross');
    await pressCells(page, CROSS_SOLUTION);
    await expect(warning(page)).toContainText('Your presses are kept.');
    await expectAccessible(page);
    await page.unrouteAll();
    await button(page, 'Reload').click();
    await expectState(page, 'won');
    await expectReadout(page, 'presses', 4);
  });

  test('Reload keeps presses that the browser would not store', async ({ page }) => {
    await denyStorage(page);
    await dropScript(page);
    await page.goto('/?level=12');
    await pressCells(page, [0, 1]);
    await expect(warning(page)).toBeVisible();
    await page.unrouteAll();
    await button(page, 'Reload').click();
    await expectReadout(page, 'presses', 2);
    await expect(warning(page)).toHaveCount(0);
    await expect(page.getByText('not being saved')).toBeVisible();
  });

  for (const [remedy, apply] of Object.entries({
    'a reload': (page) => page.reload(),
    'the network’s return': (page) => page.evaluate(() => void window.dispatchEvent(new Event('online'))),
  })) {
    test(`home says that its list could not load, and ${remedy} brings it`, async ({ page }) => {
      await page.goto('/?board=ring');
      await pressCells(page, [0]);
      await expectReadout(page, 'presses', 1);
      await dropOnDemandScripts(page);
      await page.goto('/?home');
      await expect(page.getByText('their list could not load')).toBeVisible();
      await page.unrouteAll();
      await apply(page);
      await expect(page.locator('a[data-unfinished]')).toHaveCount(1);
    });
  }
});
