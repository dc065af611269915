import { setTimeout as sleep } from 'node:timers/promises';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {import('@playwright/test').CDPSession} Session */
/**
 * @typedef {object} Bench
 * @property {import('@playwright/test').Browser} browser
 * @property {string} url
 * @property {string} floorUrl
 * @property {string} folder
 * @property {number} runs
 * @property {number} slowdown
 * @property {boolean} otherGames whether presses are timed in all five games
 */
/** @typedef {{ what: string, measured: string, floor?: string, ratio?: number}} Row */

/**
 * Runs `work` on a fresh slow phone: 150 ms round trip, 1.6 Mbit/s, and a slowed processor.
 * @template T
 * @param {Bench} bench
 * @param {(page: Page, session: Session) => Promise<T>} work
 * @param {{ serviceWorkers?: 'allow' | 'block', timesLoading?: boolean }} [options] without `timesLoading`, the network
 * runs at full speed
 * @returns {Promise<T>}
 */
export async function onSlowPhone(
  { browser, url, slowdown },
  work,
  { serviceWorkers = 'block', timesLoading = true } = {},
) {
  const viewport = { width: 390, height: 760 };
  const context = await browser.newContext({ baseURL: url, viewport, isMobile: true, hasTouch: true, serviceWorkers });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  if (timesLoading) {
    // Opening a window keeps the processor busy for a while, which would be timed as the page's.
    await sleep(1000);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 150,
      downloadThroughput: 1_600_000 / 8,
      uploadThroughput: 750_000 / 8,
    });
  }
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  try {
    return await work(page, session);
  } finally {
    await context.close();
  }
}

/**
 * Measures each subject once in every run, so that a slow spell of the machine falls on the floor too.
 * @template Subject, T
 * @param {Bench} bench
 * @param {Subject[]} subjects
 * @param {(subject: Subject) => Promise<T>} measure
 * @returns {Promise<T[][]>} each subject's runs
 */
export async function inTurns({ runs }, subjects, measure) {
  const results = subjects.map(() => /** @type {T[]} */ ([]));
  for (let run = 0; run < runs; run++) {
    for (const [index, subject] of subjects.entries()) results[index].push(await measure(subject));
  }
  return results;
}

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((a, b) => a - b)[Math.ceil(values.length / 2) - 1];

/** @type {(time: number) => string} */
export const formatTime = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/**
 * @param {string} what
 * @param {number[]} times milliseconds, for each run
 * @param {number[]} floorTimes
 * @returns {Row}
 */
export function againstFloor(what, times, floorTimes) {
  const [time, floor] = [median(times), median(floorTimes)];
  return { what, measured: formatTime(time), floor: formatTime(floor), ratio: time / floor };
}

/**
 * Opens a page, and tells how long after the start of navigation the first frame with `selector` was painted.
 * @param {Page} page
 * @param {string} url
 * @param {string} selector
 * @returns {Promise<number>} milliseconds
 */
export async function timeUntilPainted(page, url, selector) {
  await page.addInitScript((wanted) => {
    const look = () => {
      // A message that is posted from a frame's callback arrives once that frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => console.debug('painted', performance.now());
      if (document.querySelector(wanted)) port2.postMessage(null);
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  }, selector);
  // Asking the page would run Playwright's own script in it, which takes longer than the floor does.
  const painted = page.waitForEvent('console', (message) => message.text().startsWith('painted '));
  await page.goto(url, { waitUntil: 'commit' });
  return Number((await painted).text().split(' ')[1]);
}

/**
 * Gets through steps that are not timed without slowing the processor.
 * @param {Bench} bench
 * @param {Session} session
 * @param {() => Promise<unknown>} steps
 * @returns {Promise<void>}
 */
export async function atFullSpeed({ slowdown }, session, steps) {
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await steps();
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
}
