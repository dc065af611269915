import { existsSync, readFileSync } from 'node:fs';
import { listen, staticHost } from '../../scripts/server.js';
import {
  button,
  clearCaches,
  expect,
  expectNoScrolling,
  expectOfflineReady,
  expectReadout,
  expectState,
  pressCells,
  test as base,
} from './support';

// Two real builds for the sub-path, which `npm test` makes first.
const BUILD_A = staticHost('.cache/build-a', '/switches');
const BUILD_B = staticHost('.cache/build-b', '/switches');

/**
 * The scripts that build A's front page cannot start without, and that build B does not have. Each build has its own
 * id, which is in the menu's code. If they had the same scripts, an update could lose A's files and no test would
 * notice.
 */
function scriptsOnlyInA() {
  const scripts = readFileSync('.cache/build-a/index.html', 'utf8').match(/_next\/static\/chunks\/[\w~.-]+\.js/g);
  return [...new Set(scripts)].filter((script) => !existsSync(`.cache/build-b/${script}`));
}

const test = base.extend({
  site: async ({}, provide) => {
    let host = BUILD_A;
    const server = await listen((request, response) => host(request, response));
    await provide({ ...server, url: `${server.url}/switches/`, deploy: (next) => (host = next) });
    await server.stop();
  },
});

async function buildOf(page) {
  await button(page, 'Menu').click();
  const build = await page.getByText(/^Build /).textContent();
  await page.keyboard.press('Escape');
  return build;
}

function recordWorkerMessages() {
  const { postMessage } = ServiceWorker.prototype;
  window.workerMessages = [];
  ServiceWorker.prototype.postMessage = function (message) {
    window.workerMessages.push(`${message.type} to the ${this.state} worker`);
    postMessage.call(this, message);
  };
}

test.use({ serviceWorkers: 'allow' });

test('everything works under a sub-path, offline too', async ({ page, site }) => {
  const strays = [];
  page.on(
    'response',
    (response) => (!response.ok() || !response.url().startsWith(site.url)) && strays.push(response.url()),
  );
  await page.goto('?board=001-011-111');
  await expectOfflineReady(page);
  const manifest = await (await fetch(`${site.url}manifest.webmanifest`)).json();
  expect([manifest.start_url, manifest.scope]).toEqual(['/switches/', '/switches/']);
  await site.stop();

  await pressCells(page, [0]);
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(new RegExp(`${site.url}\\?board=001-011-111&beat=1$`));
  await page.keyboard.press('Escape');
  await button(page, 'Menu').click();
  await button(page, 'Open a link').click();
  await page.getByRole('textbox').fill('https://example.org/?level=2');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${site.url}?level=2`);
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Statistics' }).click();
  await expectReadout(page, 'games', 1);
  expect(strays).toEqual([]);
});

test('build A plays on while only B is served, and B arrives between games with saves intact', async ({
  page,
  site,
}) => {
  await page.goto('?board=ring');
  await expectOfflineReady(page);
  await pressCells(page, [0, 1]);
  await page.goto('?board=cross');
  const first = await buildOf(page);
  await pressCells(page, [2]);

  site.deploy(BUILD_B);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('An update is waiting')).toBeVisible();
  await page.addInitScript(recordWorkerMessages);
  await page.reload();
  await expectReadout(page, 'presses', 1);
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const goneFromHost = scriptsOnlyInA().map((script) => site.url + script);
  expect(goneFromHost).not.toEqual([]);
  expect(loaded).toEqual(expect.arrayContaining(goneFromHost));
  for (const script of goneFromHost) expect((await fetch(script)).status).toBe(404);
  await expect.poll(() => page.evaluate(() => window.workerMessages)).toEqual(['REFILL to the installed worker']);
  expect(await buildOf(page)).toBe(first);
  await pressCells(page, [10, 14, 22]);
  await expectState(page, 'won');

  await page.setViewportSize({ width: 320, height: 568 });
  await page.evaluate(() => (Storage.prototype.setItem = () => JSON.parse('full')));
  await button(page, 'Mute').click();
  await expect(button(page, 'Update ready: reload')).toBeVisible();
  await expect(page.getByText('not being saved')).toBeVisible();
  for (const name of ['Switches, home', 'Later']) await page.getByLabel(name).click({ trial: true });
  await expectNoScrolling(page);

  await Promise.all([page.waitForEvent('load'), button(page, 'Update ready: reload').click()]);
  await expectState(page, 'won');
  expect(await buildOf(page)).not.toBe(first);
  await site.stop();
  await page.goto('?board=ring');
  await expectReadout(page, 'presses', 2);
});

test('an idle tab takes the update, while a tab in mid-game plays on', async ({ page, context, site }) => {
  await page.goto('');
  await expectOfflineReady(page);
  const first = await buildOf(page);
  const playing = await context.newPage();
  await playing.goto('?board=cross');
  await expectState(playing, 'playing');

  site.deploy(BUILD_B);
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => void window.dispatchEvent(new Event('online')))]);
  expect(await buildOf(page)).not.toBe(first);
  await pressCells(playing, [2, 10, 14, 22]);
  await button(playing, 'Review').click();
  await playing.keyboard.press('Escape');
  expect(await buildOf(playing)).toBe(first);
});

test('an update waits for an open dialog', async ({ page, site }) => {
  await page.goto('simon/');
  await expectOfflineReady(page);
  const first = await buildOf(page);
  await expect(page.getByText('Ready to play offline.')).toHaveCount(0);
  await button(page, 'Settings').click();

  site.deploy(BUILD_B);
  await page.evaluate(async () => {
    window.dispatchEvent(new Event('online'));
    await new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));
    await new Promise(requestAnimationFrame);
  });
  await page.getByRole('dialog').getByRole('checkbox').first().click();
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Escape')]);
  expect(await buildOf(page)).not.toBe(first);
});

test("a host's stale file is not stored as the new build's", async ({ page, site }) => {
  await page.goto('?board=ring');
  await expectOfflineReady(page);
  const tryUpdate = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    });

  site.deploy((request, response) => (request.url.includes('/levels/') ? BUILD_A : BUILD_B)(request, response));
  expect(await tryUpdate()).toBe('redundant');
  site.deploy(BUILD_B);
  expect(await tryUpdate()).toBe('installed');
});

test('with its cache cleared and a new build on the host, the site still opens', async ({ page, site }) => {
  await page.goto('?board=ring');
  await expectOfflineReady(page);
  await pressCells(page, [0]);
  await clearCaches(page);
  site.deploy(BUILD_B);
  await page.reload();
  await expectReadout(page, 'presses', 1);
});
