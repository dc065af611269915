import { answerAsGitHub, GITHUB_ADDRESSES } from '../github-stand-in.js';
import { inTurns, median, onSlowPhone } from './phone.js';

/** @typedef {import('./phone.js').Page} Page */

/** @type {(page: Page) => Promise<void>} */
async function startRun(page) {
  await page.route(GITHUB_ADDRESSES, (route) => route.fulfill(answerAsGitHub(route.request().url())));
  await page.goto('smashicon/?user=fans-2000&interval=100');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.waitForSelector('main[data-state=playing]');
}

/**
 * @param {Page} page
 * @returns {Promise<number>} the percentage of 60 Hz frames missed in twenty seconds
 */
async function droppedFrames(page) {
  await page.waitForTimeout(1000);
  return page.evaluate(async () => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    const start = await nextFrame();
    let [shown, now] = [0, start];
    for (; now - start < 20_000; shown++) now = await nextFrame();
    return Math.max(0, 100 * (1 - shown / Math.round(((now - start) * 60) / 1000)));
  });
}

/**
 * Runs at full processor speed with the page's clock sped up, since 1,000 followers take 17 minutes to play.
 * @param {Page} page
 * @param {import('./phone.js').Session} session
 * @returns {Promise<number[]>} megabytes of script heap after 300 and after 1,300 followers
 */
async function heapSizes(page, session) {
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await page.addInitScript(() => {
    const [frame, now] = [requestAnimationFrame, performance.now.bind(performance)];
    window.requestAnimationFrame = (callback) => frame((at) => callback(at * 15));
    performance.now = () => now() * 15;
  });
  await startRun(page);
  const sizes = [];
  for (const passed of [300, 1300]) {
    /** @type {(count: number) => boolean} */
    const hasPassed = (count) =>
      Number(document.querySelector('.smashicon-strip li')?.textContent?.split('-')[1]) >= count;
    await page.waitForFunction(hasPassed, passed, { polling: 250, timeout: 600_000 });
    await session.send('HeapProfiler.collectGarbage');
    sizes.push((await session.send('Runtime.getHeapUsage')).usedSize / 1e6);
  }
  return sizes;
}

/**
 * @param {import('./phone.js').Bench} bench
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function smashicon(bench) {
  const starts = [(/** @type {Page} */ page) => page.goto(bench.floorUrl), startRun];
  const runs = await inTurns(bench, starts, (start) =>
    onSlowPhone(bench, (page) => start(page).then(() => droppedFrames(page))),
  );
  const [floor, dropped] = runs.map(median);
  const [early, late] = await onSlowPhone(bench, heapSizes);
  return [
    {
      what: 'Smashicon, frames dropped at top speed',
      measured: `${dropped.toFixed(1)}%`,
      floor: `${floor.toFixed(1)}%`,
      // Of the time between frames, since the floor may drop none.
      ratio: (100 - floor) / (100 - dropped),
    },
    {
      what: 'Smashicon, heap over 1,000 followers',
      measured: `${early.toFixed(1)} MB, then ${late.toFixed(1)} MB`,
    },
  ];
}
