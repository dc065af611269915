/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {import('@playwright/test').CDPSession} Session */
/** @typedef {{ browser: import('@playwright/test').Browser, url: string, folder: string, runs: number, slowdown: number }} Bench */
/** @typedef {{ what: string, measured: string, target: string, met: boolean }} Row */

/**
 * Runs `work` on a fresh slow phone: 150 ms round trip, 1.6 Mbit/s, and a slowed processor.
 * @template T
 * @param {Bench} bench
 * @param {(page: Page, session: Session) => Promise<T>} work
 * @param {{ serviceWorkers?: 'allow' | 'block' }} [options]
 * @returns {Promise<T>}
 */
export async function onSlowPhone({ browser, url, slowdown }, work, { serviceWorkers = 'block' } = {}) {
  const viewport = { width: 390, height: 760 };
  const context = await browser.newContext({ baseURL: url, viewport, isMobile: true, hasTouch: true, serviceWorkers });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  try {
    return await work(page, session);
  } finally {
    await context.close();
  }
}

/**
 * @param {number[]} values
 * @param {number} share from 0 to 1
 * @returns {number}
 */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/**
 * @template T
 * @param {Bench} bench
 * @param {() => Promise<T>} measure
 * @returns {Promise<T[]>}
 */
export async function repeat({ runs }, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure());
  return values;
}

/** @type {(values: number[]) => number} */
export const median = (values) => percentile(values, 0.5);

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
      port1.onmessage = () => performance.mark('painted');
      if (document.querySelector(wanted)) port2.postMessage(null);
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  }, selector);
  await page.goto(url, { waitUntil: 'commit' });
  const time = await page.waitForFunction(() => performance.getEntriesByName('painted')[0]?.startTime, null, {
    polling: 100,
  });
  return time.jsonValue();
}
