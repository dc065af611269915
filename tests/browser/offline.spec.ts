import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { PAGES } from '@/lib/shared/routes';
import { listen, staticHost } from '../../scripts/server.js';
import { chromiumOptions } from '../../scripts/setup/chromium.js';
import {
  button,
  clearCaches,
  expect,
  expectOfflineReady,
  expectReadout,
  expectState,
  pressCells,
  test,
} from './support';

test.use({ serviceWorkers: 'allow' });

const ROUTES = ['/', '/light-m-up/', '/quadulo/', '/simon/', '/smashicon/', ...Object.values(PAGES)];

test('after one visit, with the server stopped, every page and any link opens', async ({ page, site }) => {
  await page.goto('/');
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
  await site.stop();
  const failed = [];
  page.on(
    'requestfailed',
    (request) => request.failure().errorText !== 'net::ERR_ABORTED' && failed.push(request.url()),
  );

  for (const route of ROUTES) {
    expect((await page.goto(route)).status(), route).toBe(200);
    await expect(button(page, 'Menu')).toBeEnabled();
  }
  await page.goto('/games/');
  for (const route of ROUTES.filter((other) => other !== '/games/')) {
    await button(page, 'Menu').click();
    await page.locator(`dialog a[href="${route}"]`).click();
    await page.waitForURL(({ pathname }) => pathname === route);
    await expect(button(page, 'Menu')).toBeEnabled();
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'Games', exact: true })).toBeVisible();
  }
  expect(failed).toEqual([]);

  await page.goto('/?board=001-011-111&beat=5&utm_source=chat');
  await pressCells(page, [0]);
  await expectState(page, 'won');
  await page.goto('/editor?board=cross');
  await expect(page).toHaveURL(/\/editor\/\?board=cross$/);
  await expectReadout(page, 'par', 4);
  expect((await page.goto('/nowhere/')).status()).toBe(404);
  await page.getByRole('link', { name: 'Home', exact: true }).click();
  await expectState(page, 'idle');
});

test('the page does not reload when the network returns', async ({ page, context }) => {
  await page.goto('/?board=ring');
  await expectOfflineReady(page);
  await page.evaluate(() => (window.sameLoad = true));
  await context.setOffline(true);
  await pressCells(page, [0]);
  await context.setOffline(false);
  await page.evaluate(() => navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {}));
  await pressCells(page, [1]);
  expect(await page.evaluate(() => window.sameLoad)).toBe(true);
});

test('an interrupted first download claims nothing, and finishes later', async ({ page }) => {
  const host = staticHost('out', '');
  let broken = true;
  let reportCut;
  const cut = new Promise((resolve) => (reportCut = resolve));
  const server = await listen((request, response) => {
    if (!broken || !request.url.startsWith('/levels/')) return host(request, response);
    response.destroy();
    reportCut();
  });
  await page.goto(`${server.url}/?board=ring`);
  await cut;
  await expect
    .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())?.installing))
    .toBe(true);
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  await expect(page.getByText('Ready to play offline.')).toHaveCount(0);

  broken = false;
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
  await server.stop();
  await page.goto(`${server.url}/levels/`);
  await expect(page.getByRole('heading', { name: 'Levels' })).toBeVisible();
});

test('the menu says whether offline play is ready, on a host that rewrites a page and once it stops', async ({
  page,
}) => {
  const host = staticHost('out', '');
  let rewrites = true;
  const server = await listen((request, response) => {
    if (!rewrites || !request.url.startsWith('/levels/')) return host(request, response);
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(`${readFileSync('out/levels/index.html')}<!-- -->`);
  });
  async function expectMenuToSay(words) {
    await page.goto(`${server.url}/games/`);
    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog')).toContainText(words);
  }
  await expectMenuToSay('Not ready for offline play. A file did not arrive, or the website changed it.');
  rewrites = false;
  await expectMenuToSay('Ready to play offline.');

  // The worker is still there, but it cannot fill its cache again.
  rewrites = true;
  await clearCaches(page);
  await expectMenuToSay('Not ready for offline play.');
  await server.stop();
});

test('Chromium reports no installability errors, and every picture in the manifest exists', async ({
  site,
}, testInfo) => {
  // An ordinary test context is incognito, which is itself an installability error.
  const context = await chromium.launchPersistentContext(testInfo.outputPath('profile'), {
    channel: 'chromium',
    ...chromiumOptions(),
  });
  const page = await context.newPage();
  await page.goto(site.url);
  await expectOfflineReady(page);
  const session = await context.newCDPSession(page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });

  const { errors, data } = await session.send('Page.getAppManifest');
  const { icons, shortcuts, screenshots, launch_handler: launch } = JSON.parse(data);
  expect(launch).toEqual({ client_mode: 'navigate-existing' });
  // Chrome for Android shows only the first three.
  expect(shortcuts.slice(0, 3).map(({ url }) => url)).toEqual(
    expect.arrayContaining(['/?daily=today', '/?daily=twist']),
  );
  expect(new Set(screenshots.map((shot) => shot.form_factor))).toEqual(new Set(['narrow', 'wide']));
  for (const { src, sizes } of screenshots) {
    const measure = async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    };
    expect(await page.evaluate(measure, src)).toBe(sizes);
  }
  expect([errors, icons.some(({ purpose }) => purpose === 'maskable')]).toEqual([[], true]);
  const appleIcon = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  const preview = await page.locator('meta[property="og:image"]').getAttribute('content');
  for (const path of [...icons.map(({ src }) => src), ...shortcuts.map(({ url }) => url), appleIcon, preview]) {
    expect((await fetch(new URL(path, site.url))).status, path).toBe(200);
  }
  await context.close();
});

test('a mangled path goes on to the page that it means', async ({ page }) => {
  await page.goto('/Editor/).?board=cross');
  await expectReadout(page, 'par', 4);
});

test('a cleared cache is filled again on the next visit', async ({ page, site }) => {
  const countCached = () =>
    page.evaluate(async () => {
      const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return lists.flat().length;
    });
  await page.goto('/');
  await expectOfflineReady(page);
  const all = await countCached();
  await clearCaches(page);
  await page.reload();
  await expect.poll(countCached).toBe(all);
  await site.stop();
  await page.goto('/quadulo/');
  await expectState(page, 'playing');
});
