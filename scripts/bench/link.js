import { serveFloor } from './floor.js';
import { median, onSlowPhone, repeat, timeUntilPainted } from './phone.js';

/**
 * @param {import('./phone.js').Page} page
 * @returns {Promise<{ time: number, taps: number, lost: number }>}
 */
async function openAndTap(page) {
  const time = await timeUntilPainted(page, '?board=ring', '[data-cell]');
  let taps = 0;
  // The middle of the screen is the middle of the board. Tapping goes on until the hand-over is well past.
  for (let after = 0; after < 3; taps++) {
    await page.touchscreen.tap(195, 380);
    if (await page.evaluate(() => document.querySelector('main[data-state]') !== null)) after++;
  }
  await page.waitForTimeout(500);
  return { time, taps, lost: taps - Number(await page.locator('[data-readout=presses]').textContent()) };
}

/**
 * @param {import('./phone.js').Bench} bench
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function link(bench) {
  const host = await serveFloor();
  const runs = await repeat(bench, async () => ({
    floor: await onSlowPhone(bench, (page) => timeUntilPainted(page, host.url, '[data-cell]')),
    ...(await onSlowPhone(bench, openAndTap)),
  }));
  await host.stop();

  const floor = median(runs.map((run) => run.floor));
  const time = median(runs.map((run) => run.time));
  const taps = runs.reduce((total, run) => total + run.taps, 0);
  const lost = runs.reduce((total, run) => total + Math.abs(run.lost), 0);
  return [
    {
      what: 'A linked board is on screen and takes presses',
      measured: `${time.toFixed(0)} ms, ${(time / floor).toFixed(2)}× the floor of ${floor.toFixed(0)} ms`,
      target: '2× the floor',
      met: time <= 2 * floor,
    },
    { what: 'Presses lost while the page loads', measured: `${lost} of ${taps}`, target: 'none', met: lost === 0 },
  ];
}
