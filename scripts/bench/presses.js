import { serveFloor } from './floor.js';
import { median, onSlowPhone, percentile, repeat } from './phone.js';

/** @typedef {import('./phone.js').Page} Page */
/** @typedef {{ link: string, begin?: string, press: (page: Page, turn: number) => Promise<void> }} Scene */

const PRESSES = 20;

/** @type {(page: Page, selector: string) => Promise<void>} */
async function tap(page, selector) {
  // Not a locator, whose own script would weigh on the slowed processor.
  const box = await page.evaluate(
    (wanted) => document.querySelector(wanted)?.getBoundingClientRect().toJSON(),
    selector,
  );
  if (!box) throw new Error(`${selector} is not on screen.`);
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
}

/** @type {Scene['press']} */
const pressLight = (page, turn) => tap(page, `[data-cell="${(turn * 7) % 25}"]`);

/** @type {Record<string, Scene>} */
const SCENES = {
  Switches: { link: '?board=ring', press: pressLight },
  'Switches, 9×9': { link: '?level=57', press: pressLight },
  "Light 'm Up": {
    link: 'light-m-up/?seed=bench',
    press: (page, turn) =>
      tap(
        page,
        turn % 5 < 4
          ? `[aria-label=Colours] button:nth-child(${(turn % 6) + 1})`
          : `[aria-label$="check row ${Math.ceil(turn / 5)}"]`,
      ),
  },
  Quadulo: {
    link: 'quadulo/?board=1110-1010-0011-1011',
    press: (page) => tap(page, '[data-pickable]'),
  },
  // Before Start the pads light and sound as in a game, with no round to wait for.
  Simon: { link: 'simon/?seed=bench', press: (page, turn) => tap(page, `[data-pad="${(turn % 4) + 1}"]`) },
  Smashicon: {
    link: 'smashicon/',
    begin: 'Practice',
    press: (page, turn) => tap(page, `.tool:nth-child(${(turn % 2) + 1})`),
  },
};

/**
 * The browser's own Event Timing, from the touch to the next paint. It rounds to 8 ms, and says nothing under 16.
 * @param {Page} page
 * @param {Scene} scene
 * @returns {Promise<number[]>} milliseconds for each press
 */
async function timePresses(page, { link, begin, press }) {
  await page.goto(link);
  await page.waitForSelector('main[data-state]');
  if (begin) await page.getByRole('button', { name: begin, exact: true }).click();
  await page.waitForTimeout(500);
  const slowest = await page.evaluateHandle(() => {
    /** @type {Map<number, number>} */
    const times = new Map();
    new PerformanceObserver((list) => {
      for (const { interactionId, duration } of /** @type {(PerformanceEntry & { interactionId: number })[]} */ (
        list.getEntries()
      )) {
        if (interactionId) times.set(interactionId, Math.max(duration, times.get(interactionId) ?? 0));
      }
    }).observe(/** @type {PerformanceObserverInit} */ ({ type: 'event', durationThreshold: 16 }));
    return times;
  });
  for (let turn = 0; turn < PRESSES; turn++) {
    await press(page, turn);
    await page.waitForTimeout(250);
  }
  const times = await slowest.evaluate((map) => [...map.values()]);
  return [...times, ...Array(Math.max(0, PRESSES - times.length)).fill(16)];
}

/**
 * @param {import('./phone.js').Bench} bench
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function presses(bench) {
  const host = await serveFloor();
  const rows = [];
  for (const [name, scene] of Object.entries({ 'the floor': { link: host.url, press: pressLight }, ...SCENES })) {
    const runs = await repeat(bench, () => onSlowPhone(bench, (page) => timePresses(page, scene)));
    const time = median(runs.map((times) => percentile(times, 0.95)));
    const measured = `${time} ms (median press ${median(runs.flat())} ms)`;
    rows.push({ what: `Press to next paint, ${name}`, measured, target: '50 ms', met: time <= 50 });
  }
  await host.stop();
  return rows;
}
