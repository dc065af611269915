import { lostPresses, tapWhileLoading } from './link.js';
import { againstFloor, atFullSpeed, inTurns, onSlowPhone, timeUntilPainted } from './phone.js';

/** @typedef {import('./phone.js').Bench} Bench */
/** @typedef {import('./phone.js').Page} Page */
/** @typedef {import('./phone.js').Session} Session */

/**
 * Visits a page at full speed, until its service worker holds it.
 * @param {Bench} bench
 * @param {Page} page
 * @param {Session} session
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function install(bench, page, session, url) {
  await atFullSpeed(bench, session, async () => {
    await page.goto(url);
    // The floor has no script that would.
    if (url === bench.floorUrl) await page.evaluate(() => void navigator.serviceWorker.register('sw.js'));
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  });
}

/**
 * Opens an installed page as the home screen does: from nothing, with its worker asleep.
 * @param {Page} page
 * @param {Session} session
 * @param {string} url
 * @param {string} selector
 * @returns {Promise<number>} milliseconds
 */
export async function timeLaunch(page, session, url, selector) {
  await page.goto('about:blank');
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  return timeUntilPainted(page, url, selector);
}

/**
 * @param {Bench} bench
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function launch(bench) {
  /** @type {{ taps: number, lost: number }[]} */
  const counts = [];
  /** @type {(url: string, page: Page, session: Session) => Promise<number>} */
  const measure = async (url, page, session) => {
    await install(bench, page, session, url === bench.url ? '?daily=2027-01-17' : url);
    await atFullSpeed(bench, session, async () => {
      for (const cell of [0, 7, 14]) await page.locator('[data-cell]').nth(cell).tap();
    });
    const time = await timeLaunch(page, session, url, '[data-cell]:enabled');
    if (url === bench.url) counts.push(await tapWhileLoading(page));
    return time;
  };
  const [floor, times] = await inTurns(bench, [bench.floorUrl, bench.url], (url) =>
    onSlowPhone(bench, (page, session) => measure(url, page, session), { serviceWorkers: 'allow' }),
  );
  return [
    againstFloor('The installed app launches into a saved game', times, floor),
    lostPresses('Presses lost while it launches', counts),
  ];
}
